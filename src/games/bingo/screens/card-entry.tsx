import { produce } from "immer";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, fromPromise, not, sendTo, setup } from "xstate";
import { type Card, type CardSet, FREE } from "../../../../machines/bingo/card.ts";
import { clamp, range } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { capitalised, plural } from "../../../lib/text.ts";
import { Frame } from "../../../ui/components/frame.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import type { KeyEvent, Navigation, Screen } from "../../../ui/screen.ts";
import { makeScreen, problemIn, theApp } from "../../../ui/screen.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import { keepTypedCards } from "../files/kept.ts";
import { explainCardFault } from "../text/cards.ts";
import { ruled, SQUARE } from "./card.tsx";
import type { CardDraft, CardKind } from "./card-draft.ts";
import {
  cardOf,
  draftOf,
  eraseDigit,
  isBlankDraft,
  isFull,
  isLegalDraft,
  mistakesIn,
  moveCursor,
  typeInto,
} from "./card-draft.ts";
import type { SquareFace } from "./squares.ts";

const HELP: Hint[] = [
  ["7 22 35", "type the numbers row by row, or paste them"],
  ["f or .", "a free or blank square; Parlor also works these out"],
  ["#1042", "give the card its serial number"],
  ["←↑↓→", "move, to type over a square"],
  ["enter", "keep a full card; on an empty one, start playing"],
  ["backspace, delete", "erase a digit, or the whole card"],
  ["page up, page down", "go to another card"],
];

interface Input {
  readonly kind: CardKind;
  readonly cards: readonly Card[];
  done(set: CardSet): Navigation;
}

interface Context extends Omit<Input, "cards"> {
  /** The last is always the one that would be added next. */
  readonly drafts: readonly CardDraft[];
  readonly index: number;
  readonly problem?: string;
}

function edited({ drafts, index }: Context, edit: (card: CardDraft) => void): Partial<Context> {
  return { drafts: drafts.with(index, produce<CardDraft, CardDraft>(drafts[index], edit)) };
}

function withNextDraft(kind: CardKind, drafts: readonly CardDraft[]): CardDraft[] {
  const taken = new Set(drafts.map(({ id }) => id));
  const id = range(taken.size + 1, 1).findLast((number) => !taken.has(String(number)));
  return [...drafts, draftOf(kind, String(id))];
}

/** The cards that are whole and legal. */
function setOf({ drafts, kind }: Context): CardSet {
  return {
    cards: drafts
      .filter((card, n) => card.id && isLegalDraft(card) && !idFault(drafts, n))
      .map(cardOf),
    deck: kind.deck,
  };
}

function idFault(drafts: readonly CardDraft[], index: number): string | undefined {
  const { id, naming } = drafts[index];
  if (naming) return id ? undefined : "Type the serial number, and then a space.";
  const taken = drafts.some((other, n) => n !== index && other.id === id && !isBlankDraft(other));
  return taken ? `Another card is number ${id}. Type # and a new one.` : undefined;
}

function isUnfinished(card: CardDraft, index: number, drafts: readonly CardDraft[]): boolean {
  return !isBlankDraft(card) && (!isLegalDraft(card) || idFault(drafts, index) !== undefined);
}

const cardEntryMachine = setup({
  types: {} as { context: Context; events: KeyEvent; input: Input; tags: "busy" },
  actors: { keep: fromPromise(async ({ input }: { input: CardSet }) => keepTypedCards(input)) },
  guards: {
    // This is a place to type, so a stray letter must not quit.
    types: ({ event }) => event.text !== undefined && event.name !== "?",
    isArrow: ({ event }) => event.name in ARROWS,
    endsLine: ({ event }) => event.endsLine === true,
    isBlank: ({ context: { drafts, index } }) =>
      isBlankDraft(drafts[index]) && !drafts[index].naming,
    isLegal: ({ context: { drafts, index } }) =>
      isLegalDraft(drafts[index]) && !idFault(drafts, index),
    // The rest of a paste would only type over the mistake.
    followsAMistake: ({ context: { drafts, index }, event }) =>
      event.continues === true && isFull(drafts[index]) && !isLegalDraft(drafts[index]),
    oneIsUnfinished: ({ context }) => context.drafts.some(isUnfinished),
    hasCards: ({ context }) => context.drafts.some(isLegalDraft),
  },
  actions: {
    type: assign(({ context, event }) =>
      edited(context, (card) => {
        const ends = event.name === "enter" || event.endsLine;
        for (const char of `${event.text ?? ""}${ends ? "\n" : ""}`) typeInto(card, char);
      }),
    ),
    move: assign(({ context, event }) => {
      const [down, across] = ARROWS[event.name] ?? [0, 1];
      return edited(context, (card) => moveCursor(card, down * card.kind.deck.width + across));
    }),
    erase: assign(({ context }) => edited(context, eraseDigit)),
    wipe: assign(({ context: { drafts, index, kind } }) => ({
      drafts: drafts.with(index, draftOf(kind, drafts[index].id)),
    })),
    turn: assign(({ context: { drafts, index } }, step: number) => ({
      index: clamp(index + step, 0, drafts.length - 1),
    })),
    nextCard: assign(({ context: { drafts, index, kind } }) => {
      const kept = drafts.with(index, { ...drafts[index], cursor: 0, fresh: true });
      return {
        drafts: index === drafts.length - 1 ? withNextDraft(kind, kept) : kept,
        index: index + 1,
      };
    }),
    showUnfinished: assign({ index: ({ context }) => context.drafts.findIndex(isUnfinished) }),
    play: sendTo(theApp, ({ context }) => context.done(setOf(context))),
  },
}).createMachine({
  id: "cardEntry",
  context: ({ input: { kind, cards, done } }) => {
    const drafts = cards.map(({ id, squares }) => draftOf(kind, id, squares));
    return { kind, done, drafts: withNextDraft(kind, drafts), index: cards.length };
  },
  initial: "typing",
  states: {
    typing: {
      on: {
        "key.*": [
          { guard: "isArrow", actions: "move" },
          { guard: "followsAMistake", target: "typing" },
          { guard: "endsLine", actions: "type", target: "lineEnded" },
          { guard: "types", actions: "type" },
        ],
        "key.tab": { actions: "move" },
        "key.backspace": [
          { guard: "isBlank", actions: { type: "turn", params: -1 } },
          { actions: "erase" },
        ],
        "key.delete": { actions: "wipe" },
        "key.pageup": { actions: { type: "turn", params: -1 } },
        "key.pagedown": { actions: { type: "turn", params: 1 } },
        "key.enter": [
          { guard: not("isBlank"), actions: "type", target: "lineEnded" },
          { guard: "oneIsUnfinished", actions: "showUnfinished" },
          { guard: "hasCards", target: "keeping.toPlay" },
        ],
      },
    },
    lineEnded: {
      always: [{ guard: "isLegal", actions: "nextCard", target: "keeping" }, { target: "typing" }],
    },
    keeping: {
      tags: "busy",
      invoke: {
        src: "keep",
        input: ({ context }) => setOf(context),
        onDone: { actions: assign({ problem: undefined }), target: "typing" },
        onError: {
          actions: assign({ problem: ({ event }) => problemIn(event.error) }),
          target: "typing",
        },
      },
      initial: "toGoOn",
      // The save will hold the cards too, so play starts even if they could not be kept.
      states: { toGoOn: {}, toPlay: { exit: "play" } },
    },
  },
});

function CardEntry({ actor }: { actor: ActorRefFrom<typeof cardEntryMachine> }): ReactNode {
  const { drafts, index, kind, problem } = useSnapshot(actor).context;
  const card = drafts[index];
  const faults = mistakesIn(card);
  const squares = card.texts.map((typed, square): SquareFace => {
    const empty = kind.deck.hasBlanks ? "·" : "F";
    const text = typed === String(FREE) && square !== card.cursor ? empty : typed;
    const wrong = faults.some((fault) => fault.square === square);
    if (square === card.cursor && !card.naming)
      return { text, edges: wrong ? "›!" : "›‹", style: "selected" };
    return wrong ? { text, edges: " !", style: "bad" } : { text };
  });
  const others = drafts.length - 1;
  const bad =
    faults.length > 0
      ? `${capitalised(explainCardFault(faults[0], kind.deck))}.`
      : (idFault(drafts, index) ?? problem);
  return (
    <Frame
      title="BINGO"
      subtitle={`type in ${kind.deck.nouns.card} ${card.id}${card.naming ? "_" : ""}`}
      status={`${plural(others, kind.deck.nouns.card)} kept`}
      message={bad ? { text: bad, style: "bad" } : { text: guidance(card, others) }}
      keys={[
        ["enter", isBlankDraft(card) && others > 0 ? "play" : "next"],
        ["#", "serial number"],
        ["←↑↓→", "move"],
        ...(others > 0 ? [["pgup", "go back"] as const] : []),
      ]}
      lastKeys={[
        ["?", "help"],
        ["ctrl+c", "quit"],
      ]}
    >
      <Rows rows={ruled(squares, kind.deck, SQUARE)} />
    </Frame>
  );
}

function guidance(card: CardDraft, others: number): string {
  if (isFull(card)) return "Press Enter to keep this card.";
  if (isBlankDraft(card) && others > 0) return "Type another card, or press Enter to play.";
  return `Type the numbers row by row, with a space after each. Leave out ${card.kind.deck.hasBlanks ? "the blanks" : "a free centre"}.`;
}

/** A grid to type one's own cards into, one after another. */
export function cardEntryScreen(input: Input): Screen {
  return makeScreen(cardEntryMachine, input, CardEntry, { help: HELP });
}
