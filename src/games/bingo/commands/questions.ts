import { FREE, has, MAX_CARDS } from "../../../../machines/bingo/card.ts";
import { headStart } from "../../../../machines/bingo/judge.ts";
import { standingOf } from "../../../../machines/bingo/marks.ts";
import { type Bingo, raceOf, type View, winnersAmong } from "../../../../machines/bingo/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { type Command, type Errand, question } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { capitalised, listed } from "../../../lib/text.ts";
import type { Action, Occasion } from "../../../match/definition.ts";
import { goalNames, goalsTitle } from "../goals/names.ts";
import { rosterOf } from "../net/roster.ts";
import { outlookOf } from "../odds/outlook.ts";
import { announcement, nameCards, tellOdds } from "../text/results.ts";
import { makeCall, overview, tellCalls, tellStanding } from "../text/status.ts";
import { roomsCards } from "./find-card.ts";

const MOST_CARDS_LISTED = 200;

const SAY_CALLS = "say the last call, all of them, or everything";
const SAY_CARD = "say what you need, or read out one row";

const isPlayer = ({ rules }: View): boolean => !rules.hosted;

/** What anyone can ask who follows the calls, a guest included. */
export const CARD_QUESTIONS: Command<View, Errand<View>>[] = [
  question(
    { names: ["last", "again", "repeat"], help: ["last", SAY_CALLS] },
    "say the last call again",
    lastCall,
  ),
  question({ names: ["calls"], help: ["calls", SAY_CALLS] }, "list the calls", tellCalls),
  question({ names: ["show"], help: ["show", SAY_CALLS] }, "list the cards and calls", (view) =>
    overview(view, MAX_CARDS),
  ),
  question(
    { names: ["needs"], helpIn: (view) => (isPlayer(view) ? ["needs", SAY_CARD] : undefined) },
    "say how things stand",
    tellStanding,
  ),
  {
    names: ["row"],
    takes: "word",
    when: isPlayer,
    help: ["row 2", SAY_CARD],
    move: (view, { argument }) => readPart("row", argument, view),
  },
  {
    names: ["column", "col"],
    takes: "word",
    when: isPlayer,
    move: (view, { argument }) => readPart("column", argument, view),
  },
];

function readPart(name: "row" | "column", which: string, { deck }: View): Errand<View> {
  const { width, height } = deck;
  const count = name === "row" ? height : width;
  const letter = name === "column" ? deck.letters.indexOf(which.toUpperCase()) : -1;
  const index = letter < 0 ? Number(which) - 1 : letter;
  if (!range(count).includes(index))
    throw new Refused(`Name a ${name} from 1 to ${count}, as in "${name} 2".`);
  const isOn = (square: number): boolean =>
    (name === "row" ? Math.floor(square / width) : square % width) === index;
  return {
    intent: `read out ${name} ${index + 1}`,
    answer: (now) => [readOut(`${name} ${which.toUpperCase()}`, isOn, now)],
  };
}

/** Some squares of the nearest card, in words that a screen reader does not skip. */
function readOut(part: string, isOn: (square: number) => boolean, view: View): string {
  const { card, marks } = outlookOf(view).nearest;
  const texts = card.squares.flatMap((number, square) => {
    if (!isOn(square) || (number === FREE && view.deck.hasBlanks)) return [];
    return number === FREE
      ? "free"
      : `${view.deck.face(number)}${has(marks, square) ? " marked" : ""}`;
  });
  return `${capitalised(part)}${view.cards.length > 1 ? ` of ${nameCards([card])}` : ""}: ${texts.join(", ") || "blank"}.`;
}

export function tellShout(view: View): string[] {
  if (view.rules.hosted) return ['If someone has shouted, type "check" to check their claim.'];
  return [`${view.status === "playing" ? "Not yet. " : ""}${tellStanding(view).join(" ")}`];
}

function lastCall(view: View): string[] {
  const ball = view.calls.at(-1);
  return ball ? [`${makeCall(ball, view)}, call ${view.calls.length}.`] : tellCalls(view);
}

export function tellGoals({ goals, stage, deck }: View): string[] {
  return [
    `Playing for ${goalsTitle(goals.slice(stage), deck)}.`,
    `Change it with "goal" and one of: ${goalNames(deck).join(", ")}.`,
  ];
}

export function tellChances(view: View): string[] {
  if (view.rules.hosted)
    throw new Refused('A host has no odds. Type "winners" to see who is near.');
  return [view.status === "playing" ? `${tellOdds(view)}.` : announcement(view)];
}

export async function listWinners({ view, log }: Occasion<Bingo>): Promise<Action<Bingo>> {
  const race = raceOf(view);
  const cards = [...(await roomsCards(view)), ...rosterOf(log).cardsInPlay];
  if (cards.length === 0) throw new Refused("Without a card file, Parlor cannot tell who has won.");
  const near = cards.filter(
    (card) => standingOf(card, race, false, headStart(card, view.round)).needs === 1,
  );
  const answer = Object.entries({ Won: winnersAmong(cards, view), "One away": near }).map(
    ([heading, some]) => {
      const ids = some.map(({ id }) => id);
      return `${heading} (${ids.length}): ${listed(ids, "and", MOST_CARDS_LISTED) || "none"}.`;
    },
  );
  return { answer };
}
