import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import PDFDocument from "pdfkit";
import { chunks } from "../../../../machines/core/lists.ts";
import type { PrintedSet } from "../cards/sets.ts";
import type { PrintOptions } from "./batch.ts";
import { drawCard, drawCuts } from "./draw.ts";
import type { Piece } from "./outputs.ts";
import { layOutPage } from "./page.ts";
import { checkTitle } from "./title.ts";

/** The fonts that every PDF reader has lack Greek, Cyrillic and letters such as Ł. */
const FONT = "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf";

export type Printer = (batch: PrintedSet) => Iterable<Piece>;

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
