import type { ReactNode } from "react";
import { type ActorRefFrom, assign, sendTo, setup } from "xstate";
import { clamp, keepingLatest } from "../../../machines/core/lists.ts";
import { fold, printable } from "../../lib/text.ts";
import { Frame, useBody } from "../components/frame.tsx";
import { Rows } from "../components/rows.tsx";
import { useSnapshot } from "../frames.ts";
import { type KeyEvent, makeScreen, type Screen, theApp } from "../screen.ts";
import { bodyOf, type Size, USUAL } from "../size.ts";
import { scrollStep } from "../terminal/keys.ts";

const WIDEST = 120;

interface Context {
  readonly title: string;
  readonly lines: readonly string[];
  /** Whether a character that closes the pages goes on to a prompt beneath, to be typed. */
  readonly overPrompt: boolean;
  readonly first: number;
}

const folded = keepingLatest((lines: readonly string[], columns: number) =>
  lines.flatMap((line) => fold(printable(line), columns, "  ")),
);

/** Pages have no prompt and no message, so their text takes those rows too. */
function pageOf(body: Size): number {
  return body.rows + 2;
}

const pagesMachine = setup({
  types: {} as { context: Context; events: KeyEvent; input: Omit<Context, "first"> },
  guards: {
    scrolls: ({ event }) => scrollStep(event, 1) !== 0,
    typesAhead: ({ context, event }) =>
      context.overPrompt && !!event.text && !["space", "q"].includes(event.name),
    isNotQuit: ({ event }) => event.name !== "q",
  },
  actions: {
    scroll: assign(({ context, event }) => {
      const body = bodyOf(event.frame);
      const last = Math.max(0, folded(context.lines, body.columns).length - pageOf(body));
      return { first: clamp(context.first + scrollStep(event, pageOf(body)), 0, last) };
    }),
  },
}).createMachine({
  id: "pages",
  context: ({ input }) => ({ ...input, first: 0 }),
  on: {
    "key.*": [
      { guard: "scrolls", actions: "scroll" },
      {
        guard: "typesAhead",
        actions: sendTo(theApp, ({ event }) => ({ type: "back", send: event })),
      },
      { guard: "isNotQuit", actions: sendTo(theApp, { type: "back" }) },
    ],
  },
});

function Pages({ actor }: { actor: ActorRefFrom<typeof pagesMachine> }): ReactNode {
  const { title, lines, first } = useSnapshot(actor).context;
  const body = useBody();
  const rows = folded(lines, body.columns);
  const shown = rows.slice(first, first + pageOf(body));
  const scrolls = shown.length < rows.length;
  return (
    <Frame
      title={title}
      status={scrolls ? `${first + 1}–${first + shown.length} of ${rows.length}` : ""}
      keys={scrolls ? [["↑↓", "scroll"]] : []}
    >
      <Rows rows={shown} />
    </Frame>
  );
}

/** Text to read and put away: help, statistics, a log. Any key that does not scroll closes it. */
export function pagesScreen(title: string, lines: readonly string[], overPrompt = false): Screen {
  const widest = lines.reduce((width, { length }) => Math.max(width, length + 2), USUAL.columns);
  const size = { columns: Math.min(widest, WIDEST), rows: Math.max(USUAL.rows, lines.length + 4) };
  return makeScreen(pagesMachine, { title, lines, overPrompt }, Pages, { extent: () => size });
}
