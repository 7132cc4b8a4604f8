import { Box, Text } from "ink";
import { createContext, type ReactNode, useContext } from "react";
import type { Hint } from "../kit.ts";
import { fold, printable } from "../text.ts";
import { type Size, USUAL } from "./screen.ts";
import { paint, type Style } from "./theme.ts";

/** What the stage gives to every frame. */
export const Surroundings = createContext<{ size: Size; notice?: string }>({ size: USUAL });

export interface Message {
  readonly text: string;
  readonly style?: Style;
}

/** What a screen shows above its message, prompt and keys. */
export interface Picture {
  readonly title: string;
  readonly subtitle?: string;
  readonly status?: string;
  readonly body: ReactNode;
}

interface FrameProps extends Picture {
  readonly message?: Message;
  /** The rows between the message and the keys: a prompt, or a timeline. */
  readonly foot?: readonly string[];
  readonly keys: readonly Hint[];
}

export interface Body extends Size {
  readonly left: number;
  readonly top: number;
}

const MARGIN = 1;
const KEY_GAP = "   ";

/**
 * Where the body lies in a frame with two rows of message and one of `foot`. A short window gives
 * up blank rows.
 */
export function bodyOf({ columns, rows }: Size): Body {
  const roomy = rows >= USUAL.rows;
  return {
    left: MARGIN,
    top: roomy ? 2 : 1,
    columns: columns - 2 * MARGIN,
    rows: rows - (roomy ? 6 : 5),
  };
}

export function Frame({
  title,
  subtitle,
  status,
  body,
  message,
  foot = [],
  keys,
}: FrameProps): ReactNode {
  const { size, notice } = useContext(Surroundings);
  const { top, columns } = bodyOf(size);
  const { text, style }: Message = notice
    ? { text: notice, style: "bad" }
    : (message ?? { text: "" });
  const said = fold(printable(text), columns).map((row) => paint(row, style));
  return (
    <Box flexDirection="column" height={size.rows} paddingX={MARGIN}>
      <Box height={top} flexShrink={0} columnGap={2}>
        <Box flexGrow={1}>
          <Text wrap="truncate">{`${paint(title, "bold")}  ${printable(subtitle ?? "")}`}</Text>
        </Box>
        <Box flexShrink={0}>
          <Text>{printable(status ?? "")}</Text>
        </Box>
      </Box>
      <Box flexGrow={1} flexBasis={0} overflowY="hidden" flexDirection="column">
        <Box flexShrink={0} flexDirection="column">
          {body}
        </Box>
      </Box>
      <Rows rows={[...said, ...foot, keyLine(keys, columns)]} />
    </Box>
  );
}

/** Ready-made rows. Each is a text of its own, since Ink remembers every text that it measures. */
export function Rows({ rows, width }: { rows: readonly string[]; width?: number }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {rows.map((row, index) => (
        <Text key={index} wrap="truncate">
          {row || " "}
        </Text>
      ))}
    </Box>
  );
}

/** As many keys as fit. The first are the screen's own, and the last two always stay. */
function keyLine(keys: readonly Hint[], columns: number): string {
  const plain = keys.map((hint) => hint.join(" "));
  const gap = [KEY_GAP, KEY_GAP.slice(1)].find((space) => plain.join(space).length <= columns);
  if (!gap && keys.length > 2) return keyLine(keys.toSpliced(-3, 1), columns);
  return keys.map(([key, effect]) => `${paint(key, "bold")} ${effect}`).join(gap);
}
