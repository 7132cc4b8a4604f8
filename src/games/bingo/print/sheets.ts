/** What the PDF and the page to print have in common. This runs in a browser too. */

import type { Deck } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import { listed, plural, quote } from "../../../lib/text.ts";
import type { CardFace } from "../net/protocol.ts";
import type { Page } from "./page.ts";

/** In points. */
export const SMALLEST_READABLE = 6;

/** All that the page to print is given. */
export interface Sheets {
  readonly balls: Deck["saved"];
  readonly title?: string;
  readonly freeText?: string;
  readonly code: string;
  readonly page: Page;
  readonly cards: readonly CardFace[];
  /** In the order of the words, each as a `data:` URL. One that is gone is null. */
  readonly pictures: readonly (string | null)[];
}

/** Every call in order, with its answer if it is a clue. */
export function callersList(deck: Deck): { ball: number; text: string }[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const calls = range(deck.count, 1).flatMap((ball) => {
    const texts = deck.hasClues
      ? deck.cluesOf(ball).map((clue) => `${clue}: ${deck.face(ball)}`)
      : [deck.face(ball)];
    return texts.map((text) => ({ ball, text }));
  });
  return calls.sort((a, b) => compare(a.text, b.text));
}

export function tellTiny(texts: readonly string[]): string {
  const which = `${plural(texts.length, "entry", "entries")} will print too small to read`;
  return `${which}: ${listed(texts.map(quote), "and", 5)}. Shorten them, or use larger squares with --per-page 2, --per-page 1 or a smaller --size.`;
}
