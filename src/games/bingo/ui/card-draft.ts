import type { Card, CardFault } from "../../../../machines/bingo/card.ts";
import { CENTRE, cardFault, FREE, LAYOUTS, squareFault } from "../../../../machines/bingo/card.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { clamp, range } from "../../../../machines/core/lists.ts";

export type CardKind = Pick<Rules, "balls" | "free" | "anyColumn">;

export interface CardDraft {
  readonly id: string;
  readonly kind: CardKind;
  /** The digits typed in each square. */
  readonly texts: string[];
  cursor: number;
  /** The next digit replaces the square under the cursor, as it does just after a move. */
  fresh: boolean;
  previous: string;
}

export function draftOf(kind: CardKind, id: string, squares?: readonly number[]): CardDraft {
  const { width, height } = LAYOUTS[kind.balls];
  const texts = range(width * height).map((square) => String(squares?.[square] ?? ""));
  return { id, kind, texts, cursor: 0, fresh: true, previous: "" };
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
  return !cardFault(cardOf(card).squares, card.kind.balls, card.kind.anyColumn);
}

/** Takes a typed character. A third digit starts the next square, so no separator is needed. */
export function typeInto(card: CardDraft, char: string): void {
  // The hyphen of "B-7" is no blank square.
  const joins = char === "-" && /[bingo]/i.test(card.previous);
  card.previous = char;
  if (/\d/.test(char)) {
    if (!card.fresh && card.texts[card.cursor].length === 2) moveCursor(card, 1);
    if (card.kind.free && card.cursor === CENTRE && card.fresh && char !== "0") typeInto(card, "f");
    card.texts[card.cursor] = (card.fresh ? "" : card.texts[card.cursor]) + char;
    card.fresh = false;
  } else if (/[-.*f]/i.test(char) && !joins) {
    if (!card.fresh) moveCursor(card, 1);
    card.texts[card.cursor] = String(FREE);
    moveCursor(card, 1);
  } else if (!card.fresh && /[\s,;|]/.test(char)) moveCursor(card, 1);
}

export function eraseDigit(card: CardDraft): void {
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
    texts[square] === "" || (square === cursor && !fresh && texts[square].length < 2);
  const faults = range(squares.length)
    .filter((square) => !unfinished(square))
    .flatMap((square) => squareFault(squares, square, kind.balls, kind.anyColumn) ?? []);
  const whole =
    isFull(card) && !unfinished(cursor) && cardFault(squares, kind.balls, kind.anyColumn);
  return faults.length === 0 && whole ? [whole] : faults;
}
