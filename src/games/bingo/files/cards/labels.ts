import { type Deck, LETTERS } from "../../../../../machines/bingo/deck.ts";
import { quote } from "../../../../lib/text.ts";
import type { Block } from "./blocks.ts";
import { bareName, countOf, Flaw, hasContent, isNumber, isText, NUMERAL } from "./cell.ts";

const ROW_NAME = /^(?:row|line)\d*$/;

/** A row whose squares lie from `start` up to `end`. Whatever is outside them is its label. */
export interface Stretch {
  readonly line: number;
  readonly cells: readonly string[];
  readonly start: number;
  readonly end: number;
}

/** One way to part a card's squares from its label. */
export interface Parting {
  readonly spans: readonly Stretch[];
  /** The cell of the top row whose number it takes for the label. */
  readonly labelColumn?: number;
}

type Side = "before" | "after";

/**
 * Text at either end of a row is a label. So is a number that starts or ends every row, since a
 * card's numbers all differ. One with nothing below it may be a label or a square, and then each
 * way to part the card is returned, the likeliest first.
 */
export function partingsOf(block: Block, width: number, deck: Deck): Parting[] {
  const spans = block.map(({ number, cells }) => withinText(number, cells));
  if (block[0].id) return [{ spans }];
  const [top, ...below] = spans;
  const partings: Parting[] = [];
  // On a ticket a zero is a blank, and cannot be an id.
  const isFilled = deck.hasBlanks ? isNumber : Boolean;
  const edgeOf = ({ cells, start, end }: Stretch, side: Side): number =>
    side === "before"
      ? cells.findIndex((cell, at) => at >= start && isFilled(cell))
      : cells.findLastIndex((cell, at) => at < end && isFilled(cell));
  const overflows = edgeOf(top, "after") - edgeOf(top, "before") >= width;
  for (const side of ["before", "after"] as const) {
    const column = edgeOf(top, side);
    const number = top.cells[column];
    if (!NUMERAL.test(number)) continue;
    if (below.length > 0 && below.every((span) => span.cells[edgeOf(span, side)] === number)) {
      return [{ spans: spans.map((span) => narrowed(span, side, edgeOf(span, side))) }];
    }
    if (below.some(({ cells }) => cells[column] !== "")) continue;
    const lone = { spans: spans.map((span) => narrowed(span, side, column)), labelColumn: column };
    // A card has no blank column, so here the number is no square.
    if (below.length > 0 && overflows && !deck.hasBlanks) return [lone];
    partings.push(lone);
  }
  return overflows ? [...partings, { spans }] : [{ spans }, ...partings];
}

function withinText(line: number, cells: readonly string[]): Stretch {
  if (countOf(cells, isText) === 0) return { line, cells, start: 0, end: cells.length };
  const [first, last] = [cells.findIndex(isNumber), cells.findLastIndex(isNumber)];
  const start = cells.findLastIndex((cell, at) => at < first && isText(cell)) + 1;
  const end = cells.findIndex((cell, at) => at > last && isText(cell));
  return { line, cells, start, end: end < 0 ? cells.length : end };
}

function narrowed(span: Stretch, side: Side, column: number): Stretch {
  return side === "before" ? { ...span, start: column + 1 } : { ...span, end: column };
}

export function textOn(side: Side, { cells, start, end }: Stretch): string {
  const outside = side === "before" ? cells.slice(0, start) : cells.slice(end);
  return outside.filter(Boolean).join(" ");
}

/** The rows in the order B, I, N, G, O, if that is what they are called. */
export function inLetterOrder(block: Block): Block | undefined {
  if (block.length < LETTERS.length || countOf(block[0].cells, isText) === 0) return undefined;
  const names = block.map(({ cells }) => bareName(cells.find(hasContent) ?? "").toUpperCase());
  const ordered = [...LETTERS].flatMap((letter) => block[names.indexOf(letter)] ?? []);
  return ordered.length === LETTERS.length ? ordered : undefined;
}

/** The one label on a side of a card's rows, if there is one. */
export function labelOn(side: Side, spans: readonly Stretch[]): string | undefined {
  let shared: string | undefined;
  for (const span of spans) {
    const label = span.end - span.start < span.cells.length && textOn(side, span);
    if (!label || label === shared || ROW_NAME.test(bareName(label))) continue;
    if (shared) {
      const labels = `${quote(shared)} and ${quote(label)}`;
      throw new Flaw(span.line, `${labels} stand beside one card. Look for a missing row above`);
    }
    shared = label;
  }
  return shared?.replace(/ ?:$/, "");
}
