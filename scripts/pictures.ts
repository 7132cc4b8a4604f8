import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { IBufferCell, Terminal } from "@xterm/headless";
import { parlor, scratchFolder } from "../test/support/program.ts";
import { onScreen } from "../test/support/terminal.ts";

const CELL = { width: 9, height: 18 };
const PADDING = 12;
const PAPER = "#1b1d23";
const INK = "#dcdfe4";
const DIM_INK = "#868c98";
const PALETTE = ["#1b1d23", "#e8555f", "#6cc070", "#f0cf5a", "#61afef", "#c678dd", "#56b6c2", INK];

/**
 * The share of a cell that a block character fills, from its top. Fonts leave seams between them.
 */
const BLOCKS: Record<string, [top: number, height: number]> = {
  "█": [0, 1],
  "▀": [0, 0.5],
  "▄": [0.5, 0.5],
};

function coloursOf(cell: IBufferCell): { ink: string; paper: string } {
  const plain = cell.isDim() ? DIM_INK : INK;
  const ink = cell.isFgPalette() ? PALETTE[cell.getFgColor() % 8] : plain;
  const paper = cell.isBgPalette() ? PALETTE[cell.getBgColor() % 8] : PAPER;
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function makeRow(terminal: Terminal, row: number): string {
  const y = row * CELL.height;
  const shapes: string[] = [];
  const texts = new Map<string, { xs: number[]; chars: string }>();
  for (let column = 0; column < terminal.cols; column++) {
    const cell = terminal.buffer.active.getLine(row)?.getCell(column) as IBufferCell;
    const { ink, paper } = coloursOf(cell);
    const [x, char] = [column * CELL.width, cell.getChars().trim()];
    const fill = (colour: string, [top, height] = [0, 1]): number =>
      shapes.push(
        `<path fill="${colour}" d="M${x} ${y + top * CELL.height}h${CELL.width}v${height * CELL.height}H${x}"/>`,
      );
    if (paper !== PAPER) fill(paper);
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

function makeSvg(terminal: Terminal): string {
  const [width, height] = [
    terminal.cols * CELL.width + 2 * PADDING,
    (terminal.rows - 1) * CELL.height + 2 * PADDING,
  ];
  const rows = Array.from({ length: terminal.rows - 1 }, (_, row) => makeRow(terminal, row));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>`,
    `<g transform="translate(${PADDING} ${PADDING})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">`,
    ...rows.filter(Boolean),
    "</g></svg>\n",
  ].join("\n");
}

async function picture(
  name: string,
  command: string,
  steps: [keys: string, shows: string | RegExp][],
): Promise<void> {
  const game = onScreen(command);
  await game.until("quit");
  for (const [keys, shows] of steps) {
    game.type(keys);
    await game.until(shows);
  }
  writeFileSync(`docs/pictures/${name}.svg`, makeSvg(game.emulator));
  game.pty.kill();
  await game.exited;
}

process.env.PARLOR_HOME = scratchFolder();
mkdirSync("docs/pictures", { recursive: true });
const draws = (count: number): string => " ".repeat(count);
const cards = `${process.env.PARLOR_HOME}/cards.csv`;
parlor(`bingo cards --count 120 --seed 1 --csv ${cards}`);

await picture("bingo", "bingo --seed 12", [[draws(44), "44 calls"]]);
await picture("cards", "bingo --seed 4 --cards 6 --free --goal line,2-lines,blackout", [
  [draws(19), "19 calls"],
]);
await picture("host", `bingo host ${cards} --seed 2 --goal kite`, [[draws(23), "23 calls"]]);
await picture("battleship", "battleship --seed 5", [
  ["\r", "Your turn"],
  [["e5", "f6", "d4", "g7", "c7", "h3", "b2", "i9", "e8", "hint", ""].join("\r"), "Best shot"],
]);
rmSync(process.env.PARLOR_HOME, { recursive: true });
