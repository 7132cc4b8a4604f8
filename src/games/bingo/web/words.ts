/** What a page says of the room, for someone who has never played. */

import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, isPattern, waysOf } from "../../../../machines/bingo/goal.ts";
import { capitalised, listed } from "../../../lib/text.ts";
import type { Stage } from "../net/protocol.ts";
import { tellTakenBack } from "../net/visit.ts";
import type { Room } from "./table.ts";

/** A name or a word keeps its own direction, and does not turn the sentence around it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function explainGoal(goal: Goal, deck: Deck): string {
  const { face, card } = deck.nouns;
  if ("lines" in goal) {
    if (deck.hasBlanks)
      return `Mark every number in any ${goal.lines === 1 ? "one row" : `${goal.lines} rows`} of a ticket.`;
    return goal.lines === 1
      ? "Mark a whole row, column or diagonal."
      : `Mark ${goal.lines} whole lines: rows, columns or diagonals. They may cross.`;
  }
  if (!isPattern(goal, deck)) return `Mark every ${face} on a ${card}.`;
  const { length } = waysOf(goal, deck);
  return length === 1
    ? "Mark all the squares with a dashed edge."
    : `Mark ${goal.name.includes(" or ") ? "any one of the patterns" : `the pattern in any of its ${length} places`}. The nearest has a dashed edge.`;
}

export function explainMarking({ about, deck }: Room): string {
  return about.clues
    ? "Tap the answer to each clue, if you have it."
    : `Tap each ${about.pictures ? "picture" : deck.nouns.face} that is called, if you have it.`;
}

export function explainClaiming({ about }: Room): string {
  return about.lastBall
    ? "When you have the goal, press Bingo! Do so before the next call, or it is too late."
    : "When you have the goal, press Bingo!";
}

export function stakeOf({ title, goal }: Stage): string {
  return `${capitalised(title)}${goal.prize ? `, for ${isolated(goal.prize)}` : ""}`;
}

export function namesOf({ winners, count }: NonNullable<Stage["result"]>): string {
  return listed(winners.map(isolated), "and", 4, count);
}

/** Who has won what in this round, the latest first. */
export function tellResults({ standings }: Room): string[] {
  const told = standings.stages.flatMap(({ title, result }, stage) => {
    if (!result)
      return standings.withdrawn.includes(stage) ? `The win for ${title} was withdrawn.` : [];
    if (result.count === 0) return result.text;
    return `${namesOf(result)} ${result.count > 1 ? "share" : "won"} ${title}.`;
  });
  return told.reverse();
}

/** The calls of this round that no longer stand, the latest first. */
export function tellCorrections({ standings }: Room, longest = Number.POSITIVE_INFINITY): string[] {
  // Clues often begin alike, so it is their middles that are left out.
  const shown = (call: string): string => {
    const letters = [...call];
    const ends = `${letters.slice(0, longest / 3).join("")}…${letters.slice((-2 * longest) / 3).join("")}`;
    return isolated(letters.length > longest ? ends : call);
  };
  return standings.takenBack
    .map(({ said, instead }) =>
      tellTakenBack({ said: shown(said), instead: instead && shown(instead) }),
    )
    .reverse();
}
