import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import PDFDocument from "pdfkit";
import { FREE } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import type { Progress } from "../../../cli/progress.ts";
import { codePoint, quote } from "../../../lib/text.ts";
import type { PrintedSet, Printing } from "../files/kept.ts";
import { picturePath } from "../files/kept-pictures.ts";
import { drawCallersList, drawCard, drawCuts, type Face } from "./draw.ts";
import { layOutPage } from "./page.ts";
import { SMALLEST_READABLE } from "./sheets.ts";

/** The fonts that every PDF reader has lack Greek, Cyrillic and letters such as Ł. */
const FONT = "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf";

const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/u;

/** The font has letters of these scripts, but pdfkit does not put their words in order. */
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

const fontPath = (): string => createRequire(import.meta.url).resolve(FONT);

/** The first text that a PDF cannot hold, and why. */
export function whyUnprintable(
  deck: Deck,
  { title = "", freeText = "" }: Printing,
): string | undefined {
  const font = create(readFileSync(fontPath())) as Font;
  const balls = range(deck.count, 1);
  for (const text of [...balls.map(deck.face), ...balls.flatMap(deck.cluesOf), freeText, title]) {
    const fault = [...text].map((character) => faultOf(character, font)).find(Boolean);
    if (fault) return `${quote(text)} cannot be printed in a PDF: ${fault}.`;
  }
  return undefined;
}

/** The PDF is made a page at a time, as it is read. Entries that come out too small are put in `tiny`. */
export async function* pagesOf(
  { cards, deck, code }: PrintedSet,
  { title = "", freeText = deck.free, paper, perPage }: Printing,
  progress: Progress,
  tiny = new Set<string>(),
): AsyncIterable<Uint8Array> {
  const page = layOutPage(deck, paper, perPage);
  const info = { Title: `${title || "Bingo"}, set ${code}`, Creator: "Parlor" };
  const pdf = new PDFDocument({ autoFirstPage: false, font: fontPath(), info });
  const drain = (): Uint8Array => (pdf.read() as Buffer | null) ?? Buffer.alloc(0);
  const pictures = range(deck.count, 1).map((ball) => picturePath(deck, ball));
  const face: Face = {
    pictures,
    title,
    deck: { ...deck, free: freeText },
    code,
    fitted: new Map(),
  };
  let done = 0;
  for (const onPage of chunks(cards, page.slots.length)) {
    pdf.addPage({ size: page.size, margin: 0 });
    drawCuts(pdf, page);
    for (const [n, card] of onPage.entries()) drawCard(pdf, card, page.slots[n], face);
    done += onPage.length;
    yield drain();
    if (done < cards.length) progress(done, cards.length);
  }
  if (!deck.numbered) drawCallersList(pdf, layOutPage(deck, paper, 1), face);
  pdf.end();
  // A picture with transparency is unpacked in the background, so the end may take a while to come.
  for await (const piece of pdf) yield piece as Buffer;
  for (const [ball, { size }] of face.fitted)
    if (size < SMALLEST_READABLE) tiny.add(ball === FREE ? freeText : deck.face(ball));
}

function faultOf(character: string, font: Font): string | undefined {
  const point = character.codePointAt(0) ?? 0;
  const code = codePoint(character);
  const name = `"${character}" (${code})`;
  if (/\p{Emoji_Presentation}/u.test(character)) return `${name} is an emoji`;
  if (INVISIBLE.test(character)) return `${code} is a control or invisible character`;
  if (RIGHT_TO_LEFT.test(character)) return `${name} is written from right to left`;
  if (character === "\uFFFD") return `${name} stands for a character that was lost`;
  return font.hasGlyphForCodePoint(point) ? undefined : `the font has no ${name}`;
}
