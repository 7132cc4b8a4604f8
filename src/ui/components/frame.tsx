import { Box, Text } from "ink";
import { createContext, type ReactNode, useContext } from "react";
import type { Hint } from "../../dialogue/commands.ts";
import { fold, printable } from "../../lib/text.ts";
import { type Body, bodyOf, type Size, USUAL } from "../size.ts";
import type { Style } from "../theme.ts";
import { Rows, type Span } from "./rows.tsx";

interface Around {
  readonly size: Size;
  /** A problem to show in place of the screen's own message. */
  readonly notice?: Message;
  /** The keys that leave a screen which has no prompt. */
  readonly leaving: readonly Hint[];
}

/** What the app tells every screen. */
export const Surroundings = createContext<Around>({ size: USUAL, leaving: [] });

export function useBody(): Body {
  return bodyOf(useContext(Surroundings).size);
}

export interface Message {
  readonly text: string;
  readonly style?: Style;
}

export interface Heading {
  readonly title: string;
  readonly subtitle?: string;
  readonly status?: string;
}

export interface FrameProps extends Heading {
  readonly children: ReactNode;
  readonly message?: Message;
  /** What stands between the message and the keys: a prompt, or a timeline. */
  readonly foot?: ReactNode;
  /** Something tall that stands to the left of the heading, the body and the message. */
  readonly aside?: { readonly columns: number; readonly node: ReactNode };
  readonly keys: readonly Hint[];
  /** The keys that end the line, if not Esc and `q`. */
  readonly lastKeys?: readonly Hint[];
}

/** What every screen has: a heading, a body, a message, and the keys that work now. */
export function Frame(props: FrameProps): ReactNode {
  const {
    title,
    subtitle = "",
    status = "",
    children,
    message,
    foot,
    aside,
    keys,
    lastKeys,
  } = props;
  const { size, notice, leaving } = useContext(Surroundings);
  const { left, top, columns } = bodyOf(size);
  const { text, style }: Message = notice ?? message ?? { text: "" };
  const main = (
    <>
      <Box height={top} flexShrink={0} columnGap={2}>
        <Box flexGrow={1}>
          <Text wrap="truncate">
            <Text bold>{title}</Text>
            {`  ${printable(subtitle)}`}
          </Text>
        </Box>
        <Box flexShrink={0}>
          <Text>{printable(status)}</Text>
        </Box>
      </Box>
      <Box flexGrow={1} flexBasis={0} overflowY="hidden" flexDirection="column">
        <Box flexShrink={0} flexDirection="column">
          {children}
        </Box>
      </Box>
      <Rows
        rows={fold(printable(text), columns - (aside?.columns ?? 0)).map((row) => [
          [row || " ", style],
        ])}
      />
    </>
  );
  return (
    <Box flexDirection="column" height={size.rows} paddingX={left}>
      {aside ? (
        <Box flexGrow={1}>
          <Box width={aside.columns} flexShrink={0}>
            {aside.node}
          </Box>
          <Box width={columns - aside.columns} flexDirection="column">
            {main}
          </Box>
        </Box>
      ) : (
        main
      )}
      {foot}
      <Rows rows={[keyRow([...keys, ...(lastKeys ?? leaving)], columns)]} />
    </Box>
  );
}

/** As many keys as fit. The first are the screen's own, and the last two always stay. */
function keyRow(keys: readonly Hint[], columns: number): Span[] {
  const plain = keys.map((hint) => hint.join(" "));
  const gap = ["   ", "  "].find((space) => plain.join(space).length <= columns);
  if (!gap && keys.length > 2) return keyRow(keys.toSpliced(-3, 1), columns);
  return keys.flatMap(([key, effect], index): Span[] => [
    [key, "bold"],
    [` ${effect}${index < keys.length - 1 ? (gap ?? " ") : ""}`],
  ]);
}

export const HELP_AND_QUIT: readonly Hint[] = [
  ["h", "help"],
  ["q", "quit"],
];
