import type { Card, CardFault } from "../../../../machines/bingo/card.ts";
import {
  cardFault,
  FREE,
  squareFault,
  TICKET_ROW_NUMBERS,
} from "../../../../machines/bingo/card.ts";
import { CENTRE, type Deck, isBall } from "../../../../machines/bingo/deck.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { clamp, range } from "../../../../machines/core/lists.ts";

export type CardKind = Pick<Rules, "free" | "anyColumn"> & { readonly deck: Deck };

export interface CardDraft {
  id: string;
  /** Whether it is the id that is being typed, after a "#". */
  naming: boolean;
  readonly kind: CardKind;
  /** The digits typed in each square. */
  readonly texts: string[];
  cursor: number;
  /** The next digit replaces the square under the cursor, as it does just after a move. */
  fresh: boolean;
  previous: string;
}

export function draftOf(kind: CardKind, id: string, squares?: readonly number[]): CardDraft {
  const texts = range(kind.deck.width * kind.deck.height).map((square) =>
    String(squares?.[square] ?? ""),
  );
  return { id, naming: false, kind, texts, cursor: 0, fresh: true, previous: "" };
}

export function cardOf({ id, texts }: CardDraft): Card {
  return { id, squares: texts.map((text) => (text === "" ? Number.NaN : Number(text))) };
}

export function isBlankDraft({ texts }: CardDraft): boolean {
  return texts.every((text) => text === "");
}

export function isFull({ texts }: CardDraft): boolean {
  return !texts.includes("");
}

export function isLegalDraft(card: CardDraft): boolean {
  return !cardFault(cardOf(card).squares, card.kind.deck, card.kind.anyColumn);
}

/** Takes a typed character. A third digit starts the next square, so no separator is needed. */
export function typeInto(card: CardDraft, char: string): void {
  // The hyphen of "B-7" is no blank square.
  const joins = char === "-" && /[bingo]/i.test(card.previous);
  card.previous = char;
  if (char === "#") Object.assign(card, { id: "", naming: true });
  else if (card.naming) typeId(card, char);
  else if (/\d/.test(char)) {
    if (!card.fresh && card.texts[card.cursor].length === 2) endNumber(card);
    if (card.kind.free && card.cursor === CENTRE && card.fresh && char !== "0") typeInto(card, "f");
    card.texts[card.cursor] = (card.fresh ? "" : card.texts[card.cursor]) + char;
    card.fresh = false;
  } else if (/[-.*f]/i.test(char) && !joins) {
    if (!card.fresh) endNumber(card);
    card.texts[card.cursor] = String(FREE);
    moveCursor(card, 1);
  } else if (!card.fresh && /[\s,;|]/.test(char)) endNumber(card);
  if (char === "\n" && card.kind.deck.hasBlanks && countNumbers(card.texts) === 15)
    blankUpTo(card, card.texts.length);
}

const LONGEST_SERIAL = 20;

function typeId(card: CardDraft, char: string): void {
  if (/[\w-]/.test(char)) card.id = (card.id + char).slice(0, LONGEST_SERIAL);
  else if (card.id) card.naming = false;
}

function countNumbers(texts: readonly string[]): number {
  return texts.filter((text) => Number(text) > 0).length;
}

function blankUpTo({ texts }: CardDraft, end: number): void {
  for (const square of range(end)) texts[square] ||= String(FREE);
}

/** A number tells its own column, so the blanks before it need not be typed, nor a free centre. */
function endNumber(card: CardDraft): void {
  const { texts, cursor } = card;
  const square = squareMeant(card);
  if (
    square > cursor &&
    square < texts.length &&
    texts.every((text, n) => (text === "") === n > cursor)
  ) {
    [texts[square], texts[cursor], card.cursor] = [texts[cursor], "", square];
    blankUpTo(card, square);
  }
  moveCursor(card, 1);
}

function squareMeant({ texts, cursor, kind: { deck, anyColumn } }: CardDraft): number {
  const number = Number(texts[cursor]);
  if (anyColumn || !isBall(number, deck)) return cursor;
  const { width } = deck;
  const start = cursor - (cursor % width);
  const square = start + deck.columnOf(number);
  if (!deck.hasBlanks) return cursor === CENTRE && square === CENTRE + 1 ? square : cursor;
  return countNumbers(texts.slice(start, cursor)) === TICKET_ROW_NUMBERS ? square + width : square;
}

export function eraseDigit(card: CardDraft): void {
  if (card.naming) {
    card.id = card.id.slice(0, -1);
    return;
  }
  if (card.texts[card.cursor] === "") moveCursor(card, -1);
  card.texts[card.cursor] = card.texts[card.cursor].slice(0, -1);
  card.fresh = card.texts[card.cursor] === "";
}

export function moveCursor(card: CardDraft, step: number): void {
  card.cursor = clamp(card.cursor + step, 0, card.texts.length - 1);
  card.fresh = true;
}

/** Every mistake so far. A first digit is no mistake while a second may follow. */
export function mistakesIn(card: CardDraft): CardFault[] {
  const { texts, cursor, fresh, kind } = card;
  const { squares } = cardOf(card);
  const unfinished = (square: number): boolean =>
    texts[square] === "" ||
    (square === cursor && !fresh && (texts[square].length < 2 || squareMeant(card) > cursor));
  const faults = range(squares.length)
    .filter((square) => !unfinished(square))
    .flatMap((square) => squareFault(squares, square, kind.deck, kind.anyColumn) ?? []);
  const whole =
    isFull(card) && !unfinished(cursor) && cardFault(squares, kind.deck, kind.anyColumn);
  return faults.length === 0 && whole ? [whole] : faults;
}
