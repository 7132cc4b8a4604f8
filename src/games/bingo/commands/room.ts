import { isWinner } from "../../../../machines/bingo/judge.ts";
import {
  allResults,
  type Bingo,
  isGuestsNote,
  type View,
} from "../../../../machines/bingo/view.ts";
import type { Entry } from "../../../../machines/core/game.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { likenessOfName, listed, printable, quote, tidyName } from "../../../lib/text.ts";
import type { Action, Link, Move } from "../../../match/definition.ts";

import { type Guest, type Roster, rosterOf } from "../net/roster.ts";

function inRoom(
  intent: string,
  act: (link: Link, roster: Roster, view: View) => Action<Bingo> | Action<Bingo>[],
): Move<Bingo> {
  return {
    intent,
    make({ link, log, view }) {
      if (link) return act(link, rosterOf(log), view);
      throw new Refused("This game was played on from a replay, so it has no room of its own.");
    },
  };
}

export function roomAnswer(intent: string, answer: (link: Link) => string[]): Move<Bingo> {
  return inRoom(intent, (link) => ({ answer: answer(link) }));
}

export function door(open: boolean): Move<Bingo> {
  return inRoom(open ? "let new guests in" : "let no new guest in", () => ({
    note: { type: "door", open },
  }));
}

export function clearDropped(): Move<Bingo> {
  return inRoom("free the seats of all who have dropped", (link, { guests, left }) => {
    const keys = [...guests.keys(), ...left.keys()].filter((key) => !link.isHere(key));
    if (keys.length === 0) throw new Refused("Nobody has dropped.");
    return { note: { type: "cleared", keys } };
  });
}

export function removeGuest(typed: string): Move<Bingo> {
  return inRoom(`remove ${printable(typed)} from the room`, (_, roster) => {
    const { key, name } = guestCalled(typed, roster.guests, "remove");
    return { note: { type: "removed", key, name } };
  });
}

export function admitGuest(typed: string): Move<Bingo> {
  return inRoom(`give ${printable(typed)} their seat again`, (_, roster) => {
    const removed = new Map([...roster.removed, ...roster.cleared]);
    const names = [...removed.values()].map(({ name }) => name);
    if (names.length === 0) throw new Refused("Nobody has been removed.");
    const missing = `${quote(typed)} was not removed. You have removed ${listed(names)}.`;
    const { key, name } = guestCalled(typed, removed, "admit", missing);
    return { note: { type: "readmitted", key, name } };
  });
}

/** "rename 7 Maria" or "rename Mraia Maria".  */
export function renameGuest(typed: string): Move<Bingo> {
  return inRoom(`rename ${printable(typed)}`, (_, roster, view) => {
    const words = typed.split(" ");
    const isGuest = (count: number): boolean =>
      matching(words.slice(0, count).join(" "), roster.guests).length > 0;
    const count = range(words.length - 1, 1).findLast(isGuest) ?? 1;
    const guest = guestCalled(words.slice(0, count).join(" "), roster.guests, "rename");

    const name = tidyName(words.slice(count).join(" ").replace(/^to /, ""));
    if (!name) throw new Refused(`Add the new name, as in: rename ${guest.cards[0].id} Maria.`);
    return renaming(guest, ifFree(name, guest, roster), view, true);
  });
}

/** A guest's new name, which what they have won takes too. `byHost` is as in the note. */
function renaming(
  { key, name: from, cards }: Guest,
  name: string,
  view: View,
  byHost: boolean,
): Action<Bingo>[] {
  const turn = allResults(view).flatMap((result) =>
    cards
      .filter((card) => isWinner(result, card))
      .map(({ id }) => ({ type: "named", round: result.round, id, name }) as const),
  );
  return [
    ...(turn.length > 0 ? [{ turn }] : []),
    { note: { type: "renamed", key, name, from, byHost } },
  ];
}

function ifFree(name: string, { key }: Guest, { everyone }: Roster): string {
  const isTwin = (other: Guest): boolean =>
    other.key !== key && likenessOfName(other.name) === likenessOfName(name);
  if (!everyone.some(isTwin)) return name;
  throw new Refused(
    `Another guest is called ${quote(name)}. Use "rename" with a name that differs.`,
  );
}

/** Undo passes over notes. Straight after the host has removed or renamed a guest, it means that. */
export function undoOfSeat(log: readonly Entry<Bingo>[]): Move<Bingo> | undefined {
  const last = log.findLast((entry) => !("note" in entry && isGuestsNote(entry.note)));
  const note = last && "note" in last ? last.note : undefined;
  if (note?.type === "removed")
    return inRoom(`give ${note.name} their seat again`, () => ({
      note: { ...note, type: "readmitted" },
    }));
  if (note?.type === "cleared") {
    return inRoom("give those who have dropped their seats again", (_, { cleared }) =>
      note.keys
        .flatMap((key) => cleared.get(key) ?? [])
        .map(({ key, name }) => ({ note: { type: "readmitted", key, name } })),
    );
  }
  const guest = note?.type === "renamed" && note.byHost && rosterOf(log).guests.get(note.key);
  if (!guest) return undefined;
  return inRoom(`give ${note.from} that name again`, (_, roster, view) =>
    renaming(guest, ifFree(note.from, guest, roster), view, false).map((action) =>
      "turn" in action ? { undo: true } : action,
    ),
  );
}

/** A name may be hard to type, so the id of a card will do too. */
function matching(typed: string, guests: Roster["guests"]): Guest[] {
  const is = (text: string): boolean => likenessOfName(text) === likenessOfName(typed);
  return [...guests.values()].filter(
    ({ name, cards }) => is(name) || cards.some(({ id }) => is(id) || is(`card ${id}`)),
  );
}

function guestCalled(
  typed: string,
  guests: Roster["guests"],
  command: string,
  missing = `No guest is called ${quote(typed)}, or has that card. Type "guests" for the list.`,
): Guest {
  const found = matching(typed, guests);
  if (found.length === 1) return found[0];
  const isNear = ({ name }: Guest): boolean => name.toLowerCase().includes(typed.toLowerCase());
  const near = found.length > 0 ? found : [...guests.values()].filter(isNear);
  const ways = near.map(({ name, cards }) => `"card ${cards[0].id}" for ${name}`);
  throw new Refused(ways.length > 0 ? `Say which: ${command} ${listed(ways, "or", 3)}.` : missing);
}
