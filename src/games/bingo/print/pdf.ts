import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import PDFDocument from "pdfkit";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import type { Progress } from "../../../cli/progress.ts";
import { Misuse, Problem } from "../../../lib/errors.ts";
import { codePoint, quote } from "../../../lib/text.ts";
import type { PrintedSet, Printing } from "../files/kept.ts";
import { drawCallersList, drawCard, drawCuts } from "./draw.ts";
import { layOutPage } from "./page.ts";

/** The fonts that every PDF reader has lack Greek, Cyrillic and letters such as Ł. */
const FONT = "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf";

const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/u;

/** The font has letters of these scripts, but pdfkit does not put their words in order. */
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

const fontPath = (): string => createRequire(import.meta.url).resolve(FONT);

export function checkPrintable(deck: Deck, printing: Printing): void {
  const font = create(readFileSync(fontPath())) as Font;
  const firstFault = (text: string): string | undefined =>
    [...text].map((character) => faultOf(character, font)).find(Boolean);
  const all = range(deck.count, 1);
  for (const entry of new Set([...all.map(deck.face), ...all.map(deck.call)])) {
    const fault = firstFault(entry);
    if (fault)
      throw new Problem(`${quote(entry)} cannot be printed: ${fault}. Change it in the list.`);
  }
  const fault = firstFault(printing.title ?? "");
  if (fault) throw new Misuse(`The title cannot be printed: ${fault}. Leave it out.`);
}

/** The PDF is made a page at a time, as it is read. Its text must have passed `checkPrintable`. */
export function* pagesOf(
  { cards, deck, code }: PrintedSet,
  { title = "", paper, perPage }: Printing,
  progress: Progress,
): Iterable<Uint8Array> {
  const page = layOutPage(deck, paper, perPage);
  const info = { Title: `${title || "Bingo"}, set ${code}`, Creator: "Parlor" };
  const pdf = new PDFDocument({ autoFirstPage: false, font: fontPath(), info });
  const drain = (): Uint8Array => (pdf.read() as Buffer | null) ?? Buffer.alloc(0);
  const face = { title, deck, code, fitted: new Map() };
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
  while (pdf.readableLength > 0) yield drain();
}

function faultOf(character: string, font: Font): string | undefined {
  const point = character.codePointAt(0) ?? 0;
  const code = codePoint(character);
  const name = `"${character}" (${code})`;
  if (INVISIBLE.test(character)) return `${code} is a control or invisible character`;
  if (RIGHT_TO_LEFT.test(character)) return `${name} is written from right to left`;
  if (character === "\uFFFD") return `${name} stands for a character that was lost`;
  return font.hasGlyphForCodePoint(point) ? undefined : `the font has no ${name}`;
}
