/** One square of a card on screen, at any size. */

import widthOf from "string-width";
import { FREE, has, type Squares } from "../../../../machines/bingo/card.ts";
import { completed, isPattern } from "../../../../machines/bingo/goal.ts";
import { type Race, type Standing, unreadIn } from "../../../../machines/bingo/marks.ts";
import { range } from "../../../../machines/core/lists.ts";
import { centred } from "../../../lib/text.ts";
import { inMiddle, wrapText } from "../../../ui/columns.ts";
import { figures, GLYPH_HEIGHT } from "../../../ui/figures.ts";
import type { Size } from "../../../ui/size.ts";
import { hasColour, type Style } from "../../../ui/theme.ts";
import { freeFace } from "../text/cards.ts";

/** What a square shows. Its two `edges` say what its style does, for a screen without colour. */
export interface SquareFace {
  readonly text: string;
  readonly edges?: string;
  readonly style?: Style;
  /** A word is never drawn in large figures, even if it is a number. */
  readonly isWord?: boolean;
}

export function facesOf(standing: Standing, { goal, deck, calls }: Race): SquareFace[] {
  const { card, marks, wins, lacks, waitingOn } = standing;
  const winning: Squares = wins ? completed(goal, marks, deck) : 0;
  const isWord = !deck.numbered;
  return card.squares.map((number, square): SquareFace => {
    const text = deck.face(number);
    const style = has(winning, square) ? "winning" : "marked";
    if (number === unreadIn(deck)) return { text: "?" };
    if (number === FREE)
      return deck.hasBlanks ? { text: "·" } : { text: freeFace(deck), style, isWord };
    if (style === "winning") return { text, isWord, edges: "**", style };
    if (has(marks, square) && number === calls.at(-1))
      return { text, isWord, edges: "»«", style: "newest" };
    if (has(marks, square)) return { text, isWord, edges: "[]", style };
    const shaded = isPattern(goal, deck) && has(lacks, square);
    if (waitingOn.includes(number))
      return { text, isWord, edges: "()", style: shaded ? "shaded" : "bold" };
    return shaded ? { text, isWord, edges: "░░", style: "shaded" } : { text, isWord };
  });
}

/** The rows of a square of this size. A number grows with it, and a phrase wraps. */
export function drawFace(
  { text, edges = "  ", isWord }: SquareFace,
  { columns, rows }: Size,
): string[] {
  if (text === "FREE" && columns < 6) return middled([centred(text, columns)], columns, rows);
  // A long word may have the edges' columns, where a colour says as much as they would.
  const isTight = isWord && text.split(" ").some((word) => widthOf(word) > columns - 2);
  if (isTight && (hasColour() || edges === "  ")) {
    return middled(
      wrapText(text, { columns, rows }).map((line) => inMiddle(line, columns)),
      columns,
      rows,
    );
  }
  const isNumber = !isWord && /^\d\d?$/.test(text);
  const scale = Math.floor(Math.min((columns - 2) / 7, (2 * (rows - 1)) / GLYPH_HEIGHT));
  const small = isNumber ? [text.padStart(2)] : wrapText(text, { columns: columns - 2, rows });
  const lines = isNumber && scale > 0 ? figures(text, scale) : small;
  const width = Math.max(2, ...lines.map((line) => widthOf(line)));
  const edged = lines.map((line) => `${edges[0]}${inMiddle(line, width)}${edges[1]}`);
  return middled(
    edged.map((line) => inMiddle(line, columns)),
    columns,
    rows,
  );
}

function middled(lines: readonly string[], columns: number, rows: number): string[] {
  return range(rows).map((row) => lines[row - ((rows - lines.length) >> 1)] ?? " ".repeat(columns));
}
