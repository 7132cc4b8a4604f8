import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { Refused } from "../../../lib/errors.ts";
import { freshSeed, randomStream } from "../../../lib/random.ts";
import type { Hint, Link, Move } from "../../../match/definition.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { sealFleet, tellScore } from "../net/proof.ts";
import { opponentName, tellWaiting } from "../text/duel.ts";
import { withPositions } from "./positions.ts";

export const WORDS_OF_DUEL = ["undo", "yes", "no", "resign", "new", "rematch", "abandon", "who"];

export const DUEL_HELP: Hint[] = [
  ["undo", "ask to take back your last shot"],
  ["yes, no", "answer when you are asked that, or offered a rematch"],
  ["resign", "give up this game"],
  ["abandon", "close a duel that the other has left; nobody wins it"],
  ["new, rematch", "after a game, offer or accept another; positions may follow"],
  ["who", "say whether the other is there, and the score"],
];

/** Nothing for a line that is none of a duel's own. */
export function parseDuelCommand(
  command: string,
  rest: string,
  view: View,
): Move<Battleship> | undefined {
  const name = { y: "yes", n: "no" }[command] ?? command;
  if (!WORDS_OF_DUEL.includes(name)) return undefined;
  const accepts = name === "yes" && needsFleet(view) && view.duel?.next[1];
  if (name === "new" || name === "rematch" || accepts) return placeFleet(rest, view);
  if (rest) return undefined;
  if (name === "abandon") return abandon(view);
  if (name === "no" && view.status !== "playing")
    return { intent: "decline the rematch", event: { type: "declined", by: 0 } };
  if (view.waiting && name !== "who") throw new Refused(`Not now. ${tellWaiting(view)}.`);
  switch (name) {
    case "undo":
      return {
        intent: `ask ${opponentName(view)} to undo your last shot`,
        event: { type: "askedUndo", by: 0 },
      };
    case "resign":
      return {
        intent: "give up this game",
        caution: "Give up this game?",
        event: { type: "resigned", by: 0 },
      };
    case "who":
      return {
        intent: "say who is there",
        make: (now) => ({
          answer: [[...(now.link?.company() ?? []), `${tellScore(now.view)}.`].join(" ")],
        }),
      };
    default:
      return {
        intent: name === "yes" ? "allow the undo" : "refuse the undo",
        event: { type: "ruled", by: 0, granted: name === "yes" },
      };
  }
}

function abandon(view: View): Move<Battleship> {
  return {
    intent: "close this duel",
    caution:
      view.status === "playing"
        ? "Close this duel for good? Nobody wins this game."
        : "Close this duel for good?",
    make({ link }) {
      if (!link?.isHere()) return { turn: [{ type: "abandoned" }] };
      const instead =
        view.status === "playing" ? 'To give up, type "resign".' : 'To leave, type "quit".';
      throw new Refused(`${opponentName(view)} is still here. ${instead}`);
    },
  };
}

/** A side that has left with its fleet unrevealed, or was caught lying, gets no rematch. */
export function isShunned({ duel, status }: View, link?: Link): boolean {
  return (
    status !== "playing" && !duel?.revealed[1] && (duel?.unfit !== undefined || !link?.isHere())
  );
}

/** Whether this side has a fleet to place: for its first game, or for a rematch. */
export function needsFleet({ duel, status, waiting }: View): boolean {
  return duel !== undefined && !duel.closed && !duel.next[0] && (waiting || status !== "playing");
}

function placeFleet(positions: string, view: View): Move<Battleship> {
  const { rules, duel, status, waiting, name = "" } = view;
  if (status === "playing" && !waiting)
    throw new Refused('This game is not over. To give it up, type "resign".');
  const rematch = duel?.next[1] ? "accept the rematch" : "offer a rematch";
  return {
    intent: waiting ? "place your fleet" : rematch,
    make({ link }) {
      if (isShunned(view, link) && !duel?.closed)
        throw new Refused(
          `${opponentName(view)} has not revealed their fleet, so gets no rematch. "abandon" closes the duel.`,
        );
      const random = randomStream(freshSeed(), "fleet");
      const dealt = randomFleet(rules, random);
      const fleet = positions ? withPositions(rules, dealt, positions, random) : dealt;
      return {
        turn: [sealFleet(rules, name, waiting ? 0 : (duel?.earlier.length ?? 0) + 1, fleet)],
      };
    },
  };
}
