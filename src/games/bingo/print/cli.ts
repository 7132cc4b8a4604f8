import { setTimeout as sleep } from "node:timers/promises";
import { DECK_75 } from "../../../../machines/bingo/deck.ts";
import { type OutputOptions, printResult } from "../../../cli/output.ts";
import { type Progress, progressBar } from "../../../cli/progress.ts";
import { figure, plural, quote } from "../../../lib/text.ts";
import { makeFolder } from "../../../storage/files.ts";
import { lock } from "../../../storage/lock.ts";
import { STRIP_TICKETS } from "../deal.ts";
import { makeCardFile } from "../files/cards/csv.ts";
import { keepSet, keptPath, labelOf, type PrintedSet, setsFolder } from "../files/kept.ts";
import { namedDeck } from "../setup.ts";
import { withAnswer } from "../text/cards.ts";
import { checkRequest, dealBatch, type PrintOptions } from "./batch.ts";
import { checkOutputs, type Outputs, outputsFor, writeOutputs } from "./outputs.ts";

export interface Printed extends Outputs {
  code: string;
  /** For word cards, the count of words. */
  balls: number;
  size?: number;
  firstEntry?: string;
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
  const printed = await printCards(options, progressBar("cards", options));
  printResult(options, printed, () => tellPrinted(printed, options.reprint !== undefined));
}

export function tellPrinted(
  { code, balls, size, firstEntry, cards, firstId, lastId, csv, pdf }: Printed,
  again: boolean,
): string[] {
  const inStrips = balls === 90 && !size;
  const count = plural(cards, inStrips ? "ticket" : "card");
  const made = inStrips && !again ? `${plural(cards / STRIP_TICKETS, "strip")} (${count})` : count;
  return [
    `${again ? "Reprinted" : "Made"} ${made} in set ${code}, numbered ${firstId}${lastId > firstId ? ` to ${lastId}` : ""}.`,
    ...(firstEntry && !again
      ? [
          `The list has ${figure(balls)} entries. The first is ${quote(firstEntry)}: if that is a heading, delete it.`,
        ]
      : []),
    ...[csv, pdf].flatMap((path) => (path ? `Wrote ${path}` : [])),
    `The set is kept. To call a game with it: parlor bingo host ${code}`,
  ];
}

/** Deals a batch of cards, keeps its set, and only then writes the files to print from. */
export async function printCards(options: PrintOptions, progress: Progress): Promise<Printed> {
  const { force = false } = options;
  const deck = (await namedDeck(options)) ?? DECK_75;
  checkRequest(options, deck);
  checkOutputs(options, force);
  const wantsPdf = options.pdf !== undefined || options.csv === undefined;
  const pdf = wantsPdf ? await import("./pdf.ts") : undefined;
  pdf?.checkPrintable(deck, options);

  const { batch, outputs, printing } = await withSetsLocked(() => {
    const { fresh, whole } = dealBatch(options, deck);
    const outputs = outputsFor(options, fresh);
    checkOutputs(outputs, force);
    // A later batch looks like the first, unless it is asked not to.
    const printing = { ...labelOf(fresh.code), ...options };
    pdf?.checkPrintable(fresh.deck, printing);
    if (whole) keepSet(whole, printing);
    return { batch: fresh, outputs, printing };
  });

  const files: [string, Iterable<string | Uint8Array>][] = [];
  if (outputs.csv) files.push([outputs.csv, [makeCardFile(batch)]]);
  if (outputs.pdf && pdf) files.push([outputs.pdf, pdf.pagesOf(batch, printing, progress)]);
  await writeOutputs(files, force);
  progress(batch.cards.length, batch.cards.length);
  return { ...printedOf(batch), ...outputs };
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
    firstEntry: size && withAnswer(1, deck),
    cards: cards.length,
    firstId,
    lastId,
    kept: keptPath(code),
  };
}
