import { accessSync, constants, existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { attempt, Misuse, Problem } from "../../../lib/errors.ts";
import { printable } from "../../../lib/text.ts";
import { WholeFile } from "../../../storage/whole-file.ts";
import { type PrintedSet, setsFolder } from "../files/kept.ts";

export interface Outputs {
  csv?: string;
  pdf?: string;
  html?: string;
}

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export function namesAFile({ csv, pdf, html }: Outputs): boolean {
  return (csv ?? pdf ?? html) !== undefined;
}

/** The files asked for, or if none is, a CSV and one `toPrint` under the set's code. */
export function outputsFor(
  options: Outputs & { reprint?: string },
  { code, cards }: PrintedSet,
  toPrint: "pdf" | "html",
): Outputs {
  const { csv, pdf, html, reprint } = options;
  if (namesAFile(options)) return { csv, pdf, html };
  if (reprint)
    return {
      [toPrint]: `bingo-${code}-${cards[0].id}-to-${cards[cards.length - 1].id}.${toPrint}`,
    };
  // A later batch needs a name of its own, since the first one's files are likely still there.
  const name = cards[0].id === "1" ? `bingo-${code}` : `bingo-${code}-from-${cards[0].id}`;
  return { csv: `${name}.csv`, [toPrint]: `${name}.${toPrint}` };
}

/** Refuses files that cannot or must not be written. */
export function checkOutputs({ csv, pdf, html }: Outputs, force: boolean): void {
  const places = [csv, pdf, html].flatMap((path) =>
    path === undefined ? [] : checkOutput(path, force),
  );
  // Letter case does not tell two names apart on Windows or macOS.
  if (new Set(places.map((place) => place.toLowerCase())).size < places.length) {
    throw new Misuse("Two of --csv, --pdf and --html name the same file. Give each its own.");
  }
}

/** No file takes its name until all are written, so a failure leaves none behind. */
export async function writeOutputs(
  contents: readonly [path: string, pieces: Pieces][],
  force: boolean,
): Promise<void> {
  const files: WholeFile[] = [];
  try {
    for (const [path, pieces] of contents) {
      const file = new WholeFile(path);
      files.push(file);
      for await (const piece of pieces) {
        file.append(piece);
        // Ctrl+C is heard only between turns of the event loop.
        await nextTurn();
      }
    }
    for (const file of files) file.publish(force);
  } finally {
    for (const file of files) file.dispose();
  }
}

/** Returns where the file will really be, with links among its folders followed. */
function checkOutput(path: string, force: boolean): string {
  const name = printable(path);
  if (/(?:^|[\\/])$/.test(path)) throw new Misuse(`"${name}" is not the name of a file.`);
  return attempt(`write ${name}`, () => {
    const folder = realpathSync(dirname(path));
    accessSync(folder, constants.W_OK);
    if (existsSync(setsFolder()) && folder === realpathSync(setsFolder())) {
      throw new Misuse(`${name} is among the sets that Parlor keeps. Use another folder.`);
    }
    if (existsSync(path) && !statSync(path).isFile()) {
      throw new Problem(`${name} is a folder or a device. Name a file.`);
    }
    if (!force && lstatSync(path, { throwIfNoEntry: false })) {
      throw new Problem(
        `${name} already exists. Choose another name, or use --force to replace it.`,
      );
    }
    return join(folder, basename(path));
  });
}
