import type { ReactNode } from "react";
import { inMiddle, wrapText } from "../columns.ts";
import { largestFigures } from "../figures.ts";
import type { Size } from "../size.ts";
import type { Style } from "../theme.ts";
import { Rows, type Span } from "./rows.tsx";

interface Props {
  readonly text: string;
  readonly style: Style;
  readonly room: Size;
  /** The width in pixels to leave room for, so that every ball has the same size. */
  readonly pixels?: number;
  /** Whether the text is also written out under its figures, since a few pixels make I and l alike. */
  readonly captioned?: boolean;
}

/** Text on a coloured ground, in large figures if they can spell it. */
export function Placard({ text, style, room, pixels, captioned }: Props): ReactNode {
  const caption = captioned ? wrapText(text, { columns: room.columns - 4, rows: 1 }) : [];
  const inner = { columns: room.columns - 4, rows: room.rows - caption.length };
  const large = largestFigures(text, inner, pixels);
  const lines = large ? [...large, ...caption] : wrapText(text, { ...inner, rows: room.rows });
  const columns = Math.max(...lines.map((line) => line.length), large ? 0 : inner.columns >> 1) + 4;
  const margin = lines.length + 2 <= room.rows ? [""] : [];
  const rows = [...margin, ...lines, ...margin].map((line): Span[] => [
    [inMiddle(line, large ? columns : room.columns), style],
  ]);
  return <Rows rows={rows} />;
}
