/** What a host can type about the room's phones. */

import type { Bingo } from "../../../../machines/bingo/view.ts";
import { Refused } from "../../../lib/errors.ts";
import { likenessOfName, listed, printable, quote } from "../../../lib/text.ts";
import type { Action, Link, Move } from "../../../match/definition.ts";
import { type Guest, type Roster, rosterOf } from "../net/roster.ts";

function inRoom(intent: string, act: (link: Link, roster: Roster) => Action<Bingo>): Move<Bingo> {
  return {
    intent,
    make({ link, log }) {
      if (link) return act(link, rosterOf(log));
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
  return inRoom("free the seats of all who have dropped", (link, { guests }) => {
    const keys = [...guests.keys()].filter((key) => !link.isHere(key));
    if (keys.length === 0) throw new Refused("Nobody has dropped.");
    return { note: { type: "cleared", keys } };
  });
}

export function removeGuest(typed: string): Move<Bingo> {
  return inRoom(`remove ${printable(typed)} from the room`, (_, roster) => {
    const { key, name } = guestCalled(typed, roster);
    return { note: { type: "removed", key, name } };
  });
}

/** A name may be hard to type, so the id of a card will do too. */
function guestCalled(typed: string, { guests }: Roster): Guest {
  const is = (text: string): boolean => likenessOfName(text) === likenessOfName(typed);
  const all = [...guests.values()];
  const found = all.filter(
    ({ name, cards }) => is(name) || cards.some(({ id }) => is(id) || is(`card ${id}`)),
  );
  if (found.length === 1) return found[0];
  const near =
    found.length > 0
      ? found
      : all.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
  const ways = near.map(({ name, cards }) => `"card ${cards[0].id}" for ${name}`);
  throw new Refused(
    ways.length > 0
      ? `Say which: remove ${listed(ways, "or", 3)}.`
      : `No guest is called ${quote(typed)}, or has that card. Type "guests" for the list.`,
  );
}
