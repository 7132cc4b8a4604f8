import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL = { width: 9, height: 18 };
const PADDING = 12;

/** A terminal's own colours: its ground, its text, and the first 8 of its 256. */
const THEMES = {
  dark: {
    paper: "#1b1d23",
    ink: "#dcdfe4",
    dim: "#868c98",
    named: "#1b1d23 #e8555f #6cc070 #d9b84a #61afef #c678dd #56b6c2 #dcdfe4",
  },
  light: {
    paper: "#ffffff",
    ink: "#1b1d23",
    dim: "#8a8f99",
    named: "#000000 #c91b00 #128a2c #e2c53d #0225c7 #b530b1 #0f8c94 #c7c7c7",
  },
};

type Theme = (typeof THEMES)["dark"];

/** Past the named colours come a cube of 6 × 6 × 6, and then 24 greys. */
function colourAt(index: number, { named }: Theme): string {
  if (index === 11) return "#fff04d";
  if (index < 16) return named.split(" ")[index % 8];
  const cube = [36, 6, 1]
    .map((step) => Math.floor((index - 16) / step) % 6)
    .map((level) => level && 55 + 40 * level);
  const channels = index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232));
  return `#${Buffer.from(channels).toString("hex")}`;
}

/**
 * The share of a cell that a block character fills, from its top. Fonts leave seams between them.
 */
const BLOCKS: Record<string, [top: number, height: number]> = {
  "█": [0, 1],
  "▀": [0, 0.5],
  "▄": [0.5, 0.5],
};

function coloursOf(cell: IBufferCell, theme: Theme): { ink: string; paper: string } {
  const plain = cell.isDim() ? theme.dim : theme.ink;
  const ink = cell.isFgPalette() ? colourAt(cell.getFgColor(), theme) : plain;
  const paper = cell.isBgPalette() ? colourAt(cell.getBgColor(), theme) : theme.paper;
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function makeRow(terminal: Terminal, row: number, theme: Theme): string {
  const y = row * CELL.height;
  const shapes: string[] = [];
  const texts = new Map<string, { xs: number[]; chars: string }>();
  for (let column = 0; column < terminal.cols; column++) {
    const cell = terminal.buffer.active.getLine(row)?.getCell(column) as IBufferCell;
    const { ink, paper } = coloursOf(cell, theme);
    const [x, char] = [column * CELL.width, cell.getChars().trim()];
    const fill = (colour: string, [top, height] = [0, 1]): number =>
      shapes.push(
        `<path fill="${colour}" d="M${x} ${y + top * CELL.height}h${CELL.width}v${height * CELL.height}H${x}"/>`,
      );
    if (paper !== theme.paper) fill(paper);
    if (BLOCKS[char]) fill(ink, BLOCKS[char]);
    else if (char) {
      const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
      const run = texts.get(style) ?? { xs: [], chars: "" };
      texts.set(style, { xs: [...run.xs, x], chars: run.chars + char });
    }
  }
  const spans = [...texts].map(([style, { xs, chars }]) => {
    const glyphs = [...chars].map(
      (char, n) =>
        `<tspan x="${xs[n]}">${/[<&]/.test(char) ? `&#${char.charCodeAt(0)};` : char}</tspan>`,
    );
    return `<text y="${y + 14}" ${style}>${glyphs.join("")}</text>`;
  });
  return [...shapes, ...spans].join("");
}

export function makeSvg(terminal: Terminal, ground: keyof typeof THEMES = "dark"): string {
  const theme = THEMES[ground];
  const [width, height] = [
    terminal.cols * CELL.width + 2 * PADDING,
    (terminal.rows - 1) * CELL.height + 2 * PADDING,
  ];
  const rows = Array.from({ length: terminal.rows - 1 }, (_, row) => makeRow(terminal, row, theme));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" rx="8" fill="${theme.paper}"/>`,
    `<g transform="translate(${PADDING} ${PADDING})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">`,
    ...rows.filter(Boolean),
    "</g></svg>\n",
  ].join("\n");
}
