import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, not, sendTo, setup } from "xstate";
import { cycled } from "../../../machines/core/lists.ts";
import type { Hint } from "../../dialogue/commands.ts";
import { printable } from "../../lib/text.ts";
import { Frame } from "../components/frame.tsx";
import { Menu } from "../components/rows.tsx";
import { useSnapshot } from "../frames.ts";
import { type KeyEvent, makeScreen, type Screen, theApp } from "../screen.ts";

/** One row of a form. Each choice stands for some options, and the first is the default. */
export type Field<Options> = { readonly label: string; readonly about: string } & (
  | { readonly choices: readonly (readonly [name: string, options: Options])[]; typed?: never }
  | { readonly choices?: never; typed(text: string): Options }
);

/** The index of a field's choice, or the text that has been typed in it. */
type Answer = number | string;

interface Input {
  readonly title: string;
  readonly fields: readonly Field<unknown>[];
  start(answers: readonly Answer[]): Screen | Promise<Screen>;
  preview?(answers: readonly Answer[]): readonly string[];
}

const LONGEST_TEXT = 1000;
const VALUE_WIDTH = 36;

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["←→", "change"],
  ["enter", "start"],
];

const formMachine = setup({
  types: {} as {
    context: Input & { row: number; answers: Answer[] };
    events: KeyEvent;
    input: Input;
  },
  guards: {
    types: ({ context, event }) => !!context.fields[context.row].typed && event.text !== undefined,
    isChoice: ({ context }) => !context.fields[context.row].typed,
  },
  actions: {
    move: assign(({ context: { row, fields } }, step: number) => ({
      row: cycled(row, step, fields.length),
    })),
    change: assign(({ context: { row, fields, answers } }, step: number) => ({
      answers: answers.with(
        row,
        cycled(Number(answers[row]), step, fields[row].choices?.length ?? 1),
      ),
    })),
    type: assign(({ context: { row, answers }, event }) => {
      const text =
        event.text === undefined
          ? [...`${answers[row]}`].slice(0, -1).join("")
          : `${answers[row]}${event.text}`;
      return { answers: answers.with(row, text.slice(0, LONGEST_TEXT)) };
    }),
    clear: assign({ answers: ({ context: { row, answers } }) => answers.with(row, "") }),
    start: sendTo(theApp, ({ context }) => ({
      type: "open",
      replacing: 1,
      make: () => context.start(context.answers),
    })),
  },
}).createMachine({
  id: "form",
  context: ({ input }) => ({
    ...input,
    row: 0,
    answers: input.fields.map(({ typed }) => (typed ? "" : 0)),
  }),
  on: {
    "key.*": { guard: "types", actions: "type" },
    "key.backspace": { guard: not("isChoice"), actions: "type" },
    "key.ctrl+u": { guard: not("isChoice"), actions: "clear" },
    "key.up": { actions: { type: "move", params: -1 } },
    "key.down": { actions: { type: "move", params: 1 } },
    "key.tab": { actions: { type: "move", params: 1 } },
    "key.left": { guard: "isChoice", actions: { type: "change", params: -1 } },
    "key.right": { guard: "isChoice", actions: { type: "change", params: 1 } },
    "key.space": { guard: "isChoice", actions: { type: "change", params: 1 } },
    "key.enter": { actions: "start" },
  },
});

function Form({ actor }: { actor: ActorRefFrom<typeof formMachine> }): ReactNode {
  const { title, fields, row, answers, preview } = useSnapshot(actor).context;
  const texts = fields.map(({ label, choices }, index) => {
    const typed = `  ${printable(`${answers[index]}`).slice(4 - VALUE_WIDTH)}${index === row ? "_" : ""}`;
    const value = choices ? `‹ ${choices[Number(answers[index])][0]} ›` : typed;
    return `${label.padEnd(14)} ${(value.trim() ? value : "  none").padEnd(VALUE_WIDTH)}`;
  });
  const typing = fields[row].typed !== undefined;
  return (
    <Frame
      title={title}
      subtitle="options"
      keys={typing ? KEYS.toSpliced(1, 1) : KEYS}
      lastKeys={
        typing
          ? [
              ["esc", "back"],
              ["ctrl+c", "quit"],
            ]
          : undefined
      }
    >
      <Menu texts={texts} selected={row} />
      <Box marginTop={1} marginLeft={2} flexDirection="column" rowGap={1}>
        <Text dimColor={!!preview}>{fields[row].about}</Text>
        {preview && <Text>{preview(answers).map(printable).join("\n")}</Text>}
      </Box>
    </Frame>
  );
}

/** Gathers the same options as the command line does, so both start a game by one path. A `preview` says what they come to, as they are changed. */
export function formScreen<Options extends object>(
  title: string,
  fields: readonly Field<Options>[],
  start: (options: Options) => Screen | Promise<Screen>,
  preview?: (options: Options) => readonly string[],
): Screen {
  const optionsOf = ({ choices, typed }: Field<Options>, answer: Answer): Options | undefined => {
    // A file that is dragged onto a terminal may come in quotation marks.
    const text = `${answer}`.trim().replace(/^(["'])(.*)\1$/, "$2");
    if (choices) return choices[Number(answer)][1];
    return text ? typed(text) : undefined;
  };
  const chosen = (answers: readonly Answer[]): Options =>
    Object.assign({}, ...fields.map((field, row) => optionsOf(field, answers[row])));
  const input: Input = {
    title,
    fields,
    start: (answers) => start(chosen(answers)),
    preview: preview && ((answers) => preview(chosen(answers))),
  };
  return makeScreen(formMachine, input, Form, { help: KEYS });
}
