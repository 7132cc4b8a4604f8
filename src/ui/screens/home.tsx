import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, sendTo, setup } from "xstate";
import { cycled, range } from "../../../machines/core/lists.ts";
import type { GameOptions } from "../../cli/options.ts";
import { progressIn, type ShowProgress } from "../../cli/progress.ts";
import type { Hint } from "../../dialogue/commands.ts";
import type { MenuItem } from "../../games/entrance.ts";
import { allSavedGames, GAMES, latest, openMatch } from "../../games/saved.ts";
import { makeStatistics, statisticsOf } from "../../games/statistics.ts";
import { Frame, HELP_AND_QUIT, useBody } from "../components/frame.tsx";
import { menuRow, Rows, type Span } from "../components/rows.tsx";
import { figures } from "../figures.ts";
import { useSnapshot } from "../frames.ts";
import { type KeyEvent, makeScreen, type Screen, theApp } from "../screen.ts";
import { pagesScreen } from "./pages.tsx";

const MOVE: Hint = ["↑↓", "choose"];
const HELP: Hint[] = [MOVE, ["enter", "open"], ["→", "choose a game's mode and rules"]];

const INKS = ["ink0", "ink1", "ink2", "ink3", "ink4"] as const;

/** Each letter has the colour of one of Bingo's columns. */
const LOGO = range(3).map((row): Span[] => [
  ["  "],
  ...[..."PARLOR"].map((letter, n): Span => [`${figures(letter, 1)[row]} `, INKS[n % INKS.length]]),
]);

/** None reads a save until it is opened, so the menu is as fast with thousands as with none. */
const SAVED: MenuItem[] = [
  {
    title: "Continue",
    blurb: "the latest unfinished game",
    open: async () => (await openMatch(await latest("unfinished"))).screen(),
  },
  {
    title: "Saved games",
    blurb: "resume, replay or delete",
    open: async (_, report) => (await import("./saves.tsx")).savesScreen(report),
  },
  {
    title: "Statistics",
    blurb: "wins and records",
    async open(_, report) {
      const all = await allSavedGames(progressIn("saves", report));
      return pagesScreen("STATISTICS", makeStatistics(statisticsOf(all)));
    },
  },
];

const JOIN: MenuItem = {
  title: "Join",
  blurb: "a room or a friend, by their URL",
  open: async (options) => (await import("../../games/join.ts")).joinScreen(options),
};

/** A game may have more to offer once it has been played, so this is never kept. */
function menu(): MenuItem[] {
  const menus = GAMES.map((game) => game.menu());
  return [
    ...menus.map(([first]) => first),
    ...SAVED,
    ...menus.flatMap((items) => items.slice(1)),
    JOIN,
  ];
}

const homeMachine = setup({
  types: {} as {
    context: { options: GameOptions; row: number };
    events: KeyEvent;
    input: GameOptions;
  },
  guards: { hasForm: ({ context }) => menu()[context.row].form !== undefined },
  actions: {
    move: assign(({ context }, step: number) => ({
      row: cycled(context.row, step, menu().length),
    })),
    open: sendTo(theApp, ({ context: { row, options } }, way: "open" | "form") => ({
      type: "open",
      make: (report: ShowProgress) => (menu()[row][way] ?? menu()[row].open)(options, report),
    })),
  },
}).createMachine({
  id: "home",
  context: ({ input }) => ({ options: input, row: 0 }),
  on: {
    "key.up": { actions: { type: "move", params: -1 } },
    "key.down": { actions: { type: "move", params: 1 } },
    "key.enter": { actions: { type: "open", params: "open" } },
    "key.right": { guard: "hasForm", actions: { type: "open", params: "form" } },
  },
});

function Home({ actor }: { actor: ActorRefFrom<typeof homeMachine> }): ReactNode {
  const { row } = useSnapshot(actor).context;
  const items = menu();
  const { rows } = useBody();
  const gaps = [GAMES.length, GAMES.length + SAVED.length];
  const keys: Hint[] = items[row].form
    ? [
        ["enter", "play"],
        ["→", "options"],
      ]
    : [["enter", "open"]];
  return (
    <Frame
      title="PARLOR"
      subtitle="games for the terminal"
      keys={[MOVE, ...keys]}
      lastKeys={HELP_AND_QUIT}
    >
      {rows >= items.length + gaps.length + LOGO.length && <Rows rows={LOGO} />}
      {items.map(({ title, blurb }, index) => (
        <Box key={title} marginTop={gaps.includes(index) ? 1 : 0} columnGap={2}>
          <Rows rows={[[menuRow(title.padEnd(12), index === row)]]} />
          <Text dimColor>{blurb}</Text>
        </Box>
      ))}
    </Frame>
  );
}

export function homeScreen(options: GameOptions = {}): Screen {
  return makeScreen(homeMachine, options, Home, { help: HELP });
}
