import { setTimeout as sleep } from "node:timers/promises";
import type { Balls } from "../../../../machines/bingo/card.ts";
import { type OutputOptions, printResult } from "../../../cli/output.ts";
import { type Progress, progressBar } from "../../../cli/progress.ts";
import { plural } from "../../../lib/text.ts";
import { makeFolder } from "../../../storage/files.ts";
import { lock } from "../../../storage/lock.ts";
import { STRIP_TICKETS } from "../cards/deal.ts";
import { keepSet, keptPath, type PrintedSet, setsFolder } from "../cards/kept.ts";
import { makeCsv } from "../cards/reader/csv.ts";
import { checkRequest, dealBatch, type PrintOptions } from "./batch.ts";
import { checkOutputs, type Outputs, outputsFor, type Piece, writeOutputs } from "./outputs.ts";

export interface Printed extends Outputs {
  code: string;
  balls: Balls;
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
  const { code, balls, cards, firstId, lastId, csv, pdf } = printed;
  const made =
    balls === 90
      ? `${plural(cards / STRIP_TICKETS, "strip")} (${plural(cards, "ticket")})`
      : plural(cards, "card");
  printResult(options, printed, () => [
    `Made ${made} in set ${code}, numbered ${firstId} to ${lastId}.`,
    ...[csv, pdf].flatMap((path) => (path ? `Wrote ${path}` : [])),
    `The set is kept. To call a game with it: parlor bingo host ${code}`,
  ]);
}

/** Deals a batch of cards, keeps its set, and only then writes the files to print from. */
export async function printCards(options: PrintOptions, progress: Progress): Promise<Printed> {
  const { force = false } = options;
  checkRequest(options);
  checkOutputs(options, force);
  const wantsPdf = options.pdf !== undefined || options.csv === undefined;
  const printer = wantsPdf ? (await import("./pdf.ts")).pdfPrinter(options) : undefined;

  const { batch, outputs } = await withSetsLocked(() => {
    const { fresh, whole } = dealBatch(options);
    const outputs = outputsFor(options, fresh);
    checkOutputs(outputs, force);
    keepSet(whole);
    return { batch: fresh, outputs };
  });

  const total = batch.cards.length;
  const files: [string, Iterable<Piece>][] = [];
  if (outputs.csv) files.push([outputs.csv, [{ bytes: Buffer.from(makeCsv(batch)), done: 0 }]]);
  if (outputs.pdf && printer) files.push([outputs.pdf, printer(batch)]);
  await writeOutputs(files, force, (done) => {
    if (done > 0 && done < total) progress(done, total);
  });
  progress(total, total);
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

function printedOf({ code, balls, cards }: PrintedSet): Printed {
  const firstId = Number(cards[0].id);
  const lastId = firstId + cards.length - 1;
  return { code, balls, cards: cards.length, firstId, lastId, kept: keptPath(code) };
}
