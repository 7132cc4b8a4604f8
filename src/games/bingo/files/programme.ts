import type { Deck } from "../../../../machines/bingo/deck.ts";
import { MAX_GAMES } from "../../../../machines/bingo/events.ts";
import { type Goal, MAX_STAGES } from "../../../../machines/bingo/goal.ts";
import { Misuse, Problem } from "../../../lib/errors.ts";
import type { FileKind } from "../../../storage/files.ts";
import { readText } from "../../../storage/text-file.ts";
import { parseGoals } from "../goals/names.ts";
import type { Programme } from "../text/programme.ts";
import { Flaw } from "./cards/cell.ts";
import { parseTable, type TableRow, textIn } from "./spreadsheet.ts";

const MAX_CELL_LENGTH = 100;

const PROGRAMME_FILE: FileKind = { noun: "a programme", megabytes: 1 };
const HEADINGS = [/^(?:game|round)/i, /^(?:goal|pattern)/i, /^prize/i];

/** A whole number as a spreadsheet may save it: 1.0, 1.00 or 1,0. */
const POINT_ZERO = /^(\d+)[.,]0+$/;
const FRACTION = /^\d+[.,]0*[1-9]/;

export function readProgramme(path: string, deck: Deck): Programme {
  return parseTable(readText(path, PROGRAMME_FILE), path, (rows) => {
    const columnsIn = ({ cells }: TableRow): number[] =>
      HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(cell)));
    const at = rows.findIndex((row) =>
      row.cells.some((cell) => /^(?:goal|pattern)s?:?$/i.test(cell)),
    );
    const columns = at < 0 ? [0, 1, 2] : columnsIn(rows[at]);
    const games = new Map<string, { name: string; goals: Goal[] }>();
    const stages = rows.slice(at + 1);
    // Beside 7.30, 7.00 is a time and keeps its zeros.
    const hasFractions = stages.some(({ cells }) => FRACTION.test(cells[columns[0]] ?? ""));
    let name = "";
    for (const { line, cells } of stages) {
      const [game, goal, prize] = columns.map((n) => textIn(cells[n] ?? "", line, MAX_CELL_LENGTH));
      const written = hasFractions ? game : game.replace(POINT_ZERO, "$1");
      // A spreadsheet saves a merged cell once, and leaves the rows below it empty.
      name = written || (columns[0] < 0 || !name ? String(games.size + 1) : name);
      const planned = games.get(name.toLowerCase()) ?? { name, goals: [] };
      const goals = goalsIn(goal, line, deck);
      planned.goals.push(
        ...goals.with(-1, { ...goals[goals.length - 1], prize: prize || undefined }),
      );
      games.set(name.toLowerCase(), planned);
      if (planned.goals.length > MAX_STAGES)
        throw new Flaw(line, `a game has at most ${MAX_STAGES} stages`);
      if (games.size > MAX_GAMES)
        throw new Flaw(line, `there are over ${MAX_GAMES} games, the limit`);
    }
    if (games.size === 0)
      throw new Flaw(1, "no game was found. Give the columns game, goal and prize");
    return [...games.values()];
  });
}

function goalsIn(text: string, line: number, deck: Deck): Goal[] {
  if (!text)
    throw new Flaw(line, "this row has no goal. A programme has the columns game, goal and prize");
  try {
    return parseGoals(text, deck);
  } catch (error) {
    if (!(error instanceof Misuse || error instanceof Problem)) throw error;
    throw new Flaw(line, error.message.replace(/\.$/, ""));
  }
}
