import {
  type Balls,
  type CardFault,
  cardFault,
  FREE,
  LAYOUTS,
  squareFault,
} from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import { clamp } from "../../terminal/screen.ts";

/** A card while it is being typed in. */
export class CardDraft {
  /** The digits typed in each square. */
  readonly texts: string[];
  cursor = 0;
  readonly #balls: Balls;
  readonly #anyColumn: boolean;
  /** The next digit replaces the square under the cursor, as it does just after a move. */
  #fresh = true;

  constructor(balls: Balls, anyColumn: boolean, squares?: readonly number[]) {
    const { width, height } = LAYOUTS[balls];
    this.#balls = balls;
    this.#anyColumn = anyColumn;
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

  /** Takes a typed character. A third digit starts the next square, so no separator is needed. */
  type(char: string): void {
    if (/\d/.test(char)) {
      if (!this.#fresh && this.texts[this.cursor].length === 2) this.move(1);
      this.texts[this.cursor] = (this.#fresh ? "" : this.texts[this.cursor]) + char;
      this.#fresh = false;
    } else if (/[-.*f]/i.test(char)) {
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
    const unfinished = (square: number): boolean =>
      this.texts[square] === "" ||
      (square === this.cursor && !this.#fresh && this.texts[square].length < 2);
    const faults = range(squares.length)
      .filter((square) => !unfinished(square))
      .flatMap((square) => squareFault(squares, square, this.#balls, this.#anyColumn) ?? []);
    const whole =
      this.isFull && !unfinished(this.cursor)
        ? cardFault(squares, this.#balls, this.#anyColumn)
        : undefined;
    return faults.length === 0 && whole ? [whole] : faults;
  }
}
