import {
  type CardFault,
  CENTRE,
  cardFault,
  FREE,
  LAYOUTS,
  squareFault,
} from "../../../machines/bingo/card.ts";
import type { Rules } from "../../../machines/bingo/types.ts";
import { range } from "../../../machines/lists.ts";
import { clamp } from "../../terminal/screen.ts";

export type CardKind = Pick<Rules, "balls" | "free" | "anyColumn">;

/** A card while it is being typed in. */
export class CardDraft {
  readonly id: string;
  /** The digits typed in each square. */
  readonly texts: string[];
  cursor = 0;
  readonly #kind: CardKind;
  /** The next digit replaces the square under the cursor, as it does just after a move. */
  #fresh = true;
  #previous = "";

  constructor(kind: CardKind, id: string, squares?: readonly number[]) {
    const { width, height } = LAYOUTS[kind.balls];
    this.#kind = kind;
    this.id = id;
    this.texts = range(width * height).map((square) => String(squares?.[square] ?? ""));
  }

  get squares(): number[] {
    return this.texts.map((text) => (text === "" ? Number.NaN : Number(text)));
  }

  get isBlank(): boolean {
    return this.texts.every((text) => text === "");
  }

  get isFull(): boolean {
    return !this.texts.includes("");
  }

  get isLegal(): boolean {
    return !cardFault(this.squares, this.#kind.balls, this.#kind.anyColumn);
  }

  /** Takes a typed character. A third digit starts the next square, so no separator is needed. */
  type(char: string): void {
    // The hyphen of "B-7" is no blank square.
    const joins = char === "-" && /[bingo]/i.test(this.#previous);
    this.#previous = char;
    if (/\d/.test(char)) {
      if (!this.#fresh && this.texts[this.cursor].length === 2) this.move(1);
      if (this.#kind.free && this.cursor === CENTRE && this.#fresh && char !== "0") this.type("f");
      this.texts[this.cursor] = (this.#fresh ? "" : this.texts[this.cursor]) + char;
      this.#fresh = false;
    } else if (/[-.*f]/i.test(char) && !joins) {
      if (!this.#fresh) this.move(1);
      this.texts[this.cursor] = String(FREE);
      this.move(1);
    } else if (!this.#fresh && /[\s,;|]/.test(char)) this.move(1);
  }

  erase(): void {
    if (this.texts[this.cursor] === "") this.move(-1);
    this.texts[this.cursor] = this.texts[this.cursor].slice(0, -1);
    this.#fresh = this.texts[this.cursor] === "";
  }

  move(step: number): void {
    this.cursor = clamp(this.cursor + step, 0, this.texts.length - 1);
    this.#fresh = true;
  }

  /** Every mistake so far. A first digit is no mistake while a second may follow. */
  faults(): CardFault[] {
    const { squares } = this;
    const { balls, anyColumn } = this.#kind;
    const unfinished = (square: number): boolean =>
      this.texts[square] === "" ||
      (square === this.cursor && !this.#fresh && this.texts[square].length < 2);
    const faults = range(squares.length)
      .filter((square) => !unfinished(square))
      .flatMap((square) => squareFault(squares, square, balls, anyColumn) ?? []);
    const whole =
      this.isFull && !unfinished(this.cursor) ? cardFault(squares, balls, anyColumn) : undefined;
    return faults.length === 0 && whole ? [whole] : faults;
  }
}
