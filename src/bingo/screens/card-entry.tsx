import type { ReactNode } from "react";
import { type Card, FREE, LAYOUTS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import type { Hint } from "../../kit.ts";
import { Frame, Rows } from "../../terminal/frame.tsx";
import { ARROWS, type Key } from "../../terminal/keys.ts";
import { pressCommon } from "../../terminal/pages.tsx";
import { clamp, type Screen } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import type { Span } from "../../terminal/theme.ts";
import { capitalised, plural } from "../../text.ts";
import { keepTypedCards } from "../card-files/own.ts";
import type { CardSet } from "../card-files/read.ts";
import { explainCardFault } from "../card-words.ts";
import { ruled, SQUARE } from "./card.tsx";
import { CardDraft, type CardKind } from "./card-draft.ts";

const HELP: Hint[] = [
  ["7 22 35", "type the numbers row by row, or paste them"],
  ["f or .", "a free or blank square"],
  ["←↑↓→", "move, to type over a square"],
  ["enter", "keep a full card; on an empty one, start playing"],
  ["backspace, delete", "erase a digit, or the whole card"],
  ["page up, page down", "go to another card"],
];

const CARD_STEPS = new Map(Object.entries({ pageup: -1, pagedown: 1 }));

/** A grid to type one's own cards into, one after another. */
export class CardEntry implements Screen {
  readonly #stage: Stage;
  readonly #kind: CardKind;
  readonly #done: (set: CardSet) => Promise<void>;
  /** The last is always the one that would be added next. */
  readonly #drafts: CardDraft[];
  #index: number;

  constructor(
    stage: Stage,
    kind: CardKind,
    cards: readonly Card[],
    done: (set: CardSet) => Promise<void>,
  ) {
    this.#stage = stage;
    this.#kind = kind;
    this.#done = done;
    this.#drafts = cards.map(({ id, squares }) => new CardDraft(kind, id, squares));
    this.#index = cards.length;
    this.#addDraft();
  }

  async press(key: Key): Promise<void> {
    const draft = this.#drafts[this.#index];
    const arrow = ARROWS[key.name] ?? (key.name === "tab" ? [0, 1] : undefined);
    const step = key.name === "backspace" && draft.isBlank ? -1 : CARD_STEPS.get(key.name);
    if (arrow) draft.move(arrow[0] * LAYOUTS[this.#kind.balls].width + arrow[1]);
    else if (step) this.#index = clamp(this.#index + step, 0, this.#drafts.length - 1);
    else if (key.name === "backspace") draft.erase();
    else if (key.name === "delete") this.#drafts[this.#index] = new CardDraft(this.#kind, draft.id);
    else if (key.name === "enter" && draft.isBlank) await this.#finish();
    else this.#type(key.name === "enter" ? "\n" : (key.text ?? ""));
    // This is a place to type, so a stray letter must not quit.
    if (!/^[a-z]$/.test(key.name)) await pressCommon(this.#stage, key, HELP);
  }

  draw(): ReactNode {
    const draft = this.#drafts[this.#index];
    const { balls } = this.#kind;
    const faults = draft.faults();
    const squares = draft.texts.map((text, square): Span => {
      const empty = balls === MAX_NUMBER ? " F" : " ·";
      const digits = text === String(FREE) && square !== draft.cursor ? empty : text.padStart(2);
      const wrong = faults.some((fault) => fault.square === square);
      if (square === draft.cursor) return [`›${digits}${wrong ? "!" : "‹"}`, "selected"];
      return wrong ? [` ${digits}!`, "bad"] : [` ${digits} `];
    });
    const others = this.#drafts.length - 1;
    const keys: Hint[] = [
      ["enter", draft.isBlank && others > 0 ? "play" : "next"],
      balls === MAX_NUMBER ? ["f", "free"] : [".", "blank"],
      ["←↑↓→", "move"],
      ...(others > 0 ? [["pgup", "go back"] as const] : []),
    ];
    return (
      <Frame
        title="BINGO"
        subtitle={`type in card ${draft.id}`}
        status={`${plural(others, "card")} kept`}
        body={<Rows rows={ruled(squares, this.#kind, SQUARE)} />}
        message={
          faults.length > 0
            ? { text: `${capitalised(explainCardFault(faults[0], balls))}.`, style: "bad" }
            : { text: guidance(draft, others) }
        }
        keys={[...keys, ["?", "help"], ["ctrl+c", "quit"]]}
      />
    );
  }

  /** The cards that are whole and legal. */
  get #set(): CardSet {
    const cards = this.#drafts
      .filter(({ isLegal }) => isLegal)
      .map(({ id, squares }) => ({ id, squares }));
    return { cards, balls: this.#kind.balls };
  }

  #addDraft(): void {
    const taken = new Set(this.#drafts.map(({ id }) => id));
    const id = range(taken.size + 1, 1).findLast((number) => !taken.has(String(number)));
    this.#drafts.push(new CardDraft(this.#kind, String(id)));
  }

  /**
   * The end of a line keeps a card that is full. If it has a mistake, the rest of a paste is
   * dropped.
   */
  #type(text: string): void {
    for (const char of text) {
      const draft = this.#drafts[this.#index];
      draft.type(char);
      if (!/[\r\n]/.test(char) || !draft.isFull) continue;
      if (!draft.isLegal) return;
      draft.move(-draft.cursor);
      if (++this.#index === this.#drafts.length) this.#addDraft();
      keepTypedCards(this.#set);
    }
  }

  /** A card that is begun but not legal is shown, not left out. */
  async #finish(): Promise<void> {
    const unfinished = this.#drafts.findIndex((draft) => !draft.isBlank && !draft.isLegal);
    const set = this.#set;
    if (unfinished >= 0) this.#index = unfinished;
    else if (set.cards.length > 0) {
      keepTypedCards(set);
      await this.#done(set);
    }
  }
}

function guidance(draft: CardDraft, others: number): string {
  if (draft.isFull) return "Press Enter to keep this card.";
  if (draft.isBlank && others > 0) return "Type another card, or press Enter to play.";
  return "Type the numbers row by row, with a space after each.";
}
