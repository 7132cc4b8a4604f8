import { Box, Text } from "ink";
import { memo, type ReactNode } from "react";
import { clamp } from "../../../machines/core/lists.ts";
import { STYLES, type Style } from "../theme.ts";

/** A run of text in one style. */
export type Span = readonly [text: string, style?: Style];

/** A row of a list or of a dense grid. */
export type Row = string | readonly Span[];

export function Rows({ rows, width }: { rows: readonly Row[]; width?: number }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {rows.map((row, index) => (
        <RowText key={index} text={painted(row)} />
      ))}
    </Box>
  );
}

/**
 * A grid of short cells, given column by column. Ink reads each different line only once in a
 * frame, so where cells repeat this is quicker than rows, which all differ.
 */
export function Columns({ columns }: { columns: readonly (readonly Span[])[] }): ReactNode {
  return (
    <Box flexShrink={0}>
      {columns.map((cells, index) => (
        <RowText key={index} text={cells.map((cell) => painted([cell])).join("\n")} />
      ))}
    </Box>
  );
}

/** Most rows are the same from one frame to the next, and then Ink need not measure them again. */
const RowText = memo(
  ({ text }: { text: string }): ReactNode => <Text wrap="truncate">{text || " "}</Text>,
);

/**
 * Ink would apply the style of a nested `Text` afresh in every frame. Its work also grows with each
 * change of style, so neighbours of one style are painted together.
 */
function painted(row: Row): string {
  if (typeof row === "string") return row;
  const runs: [string, Style?][] = [];
  for (const [text, style] of row) {
    const last = runs.at(-1);
    if (last && last[1] === style) last[0] += text;
    else runs.push([text, style]);
  }
  return runs.map(([text, style]) => (style ? STYLES[style](text) : text)).join("");
}

/** A row of a menu. The pointer shows the choice where there is no colour. */
export function menuRow(text: string, selected: boolean): Span {
  return selected ? [`› ${text} `, "selected"] : [`  ${text} `];
}

interface MenuProps {
  readonly texts: readonly string[];
  readonly selected: number;
  readonly height?: number;
  readonly width?: number;
}

/** A long menu scrolls to keep the selected row in view. */
export function Menu({ texts, selected, height = texts.length, width }: MenuProps): ReactNode {
  const first = clamp(selected - (height >> 1), 0, Math.max(0, texts.length - height));
  const shown = texts.slice(first, first + height);
  return (
    <Rows rows={shown.map((text, n) => [menuRow(text, first + n === selected)])} width={width} />
  );
}
