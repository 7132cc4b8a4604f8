import { FREE, has } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, isPattern, waysOf } from "../../../../machines/bingo/goal.ts";
import type { Standing } from "../../../../machines/bingo/marks.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { chunks } from "../../../../machines/core/lists.ts";
import { capitalised, listed, plural } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalsTitle } from "../goals/names.ts";
import { outlookOf } from "../odds/outlook.ts";
import { freeFace, withAnswer } from "./cards.ts";
import { nextGame, whatIsNext } from "./programme.ts";
import { announcement, nameCards, tellLiveResult, tellNeeds, tellRivals } from "./results.ts";
import { verdictOf } from "./verdict.ts";

/** Past this many, cards are read out only when asked for. */
const MOST_CARDS_UNASKED = 36;
const MOST_WAITED_ON = 90;

/** How things stand comes first, for someone who hears this read out. */
export function overview(view: View, mostCards = MOST_CARDS_UNASKED): string[] {
  const { deck } = view;
  const begun = view.calls.length > 0;
  const next = view.rules.programme && view.stage === view.goals.length - 1 && whatIsNext(view);
  return [
    `Bingo: ${goalsTitle(view.goals.slice(view.stage), deck)} to win.`,
    ...(next ? [`Next: ${next}.`] : []),
    ...view.results
      .slice(0, view.stage)
      .flatMap((result) => (result.reopened ? tellLiveResult(result, view) : [])),
    ...(begun ? tellStanding(view) : []),
    ...makePattern(view.goals[view.stage], deck),
    ...makeCards(view, mostCards),
    ...(begun ? tellCalls(view) : []),
  ];
}

export function tellCalls(view: View): string[] {
  const calls = view.calls.map((ball) => makeCall(ball, view)).join(", ");
  return [
    calls ? `${plural(view.calls.length, "call")}: ${calls}.` : "Nothing has been called yet.",
  ];
}

/**
 * A call as this seat may see it: a room has the answer to a clue only once that has been shown.
 */
export function makeCall(ball: number, { rules, deck, answered }: View): string {
  return rules.hosted && !answered.includes(ball) ? deck.call(ball) : withAnswer(ball, deck);
}

/** A drawing of the goal, unless its name says it all. */
function makePattern(goal: Goal, deck: Deck): string[] {
  if (!isPattern(goal, deck)) return [];
  const ways = waysOf(goal, deck);
  const moves = ways.length > 1 ? [`Any of its ${ways.length} positions wins.`] : [];
  return [...makeDrawing(ways[0], deck, "X", "."), ...moves];
}

function makeCards(view: View, most: number): string[] {
  const { deck, rules, cards, set } = view;
  const holding = `${plural(cards.length, deck.nouns.card)}${set ? ` of set ${set}` : ""}`;
  if (rules.hosted)
    return [`Hosting round ${view.round}${cards.length > 0 ? ` with ${holding}` : ""}.`];
  if (cards.length > most) return [`You have ${holding}. Type "show" to list them.`];
  return outlookOf(view).cards.flatMap((standing) => makeCard(standing, deck));
}

/** A card's squares in text. Marked ones stand in brackets. */
function squareTexts({ card, marks }: Standing, deck: Deck): string[] {
  return card.squares.map((number, square) => {
    if (number === FREE) return deck.hasBlanks ? "  - " : freeFace(deck);
    const text = deck.face(number).padStart(deck.numbered ? 2 : 0);
    if (has(marks, square)) return `[${text}]`;
    return deck.numbered ? ` ${text} ` : text;
  });
}

function makeCard(standing: Standing, deck: Deck): string[] {
  const heading = deck.letters.length > 0 ? [deck.letters.map((letter) => `  ${letter} `)] : [];
  const rows = [...heading, ...chunks(squareTexts(standing, deck), deck.width)];
  return [
    `${capitalised(nameCards([standing.card]))} ${tellNeeds(standing, deck)}.`,
    ...rows.map((row) => row.join(deck.numbered ? " " : "; ").trimEnd()),
  ];
}

export function tellStanding(view: View): string[] {
  const { deck, rules } = view;
  if (view.status !== "playing") {
    const next = view.over && nextGame(view) ? [`Type "new" for ${whatIsNext(view)}.`] : [];
    return [
      announcement(view),
      ...(view.over ? next : ['The next call, or "next", starts the next goal.']),
    ];
  }
  if (rules.hosted) return [`${plural(view.calls.length, "call")} so far.`];
  const { cards, nearest, waitingOn } = outlookOf(view);
  const who =
    cards.length > 1
      ? `The nearest, ${nameCards([nearest.card])},`
      : `${capitalised(plural(nearest.lines, "line"))} made; your ${deck.nouns.card}`;
  const waiting =
    cards.length > 1 && waitingOn.length > nearest.waitingOn.length
      ? ` In all, waiting on ${listed(waitingOn.map(deck.face), "or", MOST_WAITED_ON)}.`
      : "";
  return [
    `${who} ${tellNeeds(nearest, deck)}.${waiting}`,
    ...tellRivals(view).map((text) => `${text}.`),
  ];
}

/** A checked card, and whatever has changed in how things stand. */
export function status(last: Step<Bingo>, first: Step<Bingo>): string[] {
  const { after } = last;
  const verdict = verdictOf(last);
  const shown =
    verdict && (after.cards.length > 0 || verdict.card.dealt) ? makeCard(verdict, after.deck) : [];
  return [...shown, ...changedStanding(first.before, after)];
}

export function changedStanding(before: View, after: View): string[] {
  const known = tellStanding(before);
  return tellStanding(after).filter((sentence) => !known.includes(sentence));
}
