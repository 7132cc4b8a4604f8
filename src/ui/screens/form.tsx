import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, sendTo, setup } from "xstate";
import { cycled } from "../../../machines/core/lists.ts";
import type { Hint } from "../../match/definition.ts";
import { Frame } from "../components/frame.tsx";
import { Menu } from "../components/rows.tsx";
import { type KeyEvent, makeScreen, type Screen, theApp, useSnapshot } from "../screen.ts";

/** One row of a form. Each choice stands for some options; the first is the default. */
export interface Field<Options> {
  readonly label: string;
  readonly about: string;
  readonly choices: readonly (readonly [name: string, options: Options])[];
}

interface Input {
  readonly title: string;
  readonly fields: readonly Field<unknown>[];
  start(chosen: readonly number[]): Screen | Promise<Screen>;
}

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["←→", "change"],
  ["enter", "start"],
];

const formMachine = setup({
  types: {} as {
    context: Input & { row: number; chosen: number[] };
    events: KeyEvent;
    input: Input;
  },
  actions: {
    move: assign(({ context: { row, fields } }, step: number) => ({
      row: cycled(row, step, fields.length),
    })),
    change: assign(({ context: { row, fields, chosen } }, step: number) => ({
      chosen: chosen.with(row, cycled(chosen[row], step, fields[row].choices.length)),
    })),
    start: sendTo(theApp, ({ context }) => ({
      type: "open",
      replacing: 1,
      make: () => context.start(context.chosen),
    })),
  },
}).createMachine({
  id: "form",
  context: ({ input }) => ({ ...input, row: 0, chosen: input.fields.map(() => 0) }),
  on: {
    "key.up": { actions: { type: "move", params: -1 } },
    "key.down": { actions: { type: "move", params: 1 } },
    "key.left": { actions: { type: "change", params: -1 } },
    "key.right": { actions: { type: "change", params: 1 } },
    "key.space": { actions: { type: "change", params: 1 } },
    "key.enter": { actions: "start" },
  },
});

function Form({ actor }: { actor: ActorRefFrom<typeof formMachine> }): ReactNode {
  const { title, fields, row, chosen } = useSnapshot(actor).context;
  const texts = fields.map(({ label, choices }, index) =>
    `${label.padEnd(14)} ‹ ${choices[chosen[index]][0]} ›`.padEnd(44),
  );
  return (
    <Frame title={title} subtitle="options" keys={KEYS}>
      <Menu texts={texts} selected={row} />
      <Box marginTop={1} marginLeft={2}>
        <Text>{fields[row].about}</Text>
      </Box>
    </Frame>
  );
}

/** Gathers the same options as the command line does, so both start a game by one path. */
export function formScreen<Options extends object>(
  title: string,
  fields: readonly Field<Options>[],
  start: (options: Options) => Screen | Promise<Screen>,
): Screen {
  const optionsOf = (chosen: readonly number[]): Options =>
    Object.assign({}, ...fields.map(({ choices }, row) => choices[chosen[row]][1]));
  const input = { title, fields, start: (chosen: readonly number[]) => start(optionsOf(chosen)) };
  return makeScreen(formMachine, input, Form, { help: KEYS });
}
