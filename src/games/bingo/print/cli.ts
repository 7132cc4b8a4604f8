import { setTimeout as sleep } from "node:timers/promises";
import { FREE } from "../../../../machines/bingo/card.ts";
import { DECK_75, type Deck } from "../../../../machines/bingo/deck.ts";
import { blackout } from "../../../../machines/bingo/goal.ts";
import { type OutputOptions, print, printResult } from "../../../cli/output.ts";
import { type Progress, progressBar } from "../../../cli/progress.ts";
import { Problem } from "../../../lib/errors.ts";
import { plural } from "../../../lib/text.ts";
import { makeFolder } from "../../../storage/files.ts";
import { lock } from "../../../storage/lock.ts";
import { STRIP_TICKETS } from "../deal.ts";
import { makeCardFile } from "../files/cards/csv.ts";
import {
  keepSet,
  keptPath,
  labelOf,
  type PrintedSet,
  type Printing,
  setsFolder,
} from "../files/kept.ts";
import { keepPictures } from "../files/kept-pictures.ts";
import { type Brought, namedDeck } from "../setup.ts";
import { tellCertainTies } from "../text/list.ts";
import { checkRequest, dealBatch, type PrintOptions } from "./batch.ts";
import { checkSheetSize, makeSheets } from "./html.ts";
import {
  checkOutputs,
  namesAFile,
  type Outputs,
  outputsFor,
  type Pieces,
  writeOutputs,
} from "./outputs.ts";
import { tellTiny } from "./sheets.ts";

export interface Printed extends Outputs {
  code: string;
  /** For word cards, the count of words. */
  balls: number;
  size?: number;
  /** What to know before printing. */
  notes?: string[];
  /** Cards or tickets in this batch. */
  cards: number;
  firstId: number;
  lastId: number;
  /** The file that holds the whole set. */
  kept: string;
}

const LOCK_RETRY_MS = 25;

/** `parlor bingo cards`. */
export async function makeCards(options: PrintOptions & OutputOptions): Promise<void> {
  const named = await namedDeck(options);
  if (!options.json) print(named.reading ?? []);
  const printed = await printCards(options, progressBar("cards", options), named);
  printResult(options, printed, () => tellPrinted(printed, options.reprint !== undefined));
}

export function tellPrinted(
  { code, balls, size, notes = [], cards, firstId, lastId, csv, pdf, html }: Printed,
  again: boolean,
): string[] {
  const inStrips = balls === 90 && !size;
  const count = plural(cards, inStrips ? "ticket" : "card");
  const made = inStrips && !again ? `${plural(cards / STRIP_TICKETS, "strip")} (${count})` : count;
  return [
    `${again ? "Reprinted" : "Made"} ${made} in set ${code}, numbered ${firstId}${lastId > firstId ? ` to ${lastId}` : ""}.`,
    ...notes,
    ...[csv, pdf, html].flatMap((path) => (path ? `Wrote ${path}` : [])),
    `The set is kept. To call a game with it: parlor bingo host ${code}`,
  ];
}

/** Deals a batch of cards, keeps its set, and only then writes the files to print from. */
export async function printCards(
  options: PrintOptions,
  progress: Progress,
  named?: Brought,
): Promise<Printed> {
  const { force = false } = options;
  const { deck = DECK_75, pictures } = named ?? (await namedDeck(options));
  checkRequest(options, deck);
  checkOutputs(options, force);
  const pdf =
    options.pdf !== undefined || !namesAFile(options) ? await import("./pdf.ts") : undefined;

  const whyNoPdf = (kind: Deck, printing: Printing): string | undefined => {
    const lack = pdf?.whyUnprintable(kind, printing);
    if (!lack || options.pdf === undefined) return lack;
    throw new Problem(`${lack} Give --html FILE in place of --pdf, and print that from a browser.`);
  };
  whyNoPdf(deck, options);

  const { batch, outputs, printing, lack } = await withSetsLocked(() => {
    const { fresh, whole } = dealBatch(options, deck);
    // A later batch looks like the first, unless it is asked not to.
    const printing = { ...labelOf(fresh.code), ...options };
    const lack = whyNoPdf(fresh.deck, printing);
    const outputs = outputsFor(options, fresh, lack ? "html" : "pdf");
    checkOutputs(outputs, force);
    if (outputs.html) checkSheetSize(fresh);
    keepPictures(pictures);
    if (whole) keepSet(whole, printing);
    return { batch: fresh, outputs, printing, lack };
  });

  const tiny = new Set<string>();
  const files: [string, Pieces][] = [];
  if (outputs.csv) files.push([outputs.csv, [makeCardFile(batch)]]);
  if (outputs.pdf && pdf) files.push([outputs.pdf, pdf.pagesOf(batch, printing, progress, tiny)]);
  if (outputs.html) files.push([outputs.html, [makeSheets(batch, printing)]]);
  await writeOutputs(files, force);
  progress(batch.cards.length, batch.cards.length);
  const notes = [
    ...(lack
      ? [`${lack} So there is a page to open and print from a browser, in place of a PDF.`]
      : []),
    ...(tiny.size > 0 ? [tellTiny([...tiny])] : []),
    ...tellCertainTies([blackout(batch.deck)], batch.deck, batch.cards[0].squares.includes(FREE)),
  ];
  return { ...printedOf(batch), ...outputs, notes: notes.length > 0 ? notes : undefined };
}

/** One run at a time reads and replaces a kept set. */
async function withSetsLocked<T>(work: () => T): Promise<T> {
  makeFolder(setsFolder());
  const unlock = await lock(setsFolder());
  if (!unlock) return sleep(LOCK_RETRY_MS).then(() => withSetsLocked(work));
  try {
    return work();
  } finally {
    unlock();
  }
}

function printedOf({ code, deck, cards }: PrintedSet): Printed {
  const [firstId, lastId] = [Number(cards[0].id), Number(cards[cards.length - 1].id)];
  const size = deck.list?.size;
  return {
    code,
    balls: deck.count,
    size,

    cards: cards.length,
    firstId,
    lastId,
    kept: keptPath(code),
  };
}
