import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import PDFDocument from "pdfkit";
import { chunks } from "../../../../machines/core/lists.ts";
import { Misuse } from "../../../lib/errors.ts";
import type { PrintedSet } from "../cards/kept.ts";
import type { PrintOptions } from "./batch.ts";
import { drawCard, drawCuts } from "./draw.ts";
import type { Piece } from "./outputs.ts";
import { layOutPage } from "./page.ts";

/** The fonts that every PDF reader has lack Greek, Cyrillic and letters such as Ł. */
const FONT = "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf";

/** Past this, a title that is shrunk to fit the smallest card is too small to read. */
const MAX_TITLE_LENGTH = 80;

const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/u;

/** The font has letters of these scripts, but pdfkit does not put their words in order. */
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

type Printer = (batch: PrintedSet) => Iterable<Piece>;

/** Checks the title at once. The printer then makes a PDF a page at a time, as it is read. */
export function pdfPrinter({ title: text = "", paper, perPage }: PrintOptions): Printer {
  const font = createRequire(import.meta.url).resolve(FONT);
  const title = checkTitle(text, create(readFileSync(font)) as Font);

  return function* ({ cards, balls, code }) {
    const page = layOutPage(balls, paper, perPage);
    const info = { Title: `${title || "Bingo"}, set ${code}`, Creator: "Parlor" };
    const pdf = new PDFDocument({ autoFirstPage: false, font, info });
    const drain = (): Uint8Array => (pdf.read() as Buffer | null) ?? Buffer.alloc(0);
    let done = 0;
    for (const onPage of chunks(cards, page.slots.length)) {
      pdf.addPage({ size: page.size, margin: 0 });
      drawCuts(pdf, page);
      for (const [n, card] of onPage.entries()) {
        drawCard(pdf, card, page.slots[n], { title, balls, code });
      }
      done += onPage.length;
      yield { bytes: drain(), done };
    }
    pdf.end();
    while (pdf.readableLength > 0) yield { bytes: drain(), done };
  };
}

/** The title as it will be printed. One that would not come out right is refused. */
function checkTitle(text: string, font: Font): string {
  // The font draws an accented letter better than a letter and an accent.
  const title = text.normalize().trim();
  const characters = [...title];
  if (characters.length > MAX_TITLE_LENGTH) {
    throw new Misuse(`The title is over ${MAX_TITLE_LENGTH} characters, the limit. Shorten it.`);
  }
  for (const character of characters) {
    const fault = faultOf(character, font);
    if (fault) throw new Misuse(`The title cannot be printed: ${fault}. Leave it out.`);
  }
  return title;
}

function faultOf(character: string, font: Font): string | undefined {
  const point = character.codePointAt(0) ?? 0;
  const code = `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
  const name = `"${character}" (${code})`;
  if (INVISIBLE.test(character)) return `${code} is a control or invisible character`;
  if (RIGHT_TO_LEFT.test(character)) return `${name} is written from right to left`;
  if (character === "\uFFFD") return `${name} stands for a character that was lost`;
  return font.hasGlyphForCodePoint(point) ? undefined : `the font has no ${name}`;
}
