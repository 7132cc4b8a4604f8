import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { waitForLockSync } from "fs-native-extensions";
import type { Balls } from "../../../machines/bingo/card.ts";
import { attempt } from "../../errors.ts";
import { withFile } from "../../files.ts";
import { makeCsv } from "../card-files/csv.ts";
import { keepSet, keptPath, type PrintedSet, setsFolder } from "../card-files/sets.ts";
import { makeFolder, WholeFile } from "../card-files/whole-file.ts";
import { dealBatch } from "./batch.ts";
import type { PrintOptions } from "./options.ts";
import { checkOutputs, type Outputs, outputsFor } from "./outputs.ts";

export type { PrintOptions };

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

/** Told how many of the batch's cards are written. */
type Progress = (done: number, total: number) => void;

/** Deals a batch of cards, keeps its set, and only then writes the files to print from. */
export async function printCards(options: PrintOptions, progress: Progress): Promise<Printed> {
  checkOutputs(options, options);
  const wantsPdf = options.pdf !== undefined || options.csv === undefined;
  const printer = wantsPdf ? (await import("./pdf.ts")).pdfPrinter(options) : undefined;

  const { batch, outputs } = withSetsLocked(() => {
    const { fresh, whole } = dealBatch(options);
    const outputs = outputsFor(options, fresh);
    checkOutputs(outputs, options);
    keepSet(whole);
    return { batch: fresh, outputs };
  });

  const total = batch.cards.length;
  const files: WholeFile[] = [];
  const begin = (path: string): WholeFile => files[files.push(new WholeFile(path)) - 1];
  try {
    if (outputs.csv) begin(outputs.csv).append(makeCsv(batch));
    if (outputs.pdf && printer) {
      const file = begin(outputs.pdf);
      for (const { bytes, done } of printer(batch)) {
        file.append(bytes);
        if (done < total) progress(done, total);
        // Ctrl+C is heard only between turns of the event loop.
        await nextTurn();
      }
    }
    for (const file of files) file.publish(options.force ?? false);
  } finally {
    for (const file of files) file.dispose();
  }
  progress(total, total);
  return { ...summary(batch), ...outputs };
}

/** One run at a time reads and replaces a kept set. The system frees a killed run's lock. */
function withSetsLocked<T>(work: () => T): T {
  makeFolder(setsFolder());
  return attempt("lock the printed sets", () =>
    withFile(join(setsFolder(), ".lock"), "a+", (descriptor) => {
      waitForLockSync(descriptor);
      return work();
    }),
  );
}

function summary({ code, balls, cards }: PrintedSet): Printed {
  const firstId = Number(cards[0].id);
  const lastId = firstId + cards.length - 1;
  return { code, balls, cards: cards.length, firstId, lastId, kept: keptPath(code) };
}
