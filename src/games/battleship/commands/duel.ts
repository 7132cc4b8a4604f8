/** What a duel adds to the commands of Battleship, and what it has in place of some. */

import type { DuelMove } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { Refused } from "../../../lib/errors.ts";
import { freshSeed } from "../../../lib/random.ts";
import { NEW, UNDO } from "../../../match/commands.ts";
import type { Definition, GameCommand, Link, Move } from "../../../match/definition.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { sealFleet, tellScore } from "../net/proof.ts";
import { dealtFleet } from "../setup.ts";
import { opponentName } from "../text/duel.ts";
import { whyNot } from "../text/events.ts";
import { fleetAt, GRAMMAR, hintCommands } from "./table.ts";

const YES = { names: ["yes", "y"], aliases: ["allow", "accept"] };
const NO = { names: ["no", "n"], aliases: ["refuse", "decline"] };

const saying = (intent: string, event: DuelMove) => (): Move<Battleship> => ({ intent, event });
const isAsked = ({ phase }: View): boolean => phase?.undo === "theyAsk";
const isOffered = ({ phase, waiting }: View): boolean => phase?.offer === "theirs" && !waiting;

function nothingAsked(): never {
  throw new Refused("Nobody has asked you anything.");
}

const COMMANDS: GameCommand<Battleship>[] = [
  // The other side is told of a hint, and may have given answers that no fleet fits.
  ...hintCommands((map, view) => ({
    intent: `take a hint, which ${opponentName(view)} will see`,
    make({ view: { rules, shots } }) {
      if (someLayoutFits(rules, shots)) return { turn: [{ type: "tookHint", by: 0, map }] };
      throw new Refused("There is no hint to give: no fleet fits the answers that you have had.");
    },
  })),
  {
    ...UNDO,
    help: ["undo", "ask to take back your last shot"],
    move: (view) => ({
      intent: `ask ${opponentName(view)} to undo your last shot`,
      event: { type: "askedUndo", by: 0 },
    }),
  },
  {
    ...YES,
    when: isAsked,
    move: saying("allow the undo", { type: "ruled", by: 0, granted: true }),
  },
  {
    ...NO,
    when: isAsked,
    move: saying("refuse the undo", { type: "ruled", by: 0, granted: false }),
  },
  {
    ...YES,
    takes: "line",
    when: ({ phase }) => phase?.offer === "theirs",
    move: (view, { argument, link }) => offerFleet(argument, view, link),
  },
  { ...NO, when: isOffered, move: saying("decline the rematch", { type: "declined", by: 0 }) },
  {
    ...YES,
    help: ["yes, no", "answer when you are asked that, or offered a rematch"],
    move: nothingAsked,
  },
  { ...NO, move: nothingAsked },
  {
    names: ["resign"],
    help: ["resign", "give up this game"],
    move: () => ({
      intent: "give up this game",
      caution: "Give up this game?",
      event: { type: "resigned", by: 0 },
    }),
  },
  {
    names: ["abandon"],
    help: ["abandon", "close a duel that the other has left; nobody wins it"],
    move: (view, { link }) => abandon(view, link),
  },
  {
    ...NEW,
    names: [...NEW.names, "rematch"],
    takes: "line",
    help: ["new, rematch", "after a game, offer or accept another; positions may follow"],
    move: (view, { argument, link }) => offerFleet(argument, view, link),
  },
  {
    names: ["who"],
    help: ["who", "say whether the other is there, and the score"],
    move: (_, { link }) => ({
      intent: "say who is there",
      answer: (view) => [[...(link?.company() ?? []), `${tellScore(view)}.`].join(" ")],
    }),
  },
  {
    names: ["redo", "r"],
    move: () => ({ intent: "redo", answer: () => ["A duel has no redo: fire the shot again."] }),
  },
];

export const DUEL_GRAMMAR: Definition<Battleship>["grammar"] = {
  ...GRAMMAR,
  commands: [...COMMANDS, ...GRAMMAR.commands],
};

function abandon(view: View, link?: Link): Move<Battleship> {
  const isUnderWay = view.status === "playing";
  const instead = isUnderWay ? 'To give up, type "resign".' : 'To leave, type "quit".';
  if (link?.isHere()) throw new Refused(`${opponentName(view)} is still here. ${instead}`);
  const caution = `Close this duel for good?${isUnderWay ? " Nobody wins this game." : ""}`;
  return { intent: "close this duel", caution, event: { type: "abandoned" } };
}

/** A side that has left with its fleet unrevealed, or was caught lying, gets no rematch. */
export function isShunned({ duel, phase }: View, link?: Link): boolean {
  return (
    !!phase?.awaitsProof &&
    phase.offer !== "closed" &&
    (duel?.unfit !== undefined || !link?.isHere())
  );
}

function offerFleet(positions: string, view: View, link?: Link): Move<Battleship> {
  const { rules, phase, status, waiting } = view;
  if (status === "playing" && !waiting)
    throw new Refused('This game is not over. To give it up, type "resign".');
  if (!phase?.needsFleet) throw new Refused(whyNot(view));
  if (isShunned(view, link))
    throw new Refused(
      `${opponentName(view)} has not revealed their fleet, so gets no rematch. "abandon" closes the duel.`,
    );
  const rematch = phase.offer === "theirs" ? "accept the rematch" : "offer a rematch";
  return {
    intent: waiting ? "place your fleet" : rematch,
    onScreen: positions ? undefined : { type: "placeFleet" },
    async make() {
      const seed = freshSeed();
      const fleet = await fleetAt(positions, rules, dealtFleet(rules, 0, seed), seed);
      return { turn: [sealOf(fleet, view)] };
    },
  };
}

/** The move that gives a fleet for the next game. */
export function sealOf(fleet: Fleet, { rules, duel, waiting, names }: View): DuelMove {
  return sealFleet(rules, names?.[0] ?? "", waiting ? 0 : (duel?.earlier.length ?? 0) + 1, fleet);
}
