import { winnerKey } from "../../../../machines/bingo/state.ts";
import { allResults, type View } from "../../../../machines/bingo/view.ts";
import { type OutputOptions, printResult } from "../../../cli/output.ts";
import { Problem } from "../../../lib/errors.ts";
import { printable } from "../../../lib/text.ts";
import { load } from "../../../match/load.ts";
import { viewerOf } from "../../../match/narration.ts";
import { summarize } from "../../../match/summarize.ts";
import { findSave, nameOf } from "../../../storage/folder.ts";
import { readSave } from "../../../storage/format.ts";
import { listings } from "../../../storage/summaries.ts";
import { definition } from "../definition.ts";
import { escapeCell } from "../files/cards/csv.ts";
import { tellWinners } from "../text/results.ts";
import { checkOutputs, writeOutputs } from "./outputs.ts";

export interface WinnersOptions extends OutputOptions {
  readonly csv?: string;
  readonly force?: boolean;
}

const HEADER = ["round", "goal", "prize", "card", "name", "call"] as const;

type Winner = Record<(typeof HEADER)[number], string | number | null>;

function winnersOf(view: View): Winner[] {
  return allResults(view).flatMap(({ round, goal, winners }) =>
    [...winners.values()].map(({ card, wonAt }) => ({
      round,
      goal: goal.name,
      prize: goal.prize ?? null,
      card: card.id,
      name: view.names.get(winnerKey(round, card.id)) ?? null,
      call: wonAt,
    })),
  );
}

/** Excel reads a file as UTF-8 only if it starts with a byte-order mark. */
function makeWinnersCsv(winners: readonly Winner[]): string {
  const rows = winners.map((winner) =>
    HEADER.map((column) => escapeCell(String(winner[column] ?? ""))),
  );
  const text = [HEADER, ...rows].map((row) => `${row}\n`).join("");
  return /^\p{ASCII}*$/u.test(text) ? text : `\uFEFF${text}`;
}

/** How a saved evening stands; by default the latest. */
export async function eveningOf(game?: string): Promise<View & { readonly name: string }> {
  const path = game === undefined ? await latestEvening() : findSave(game);
  const save = readSave(path);
  if (save.game !== definition.name)
    throw new Problem(`${printable(path)} is not a game of Bingo.`);
  const { history } = await load(definition, save);
  return { ...viewerOf(definition, {})(history.now.position), name: nameOf(path) };
}

async function latestEvening(): Promise<string> {
  for await (const listing of listings((save) => summarize(definition, save), {
    only: definition.name,
    elsewhere: true,
  })) {
    if (listing.status !== "damaged" && !listing.contest) return listing.path;
  }
  throw new Problem("No evening has been hosted yet, so there are no winners.");
}

export async function printWinners(options: WinnersOptions, game?: string): Promise<void> {
  const { csv, force = false } = options;
  checkOutputs({ csv }, force);
  const view = await eveningOf(game);
  const winners = winnersOf(view);
  if (csv) await writeOutputs([[csv, [makeWinnersCsv(winners)]]], force);
  printResult(options, winners, () => [
    `From ${view.name}.`,
    ...tellWinners(view),
    ...(csv ? [`Wrote ${csv}`] : []),
  ]);
}
