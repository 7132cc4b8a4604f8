/** `parlor bingo sets`. */

import { statSync } from "node:fs";
import { DECK_90 } from "../../../../machines/bingo/deck.ts";
import { type OutputOptions, printResult } from "../../../cli/output.ts";
import { Problem } from "../../../lib/errors.ts";
import { plural } from "../../../lib/text.ts";
import { localTime } from "../../../storage/folder.ts";
import { keptCodes, keptPath, labelOf, readCards } from "../files/kept.ts";
import { kindTitle } from "../text/cards.ts";

export interface SetListing {
  readonly code: string;
  readonly title: string | null;
  readonly cards: number;
  readonly kind: string;
  /** When it was made, or last added to. */
  readonly date: string;
}

/** Newest first. A set that cannot be read is listed with the reason. */
export function keptSets(): SetListing[] {
  return keptCodes().map((code) => {
    const date = statSync(keptPath(code)).mtime.toISOString();
    try {
      const { cards, deck } = readCards(keptPath(code), false);
      const title = labelOf(code).title ?? null;
      return { code, title, cards: cards.length, kind: kindTitle(deck), date };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { code, title: null, cards: 0, kind: error.message, date };
    }
  });
}

export function makeSets(sets: readonly SetListing[]): string[] {
  const rows = sets.map(({ code, title, cards, kind, date }) => {
    const count = plural(cards, kind === kindTitle(DECK_90) ? "ticket" : "card");
    const day = localTime(new Date(date)).slice(0, 10);
    return [code, day, count.padStart(15), kind.padEnd(15), title ?? ""].join("  ").trimEnd();
  });
  return rows.length > 0
    ? rows
    : ['No set is kept yet. Make one with "parlor bingo cards --count 20".'];
}

export function printSets(options: OutputOptions): void {
  const sets = keptSets();
  printResult(options, sets, () => makeSets(sets));
}
