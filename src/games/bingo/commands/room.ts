/** What a host can type about the room's phones. */

import type { Bingo } from "../../../../machines/bingo/view.ts";
import { Incomplete, Refused } from "../../../lib/errors.ts";
import { likenessOfName, listed, printable, quote } from "../../../lib/text.ts";
import type { Action, Hint, Link, Move } from "../../../match/definition.ts";
import { tellLink } from "../../../match/narration.ts";
import type { Guest } from "../net/roster.ts";
import { type Roster, rosterOf } from "../net/roster.ts";

export const ROOM_COMMANDS = ["room", "guests", "remove", "close", "open"];

export const ROOM_HELP: Hint[] = [
  ["room, guests", "show the code to scan, or who is here"],
  ["remove Ana, remove dropped", "take a guest's seat away, or free those of all who have dropped"],
  ["close, open", "shut the door to new guests, or open it"],
];

export function parseRoomCommand(command: string, rest: string): Move<Bingo> | undefined {
  const inRoom = (
    intent: string,
    act: (link: Link, roster: Roster) => Action<Bingo>,
  ): Move<Bingo> => ({
    intent,
    make({ link, log }) {
      if (link) return act(link, rosterOf(log));
      throw new Refused("This game was played on from a replay, so it has no room of its own.");
    },
  });
  if (command === "remove") {
    if (!rest) throw new Incomplete("remove", "Which guest?");
    if (/^(?:all |the )?dropped$/i.test(rest)) {
      return inRoom("free the seats of all who have dropped", (link, { guests }) => {
        const keys = [...guests.keys()].filter((key) => !link.isHere(key));
        if (keys.length === 0) throw new Refused("Nobody has dropped.");
        return { note: { type: "cleared", keys } };
      });
    }
    return inRoom(`remove ${printable(rest)} from the room`, (_, roster) => {
      const { key, name } = guestCalled(rest, roster);
      return { note: { type: "removed", key, name } };
    });
  }
  if (rest) return undefined;
  if (command === "room") return inRoom("show how to join", (link) => ({ answer: tellLink(link) }));
  if (command === "guests")
    return inRoom("list the guests", (link) => ({ answer: link.company() }));
  const open = command === "open";
  return inRoom(open ? "let new guests in" : "let no new guest in", () => ({
    note: { type: "door", open },
  }));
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
