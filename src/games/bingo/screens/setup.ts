/** The screens that come before the deal: the options, the cards to type in, and the goal. */

import { MAX_CARDS_EACH } from "../../../../machines/bingo/card.ts";
import type { GameOptions } from "../../../cli/options.ts";
import { Misuse } from "../../../lib/errors.ts";
import { clip, plural } from "../../../lib/text.ts";
import type { Navigation, Screen } from "../../../ui/screen.ts";
import { type Field, formScreen } from "../../../ui/screens/form.tsx";
import { pagesScreen } from "../../../ui/screens/pages.tsx";
import { startMatch } from "../definition.ts";
import { ownPath, typedPath } from "../files/own-path.ts";
import { type Brought, deckFor, goalsOf, ignoreColumns, type Options, prepare } from "../setup.ts";
import { tellWinners } from "../text/results.ts";
import { goalScreen } from "./goal-picker.tsx";
import type { TypingOptions } from "./list.ts";
import { screens } from "./play.tsx";

/** `pickGoal` asks for the goal even where the default would do. */
type ScreenOptions = Options & TypingOptions & { readonly pickGoal?: boolean };

export const SETS_OFFERED = 5;

export const KIND_FIELD: Field<Pick<ScreenOptions, "free" | "balls" | "typeWords">> = {
  label: "Kind",
  about: "American cards of five by five, British tickets of three by nine, or your own words.",
  choices: [
    ["the usual", {}],
    ["with a free centre", { free: true }],
    ["90-ball", { balls: 90 }],
    ["words that I type or paste", { typeWords: true }],
  ],
};

export const WORDS_FIELD: Field<Pick<Options, "words">> = {
  label: "Word list",
  about: 'The name of a file of words or a folder of pictures, or "seaside" for an example.',
  typed: (words) => ({ words }),
};

export async function firstScreen(options: ScreenOptions): Promise<Screen> {
  const hasList = options.typeWords || options.words !== undefined;
  return hasList
    ? (await import("./list.ts")).afterList(options, onceListIsSeen)
    : onceListIsSeen(options);
}

async function onceListIsSeen(options: ScreenOptions): Promise<Screen> {
  const brought = { ...(await prepare(options)), reading: undefined };
  if (options.typeCards) return typingScreen(options, brought);
  return asksForGoal(options, brought) ? pickGoal(options, brought, 1) : dealt(options, brought);
}

/** Real games seldom play three lines, so with real cards or a real room the goal is asked for. */
function asksForGoal(
  { goal, host, room, pickGoal }: ScreenOptions,
  { cards, programme }: Brought,
): boolean {
  // A room shows its code at once: its goal can be changed while the guests come in.
  return goal === undefined && !programme && !room && Boolean(cards || host || pickGoal);
}

function pickGoal(options: Options, cards: Brought, replacing: number): Screen {
  return goalScreen(deckFor(options, cards), undefined, (goal) => ({
    type: "open",
    replacing,
    make: () => dealt({ ...options, goal }, cards),
  }));
}

async function dealt(options: Options, cards: Brought): Promise<Screen> {
  return screens.play(await startMatch(options, cards));
}

/** Cards that were typed in before are replaced only if that is chosen. */
async function typingScreen(options: Options, brought: Brought): Promise<Screen> {
  const { cardEntryScreen } = await import("./card-entry.tsx");
  const { typedCards } = await import("../files/kept.ts");
  const grid = (from: Brought): Screen => {
    const [deck, cards] = [deckFor(options, from), from.cards ?? []];
    if (!deck.numbered) throw new Misuse("Only cards of numbers can be typed in.");
    const anyColumn = options.anyColumn || ignoreColumns(cards, deck);
    // A wrong goal is better refused before six cards have been typed.
    goalsOf(options, deck);
    // The grid stays beneath the list of goals, so that Esc goes back to it.
    const done = (typed: Brought): Navigation =>
      asksForGoal(options, typed)
        ? { type: "open", make: () => pickGoal(options, typed, 2) }
        : { type: "open", replacing: 1, make: () => dealt(options, typed) };
    return cardEntryScreen({ kind: { deck, free: options.free ?? false, anyColumn }, cards, done });
  };
  const [fresh, typed] = [grid(brought), typedCards()];
  if (!typed || (options.myCards && ownPath() === typedPath())) return fresh;
  const field: Field<{ keep: boolean }> = {
    label: "Kept cards",
    about: `You typed in ${plural(typed.cards.length, "card")} before.`,
    choices: [
      ["keep them, and add more", { keep: true }],
      ["replace them", { keep: false }],
    ],
  };
  return formScreen("BINGO", [field], ({ keep }) => (keep ? grid(typed) : fresh));
}

export function optionsScreen(options: GameOptions): Screen {
  const fields: Field<ScreenOptions>[] = [
    {
      label: "Cards",
      about: "Have cards dealt, or bring your own.",
      choices: [
        ...[1, 2, 3, 4, 6, 12, 36].map((cards) => [plural(cards, "card"), { cards }] as const),
        ["type in my own", { typeCards: true }],
        ["edit the ones I keep", { typeCards: true, myCards: true }],
      ],
    },
    {
      label: "Goal",
      about: "Lines, blackout or a pattern, alone or in stages.",
      choices: [
        ["the usual", {}],
        ["choose one", { pickGoal: true }],
      ],
    },
    KIND_FIELD,
    {
      label: "Rivals",
      about: "Computer players with a card each, to make it a race.",
      choices: [0, 1, 3, 5, 10, 50].map((rivals) => [rivals ? String(rivals) : "none", { rivals }]),
    },
    WORDS_FIELD,
  ];
  return formScreen("BINGO", fields, (chosen) => firstScreen({ ...options, ...chosen }));
}

export async function hostScreen(options: GameOptions): Promise<Screen> {
  const { keptCodes, labelOf } = await import("../files/kept.ts");
  const sets = keptCodes()
    .slice(0, SETS_OFFERED)
    .map(
      (cards) =>
        [clip(`set ${cards} ${labelOf(cards).title ?? ""}`.trim(), 30), { cards }] as const,
    );
  const fields: Field<ScreenOptions>[] = [
    {
      label: "Cards",
      about: "With a set that Parlor printed, a claim is checked by the card's number.",
      choices: [...sets, ["the room's own", {}]],
    },
    {
      label: "Phones",
      about: "Everyone on this Wi-Fi can scan a code, and have a card on their phone.",
      choices: [
        ["no", {}],
        ["yes, a card each", { room: true }],
        ["yes, up to six cards each", { room: true, cardsEach: MAX_CARDS_EACH }],
      ],
    },
    KIND_FIELD,
    WORDS_FIELD,
    {
      label: "Programme",
      about: "If you have one, the name of a file with the columns game, goal and prize.",
      typed: (programme) => ({ programme }),
    },
    {
      label: "Late claims",
      about: "In many halls a claim must include the latest call.",
      choices: [
        ["count", {}],
        ["do not count", { lastBall: true }],
      ],
    },
  ];
  return formScreen("HOST BINGO", fields, (chosen) =>
    firstScreen({ ...options, ...chosen, host: true }),
  );
}

export async function winnersScreen(): Promise<Screen> {
  const { eveningOf } = await import("../print/winners.ts");
  const toFile = "For a spreadsheet: parlor bingo winners --csv winners.csv";
  return pagesScreen("WINNERS", [...tellWinners(await eveningOf()), "", toFile]);
}
