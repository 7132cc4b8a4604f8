/** Lines to type or paste. They stay beneath the screen that they lead to, so Esc comes back to them. */

import type { ReactNode } from "react";
import { type ActorRefFrom, assign, sendTo, setup } from "xstate";
import { clip, plural, printable } from "../../lib/text.ts";
import { Frame, useBody } from "../components/frame.tsx";
import { Rows } from "../components/rows.tsx";
import { useSnapshot } from "../frames.ts";
import { type KeyEvent, makeScreen, type Screen, theApp } from "../screen.ts";

const LONGEST_TEXT = 1_000_000;

interface Input {
  readonly title: string;
  readonly about: string;
  done(text: string): Screen | Promise<Screen>;
}

const editorMachine = setup({
  types: {} as { context: Input & { text: string }; events: KeyEvent; input: Input },
  guards: {
    types: ({ event }) => event.text !== undefined,
    hasText: ({ context }) => context.text.trim() !== "",
  },
  actions: {
    add: assign(({ context }, more: string) => ({
      text: (context.text + more).slice(0, LONGEST_TEXT),
    })),
    rubOut: assign(({ context }, last: RegExp) => ({ text: context.text.replace(last, "") })),
    finish: sendTo(theApp, ({ context }) => ({
      type: "open",
      make: () => context.done(context.text),
    })),
  },
}).createMachine({
  id: "editor",
  context: ({ input }) => ({ ...input, text: "" }),
  on: {
    "key.*": {
      guard: "types",
      actions: { type: "add", params: ({ event }) => `${event.text}${event.endsLine ? "\n" : ""}` },
    },
    "key.enter": { actions: { type: "add", params: "\n" } },
    "key.tab": { actions: { type: "add", params: "\t" } },
    "key.backspace": { actions: { type: "rubOut", params: /.$/su } },
    "key.ctrl+u": { actions: { type: "rubOut", params: /(?<=^|\n).*\n?$/ } },
    "key.ctrl+d": { guard: "hasText", actions: "finish" },
    // One slip of a finger must not lose a list that has been typed.
    "key.escape": { guard: "hasText", actions: "finish" },
  },
});

function Editor({ actor }: { actor: ActorRefFrom<typeof editorMachine> }): ReactNode {
  const { title, about, text } = useSnapshot(actor).context;
  const { rows, columns } = useBody();
  const lines = `${text}_`.split("\n");
  const shown = lines.slice(-rows).map((line) => printable(line.replaceAll("\t", " → ")));
  return (
    <Frame
      title={title}
      status={plural(text.split("\n").filter(Boolean).length, "line")}
      message={{ text: about, style: "dim" }}
      keys={[
        ["ctrl+d", "done"],
        ["enter", "new line"],
        ["ctrl+u", "clear line"],
      ]}
      lastKeys={
        text.trim()
          ? [["ctrl+c", "quit"]]
          : [
              ["esc", "back"],
              ["ctrl+c", "quit"],
            ]
      }
    >
      <Rows
        rows={shown.map((line, n) =>
          n < shown.length - 1 ? clip(line, columns) : line.slice(-columns),
        )}
      />
    </Frame>
  );
}

export function editorScreen(title: string, about: string, done: Input["done"]): Screen {
  return makeScreen(editorMachine, { title, about, done }, Editor);
}
