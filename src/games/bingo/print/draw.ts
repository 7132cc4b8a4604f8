import { type Card, FREE } from "../../../../machines/bingo/card.ts";
import { BOARD_WIDTH, DECK_90, LETTERS } from "../../../../machines/bingo/deck.ts";
import { chunks, sum } from "../../../../machines/core/lists.ts";
import type { PrintedSet } from "../files/kept.ts";
import { type Fitted, fitPhrase, type Pdf, write, writeFitted } from "./lettering.ts";
import { type Area, cut, inset, type Page } from "./page.ts";
import { callersList } from "./sheets.ts";

/** Room for the scissors, on every side of a card. */
const PADDING = 10;

/** How far a square may stretch to fill its card: its width over its height. */
const NARROWEST = 0.9;
const WIDEST = 2;

const LIST_ROWS = 34;
/** Past this many characters a call needs the whole width of the page. */
const LONG_CALL = 90;
/** Of a square's height. */
const CAPTION_SHARE = 0.22;

const SHADE = "#e6e6e6";
const CUT_LINE = "#999999";

/** What the cards of a batch have in common. */
export interface Face extends Pick<PrintedSet, "deck" | "code"> {
  readonly title: string;
  readonly pictures: readonly (string | undefined)[];
  /** How each word was fitted to a square. They are all of a size, so that is worked out once. */
  readonly fitted: Map<number, Fitted>;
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
  const draw = face.deck.saved === 90 ? drawTicket : drawSquareCard;
  draw(pdf, card, inset(slot, PADDING, PADDING), face);
}

/** From the top: the title, the letters, the squares, then the card's number and set. */
function drawSquareCard(pdf: Pdf, card: Card, room: Area, face: Face): void {
  const shares = [face.title ? 0.7 : 0, 0.7, BOARD_WIDTH, 0.55];
  const [title, letters, grid, foot] = stack(room, BOARD_WIDTH, shares);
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

/** Every call in order, with a box to tick and any answer, on as many pages as it takes. */
export function drawCallersList(pdf: Pdf, { size, slots }: Page, face: Face): void {
  const room = inset(slots[0], 2 * PADDING, 2 * PADDING);
  const calls = callersList(face.deck);
  const usual = face.deck.hasClues ? 2 : 3;
  const isLong = calls.some(({ text }) => text.length > LONG_CALL);
  const [across, most] = isLong ? [1, LIST_ROWS / 2] : [usual, LIST_ROWS];
  for (const onPage of chunks(calls, across * most)) {
    pdf.addPage({ size, margin: 0 });
    const [head, , ...rows] = cut(room, 1, most + 2);
    write(pdf, `Caller's list: ${face.title || "Bingo"}, set ${face.code}`, head, 16, 0);
    const down = Math.ceil(onPage.length / across);
    for (const [n, call] of onPage.entries()) {
      const { x, y, width, height } = cut(rows[n % down], across, 1)[Math.floor(n / down)];
      const picture = face.pictures[call.ball - 1];
      const indent = picture ? 18 + height : 14;
      const box = inset({ x: x + indent, y, width: width - indent - 6, height }, 0, isLong ? 3 : 0);
      if (picture)
        drawPicture(pdf, picture, { x: x + 14, y: y + 1, width: height, height: height - 2 });
      pdf
        .rect(x, y + height / 2 - 4, 8, 8)
        .lineWidth(0.5)
        .stroke("black");
      writeFitted(pdf, fitPhrase(pdf, call.text, box, 11), box, 0);
    }
  }
}

/** Six tickets must share a page, so the title shares a line with the number and the set. */
function drawTicket(pdf: Pdf, card: Card, room: Area, face: Face): void {
  const { width, height } = DECK_90;
  const [head, grid] = stack(room, width, [0.5, height]);
  const size = Math.min(head.height * 0.8, head.width / 40);
  write(pdf, `Ticket ${card.id}`, head, size, 0);
  write(pdf, face.title, inset(head, head.width * 0.22, 0), head.height * 0.7);
  write(pdf, `Set ${face.code}`, head, size, 1);
  drawSquares(pdf, card, grid, face);
}

function drawSquares(
  pdf: Pdf,
  { squares }: Card,
  grid: Area,
  { deck, fitted, pictures }: Face,
): void {
  const { width, height } = deck;
  const boxes = cut(grid, width, height);
  const size = Math.min(boxes[0].width * 0.55, boxes[0].height * 0.75);
  shade(
    pdf,
    boxes.filter((_, at) => squares[at] === FREE),
  );
  for (const [at, number] of squares.entries()) {
    if (number === FREE && deck.hasBlanks) continue;
    if (number !== FREE && deck.numbered) {
      write(pdf, String(number), boxes[at], size);
      continue;
    }
    const picture = number === FREE ? undefined : pictures[number - 1];
    const whole = inset(boxes[at], 3, 3);
    const caption = deck.list?.captions ? whole.height * CAPTION_SHARE : 0;
    if (picture) drawPicture(pdf, picture, { ...whole, height: whole.height - caption });
    const box = picture
      ? { ...whole, y: whole.y + whole.height - caption, height: caption }
      : whole;
    if (box.height === 0) continue;
    const text = number === FREE ? deck.free : deck.face(number);
    const fit =
      fitted.get(number) ?? fitPhrase(pdf, text, box, size * (number === FREE ? 0.5 : 0.55));
    fitted.set(number, fit);
    writeFitted(pdf, fit, box);
  }
  rule(pdf, grid, width, height);
}

/** Given a path, pdfkit stores a picture once however often it is drawn. */
function drawPicture(pdf: Pdf, path: string, { x, y, width, height }: Area): void {
  pdf.image(path, x, y, { fit: [width, height], align: "center", valign: "center" });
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
