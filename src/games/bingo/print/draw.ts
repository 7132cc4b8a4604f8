import { type Card, FREE, LAYOUTS, LETTERS, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import { sum } from "../../../../machines/core/lists.ts";
import type { PrintedSet } from "../cards/kept.ts";
import { type Area, cut, inset, type Page } from "./page.ts";

type Pdf = PDFKit.PDFDocument;

/** Room for the scissors, on every side of a card. */
const PADDING = 10;

/** The height of the font's capitals and digits, as a share of its size. */
const CAP_HEIGHT = 0.73;

/** How far a square may stretch to fill its card: its width over its height. */
const NARROWEST = 0.9;
const WIDEST = 2;

const SHADE = "#e6e6e6";
const CUT_LINE = "#999999";

/** What the cards of a batch have in common. */
interface Face extends Pick<PrintedSet, "balls" | "code"> {
  readonly title: string;
}

/** Dashed lines along the top and the left of every slot that has a neighbour there. */
export function drawCuts(pdf: Pdf, { slots }: Page): void {
  const [corner] = slots;
  if (slots.length === 1) return;
  for (const { x, y, width, height } of slots) {
    if (x > corner.x) pdf.moveTo(x, y).lineTo(x, y + height);
    if (y > corner.y) pdf.moveTo(x, y).lineTo(x + width, y);
  }
  pdf.lineWidth(0.5).dash(4, { space: 4 }).stroke(CUT_LINE).undash();
}

export function drawCard(pdf: Pdf, card: Card, slot: Area, face: Face): void {
  const draw = face.balls === MAX_NUMBER ? drawSquareCard : drawTicket;
  draw(pdf, card, inset(slot, PADDING, PADDING), face);
}

/** From the top: the title, the letters, the squares, then the card's number and set. */
function drawSquareCard(pdf: Pdf, card: Card, room: Area, face: Face): void {
  const shares = [face.title ? 0.7 : 0, 0.7, LAYOUTS[MAX_NUMBER].height, 0.55];
  const [title, letters, grid, foot] = stack(room, LETTERS.length, shares);
  write(pdf, face.title, title, title.height * 0.6);
  shade(pdf, [letters]);
  for (const [n, box] of cut(letters, LETTERS.length, 1).entries()) {
    write(pdf, LETTERS[n], box, box.height * 0.8);
  }
  rule(pdf, letters, 1, 1);
  drawSquares(pdf, card, grid, face);
  const size = Math.min(foot.height * 0.65, foot.width / 18);
  write(pdf, `Card ${card.id}`, foot, size, 0);
  write(pdf, `Set ${face.code}`, foot, size, 1);
}

/** Six tickets must share a page, so the title shares a line with the number and the set. */
function drawTicket(pdf: Pdf, card: Card, room: Area, face: Face): void {
  const { width, height } = LAYOUTS[90];
  const [head, grid] = stack(room, width, [0.5, height]);
  const size = Math.min(head.height * 0.8, head.width / 40);
  write(pdf, `Ticket ${card.id}`, head, size, 0);
  write(pdf, face.title, inset(head, head.width * 0.22, 0), head.height * 0.7);
  write(pdf, `Set ${face.code}`, head, size, 1);
  drawSquares(pdf, card, grid, face);
}

function drawSquares(pdf: Pdf, { squares }: Card, grid: Area, { balls }: Face): void {
  const { width, height } = LAYOUTS[balls];
  const boxes = cut(grid, width, height);
  const size = Math.min(boxes[0].width * 0.55, boxes[0].height * 0.75);
  shade(
    pdf,
    boxes.filter((_, at) => squares[at] === FREE),
  );
  for (const [at, number] of squares.entries()) {
    if (number !== FREE) write(pdf, String(number), boxes[at], size);
    else if (balls === MAX_NUMBER) write(pdf, "FREE", boxes[at], size / 2);
  }
  rule(pdf, grid, width, height);
}

/** One line of text, shrunk to fit its box. `align` runs from 0, the left, to 1, the right. */
function write(pdf: Pdf, text: string, box: Area, largest: number, align = 0.5): void {
  if (!text) return;
  // pdfkit keeps the layout of every word unless it is given features. Long ids would pile up.
  const features = /\d{4}$/.test(text) ? [] : undefined;
  const widthAtOne = pdf.fontSize(1).widthOfString(text, { features });
  const size = Math.min(largest, box.width / widthAtOne);
  const x = box.x + (box.width - widthAtOne * size) * align;
  const y = box.y + (box.height + size * CAP_HEIGHT) / 2;
  pdf.fontSize(size).text(text, x, y, { features, lineBreak: false, baseline: "alphabetic" });
}

function shade(pdf: Pdf, boxes: readonly Area[]): void {
  if (boxes.length === 0) return;
  for (const { x, y, width, height } of boxes) pdf.rect(x, y, width, height);
  pdf.fill(SHADE).fillColor("black");
}

function rule(pdf: Pdf, box: Area, across: number, down: number): void {
  for (const { x, y, width, height } of [...cut(box, across, 1), ...cut(box, 1, down)]) {
    pdf.rect(x, y, width, height);
  }
  pdf.lineWidth(1).stroke("black");
}

/** Bands down the middle of `room`, their heights in `shares` of the largest square that fits. */
function stack(room: Area, across: number, shares: readonly number[]): Area[] {
  const unit = Math.min(room.height / sum(shares), room.width / across / NARROWEST);
  const width = Math.min(room.width, unit * across * WIDEST);
  const whole = inset(room, (room.width - width) / 2, (room.height - unit * sum(shares)) / 2);
  return shares.map((share, n) => ({
    ...whole,
    y: whole.y + unit * sum(shares.slice(0, n)),
    height: unit * share,
  }));
}
