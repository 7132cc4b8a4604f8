/** One page that holds the cards, their pictures, and the phone's way of drawing them. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { squareValue } from "../../../../machines/bingo/guest-view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Misuse } from "../../../lib/errors.ts";
import { figure } from "../../../lib/text.ts";
import type { PrintedSet, Printing } from "../files/kept.ts";
import { picturePath, pictureType } from "../files/kept-pictures.ts";
import { layOutPage } from "./page.ts";
import type { Sheets } from "./sheets.ts";

/** A browser lays out every page before it prints one. */
const MAX_CARDS_IN_A_PAGE = 1200;

export function checkSheetSize({ cards }: PrintedSet): void {
  if (cards.length > MAX_CARDS_IN_A_PAGE)
    throw new Misuse(
      `A page for a browser holds up to ${figure(MAX_CARDS_IN_A_PAGE)} cards. Make fewer, and add more with --extend.`,
    );
}

export function makeSheets(
  { cards, deck, code }: PrintedSet,
  { title, freeText, paper, perPage }: Printing,
): string {
  const sheets: Sheets = {
    balls: deck.saved,
    title,
    freeText,
    code,
    page: layOutPage(deck, paper, perPage),
    cards: cards.map(({ id, squares }) => ({
      id,
      squares: squares.map((ball) => squareValue(ball, deck)),
    })),
    pictures: range(deck.count, 1).map((ball) => {
      const path = picturePath(deck, ball);
      return path ? `data:${pictureType(path)};base64,${readFileSync(path, "base64")}` : null;
    }),
  };
  // With no "<" in it, no word can end the element that holds it.
  const data = JSON.stringify(sheets).replaceAll("<", "\\u003c");
  const page = readFileSync(createRequire(import.meta.url).resolve("#sheets"), "utf8");
  return page.replace('id="sheets">{}', () => `id="sheets">${data}`);
}
