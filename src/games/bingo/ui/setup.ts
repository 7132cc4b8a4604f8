/** The screens that come before the deal: the options, the cards to type in, and the goal. */

import type { GameOptions } from "../../../cli/options.ts";
import { plural } from "../../../lib/text.ts";
import type { Screen } from "../../../ui/screen.ts";
import { type Field, formScreen } from "../../../ui/screens/form.tsx";
import { ownPath, typedPath } from "../cards/own-path.ts";
import type { CardSet } from "../cards/reader/read.ts";
import { startMatch } from "../definition.ts";
import { ballsOf, goalsOf, ignoreColumns, type Options, prepare } from "../setup.ts";
import { goalScreen } from "./goal-picker.tsx";
import { screens } from "./play.tsx";

/** `pickGoal` asks for the goal even where the default would do. */
type ScreenOptions = Options & { readonly pickGoal?: boolean };

const SETS_OFFERED = 3;

export async function firstScreen(options: ScreenOptions): Promise<Screen> {
  const brought = await prepare(options);
  if (options.typeCards) return typingScreen(options, brought);
  return asksForGoal(options, brought) ? pickGoal(options, brought, 1) : dealt(options, brought);
}

/** Real games seldom play three lines, so with real cards or a real room the goal is asked for. */
function asksForGoal({ goal, host, pickGoal }: ScreenOptions, cards?: CardSet): boolean {
  return goal === undefined && Boolean(cards || host || pickGoal);
}

function pickGoal(options: Options, cards: CardSet | undefined, replacing: number): Screen {
  return goalScreen(ballsOf(options, cards), undefined, (goal) => ({
    type: "open",
    replacing,
    make: () => dealt({ ...options, goal }, cards),
  }));
}

async function dealt(options: Options, cards?: CardSet): Promise<Screen> {
  return screens.play(await startMatch(options, cards));
}

/** Cards that were typed in before are replaced only if that is chosen. */
async function typingScreen(options: Options, brought?: CardSet): Promise<Screen> {
  const [{ cardEntryScreen }, { typedCards }] = await Promise.all([
    import("./card-entry.tsx"),
    import("../cards/kept.ts"),
  ]);
  const grid = (from?: CardSet): Screen => {
    const [balls, kept] = [ballsOf(options, from), from?.cards ?? []];
    const anyColumn = options.anyColumn || ignoreColumns(kept, balls);
    // A wrong goal is better refused before six cards have been typed.
    goalsOf(options, balls);
    // The grid stays beneath the list of goals, so that Esc goes back to it.
    return cardEntryScreen({ balls, free: options.free ?? false, anyColumn }, kept, (typed) =>
      asksForGoal(options, typed)
        ? { type: "open", make: () => pickGoal(options, typed, 2) }
        : { type: "open", replacing: 1, make: () => dealt(options, typed) },
    );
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

export async function optionsScreen(options: GameOptions): Promise<Screen> {
  const codes = (await import("../cards/kept.ts")).keptCodes().slice(0, SETS_OFFERED);
  const fields: Field<ScreenOptions>[] = [
    {
      label: "Cards",
      about: "Have cards dealt, bring your own, or call a game for a room.",
      choices: [
        ...[1, 2, 3, 4, 6, 12, 36].map((cards) => [plural(cards, "card"), { cards }] as const),
        ["none: I am the host", { host: true }],
        ...codes.map((code) => [`host with set ${code}`, { host: true, cards: code }] as const),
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
    {
      label: "Kind",
      about: "American cards of five by five, or British tickets of three by nine.",
      choices: [
        ["75-ball", {}],
        ["75-ball, free centre", { free: true }],
        ["90-ball", { balls: 90 }],
      ],
    },
    {
      label: "Rivals",
      about: "Computer players with a card each, to make it a race.",
      choices: [0, 1, 3, 5, 10, 50].map((rivals) => [rivals ? String(rivals) : "none", { rivals }]),
    },
  ];
  return formScreen("BINGO", fields, (chosen) => firstScreen({ ...options, ...chosen }));
}
