import { type OutputOptions, printResult } from "../terminal/output.ts";
import { progressBar } from "../terminal/progress.ts";
import { plural } from "../text.ts";
import { type PrintOptions, printCards } from "./print/command.ts";
import { STRIP_TICKETS } from "./strip.ts";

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
