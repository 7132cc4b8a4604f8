import { FREE, has, MAX_CARDS } from "../../../../machines/bingo/card.ts";
import { standingOf } from "../../../../machines/bingo/marks.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { raceOf, winnersAmong } from "../../../../machines/bingo/view.ts";
import type { Entry } from "../../../../machines/core/history.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { capitalised, listed } from "../../../lib/text.ts";
import { goalNames, goalsTitle } from "../goals/names.ts";
import { rosterOf } from "../net/roster.ts";
import { outlookOf } from "../odds/outlook.ts";
import { tellProgramme } from "../text/programme.ts";
import { announcement, nameCards, tellOdds, tellWinners } from "../text/results.ts";
import { makeCall, overview, tellCalls, tellStanding } from "../text/status.ts";
import { roomsCards } from "./find-card.ts";

const MOST_CARDS_LISTED = 200;

interface Question {
  readonly intent: string;
  answer(view: View, log: readonly Entry<Bingo>[]): string[] | Promise<string[]>;
}

/** What can be asked, and leaves no trace in the log. */
const QUESTIONS = new Map<string, Question>([
  ["show", { intent: "list the cards and calls", answer: (view) => overview(view, MAX_CARDS) }],
  ["goal", { intent: "see the goals", answer: goals }],
  ["odds", { intent: "say your chances", answer: odds }],
  ["winners", { intent: "list who has won or is one away", answer: winners }],
  ["summary", { intent: "list the winners so far", answer: tellWinners }],
  ["programme", { intent: "list the evening's games", answer: tellProgramme }],
  ["calls", { intent: "list the calls", answer: tellCalls }],
  ["needs", { intent: "say how things stand", answer: tellStanding }],
  ["bingo", { intent: "see whether you have won", answer: shout }],
  ["last", { intent: "say the last call again", answer: lastCall }],
]);

const OTHER_NAMES = new Map(
  Object.entries({ again: "last", repeat: "last", program: "programme", col: "column" }),
);

export function questionIn(command: string, rest: string, view: View): Question | undefined {
  const name = OTHER_NAMES.get(command) ?? command;
  if (name !== "row" && name !== "column") return rest ? undefined : QUESTIONS.get(name);
  const { deck, rules } = view;
  const { width, height } = deck;
  const count = name === "row" ? height : width;
  const letter = name === "column" ? deck.letters.indexOf(rest.toUpperCase()) : -1;
  const index = letter < 0 ? Number(rest) - 1 : letter;
  if (rules.hosted) return undefined;
  if (!range(count).includes(index))
    throw new Refused(`Name a ${name} from 1 to ${count}, as in "${name} 2".`);
  const isOn = (square: number): boolean =>
    (name === "row" ? Math.floor(square / width) : square % width) === index;
  return {
    intent: `read out ${name} ${index + 1}`,
    answer: (now) => [readOut(`${name} ${rest.toUpperCase()}`, isOn, now)],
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

function shout(view: View): string[] {
  if (view.rules.hosted) return ['If someone has shouted, type "check" to check their claim.'];
  return [`${view.status === "playing" ? "Not yet. " : ""}${tellStanding(view).join(" ")}`];
}

function lastCall(view: View): string[] {
  const ball = view.calls.at(-1);
  return ball ? [`${makeCall(ball, view)}, call ${view.calls.length}.`] : tellCalls(view);
}

function goals({ goals, stage, deck }: View): string[] {
  return [
    `Playing for ${goalsTitle(goals.slice(stage), deck)}.`,
    `Change it with "goal" and one of: ${goalNames(deck).join(", ")}.`,
  ];
}

function odds(view: View): string[] {
  if (view.rules.hosted)
    throw new Refused('A host has no odds. Type "winners" to see who is near.');
  return [view.status === "playing" ? `${tellOdds(view)}.` : announcement(view)];
}

async function winners(view: View, log: readonly Entry<Bingo>[]): Promise<string[]> {
  const race = raceOf(view);
  const cards = [...(await roomsCards(view)), ...rosterOf(log).cardsInPlay];
  if (cards.length === 0) throw new Refused("Without a card file, Parlor cannot tell who has won.");
  const near = cards.filter((card) => standingOf(card, race).needs === 1);
  return Object.entries({ Won: winnersAmong(cards, view), "One away": near }).map(
    ([heading, some]) => {
      const ids = some.map(({ id }) => id);
      return `${heading} (${ids.length}): ${listed(ids, "and", MOST_CARDS_LISTED) || "none"}.`;
    },
  );
}
