import type { ReactNode } from "react";
import { type Balls, type Card, FREE, LAYOUTS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import type { Hint } from "../../kit.ts";
import { Frame, type Message, Rows } from "../../terminal/frame.tsx";
import { ARROWS, type Key } from "../../terminal/keys.ts";
import { commonKeys, pressCommon } from "../../terminal/pages.tsx";
import type { Screen } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import type { Span } from "../../terminal/theme.ts";
import { capitalised, plural } from "../../text.ts";
import type { CardSet } from "../card-files/read.ts";
import { explainCardFault } from "../card-words.ts";
import { keepCards } from "../setup.ts";
import { ruled, SQUARE } from "./card.tsx";
import { CardDraft } from "./card-draft.ts";

const HELP: Hint[] = [
  ["7 22 35", "type the numbers row by row, or paste them"],
  ["f or .", "a free or blank square"],
  ["←↑↓→", "move, to type over a square"],
  ["enter", "keep a full card; on an empty one, start playing"],
  ["backspace", "erase; on an empty card, go back to the last one"],
];

/** A grid to type one's own cards into, one after another. */
export class CardEntry implements Screen {
  readonly #stage: Stage;
  readonly #balls: Balls;
  readonly #anyColumn: boolean;
  readonly #done: (set: CardSet) => Promise<void>;
  readonly #cards: Card[] = [];
  #draft: CardDraft;

  constructor(
    stage: Stage,
    balls: Balls,
    anyColumn: boolean,
    done: (set: CardSet) => Promise<void>,
  ) {
    this.#stage = stage;
    this.#balls = balls;
    this.#anyColumn = anyColumn;
    this.#done = done;
    this.#draft = new CardDraft(balls, anyColumn);
  }

  async press(key: Key): Promise<void> {
    const arrow = ARROWS[key.name];
    if (arrow) this.#draft.move(arrow[0] * LAYOUTS[this.#balls].width + arrow[1]);
    else if (key.name === "tab") this.#draft.move(1);
    else if (key.name === "backspace") this.#erase();
    else if (key.name === "enter" && this.#draft.isBlank) {
      if (this.#cards.length > 0) await this.#done({ cards: [...this.#cards], balls: this.#balls });
    } else {
      await this.#type(key.name === "enter" ? "\n" : (key.text ?? ""));
      pressCommon(this.#stage, key, HELP);
    }
  }

  draw(): ReactNode {
    const draft = this.#draft;
    const faults = draft.faults();
    const squares = draft.texts.map((text, square): Span => {
      const empty = this.#balls === MAX_NUMBER ? " F" : " ·";
      const digits = text === String(FREE) && square !== draft.cursor ? empty : text.padStart(2);
      const wrong = faults.some((fault) => fault.square === square);
      if (square === draft.cursor) return [`›${digits}${wrong ? "!" : "‹"}`, "selected"];
      return wrong ? [` ${digits}!`, "bad"] : [` ${digits} `];
    });
    const enter = draft.isBlank && this.#cards.length > 0 ? "play" : "next";
    return (
      <Frame
        title="BINGO"
        subtitle={`type in card ${this.#cards.length + 1}`}
        status={`${plural(this.#cards.length, "card")} kept`}
        body={<Rows rows={ruled(squares, { balls: this.#balls }, SQUARE)} />}
        message={
          faults.length > 0
            ? { text: `${capitalised(explainCardFault(faults[0], this.#balls))}.`, style: "bad" }
            : this.#guidance()
        }
        keys={[
          ["enter", enter],
          [this.#balls === MAX_NUMBER ? "f" : ".", this.#balls === MAX_NUMBER ? "free" : "blank"],
          ["←↑↓→", "move"],
          ["h", "help"],
          ...commonKeys(this.#stage),
        ]}
      />
    );
  }

  #guidance(): Message {
    if (this.#draft.isFull) return { text: "Press Enter to keep this card." };
    const more = this.#draft.isBlank && this.#cards.length > 0;
    return {
      text: more
        ? "Type another card, or press Enter to play."
        : "Type the numbers row by row, with a space after each.",
    };
  }

  /** The end of a line keeps a card that is full. If it has a mistake, the rest of a paste waits. */
  async #type(text: string): Promise<void> {
    for (const char of text) {
      this.#draft.type(char);
      if (!/[\r\n]/.test(char) || !this.#draft.isFull) continue;
      if (this.#draft.faults().length > 0) return;
      this.#cards.push({ id: String(this.#cards.length + 1), squares: this.#draft.squares });
      this.#draft = new CardDraft(this.#balls, this.#anyColumn);
      await keepCards({ cards: this.#cards, balls: this.#balls });
    }
  }

  #erase(): void {
    if (this.#draft.isBlank)
      this.#draft = new CardDraft(this.#balls, this.#anyColumn, this.#cards.pop()?.squares);
    else this.#draft.erase();
  }
}
