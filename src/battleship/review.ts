import { type Cell, makeCell } from "../../machines/battleship/grid.ts";
import type { Rules, Seat } from "../../machines/battleship/types.ts";
import { sum } from "../../machines/lists.ts";
import type { Played, Review } from "../kit.ts";
import { stepTo } from "../narration.ts";
import { percent } from "../text.ts";
import { chanceAt, likeliest } from "./advice/advise.ts";
import { think } from "./opponent/thinker.ts";
import type { Battleship } from "./parts.ts";
import { NOT_COUNTED, seatName, volleysOf } from "./words.ts";

const COSTLIEST = 3;

/** A person's shot beside the likeliest cell that was open to them. */
interface Appraisal {
  readonly count: number;
  readonly seat: Seat;
  readonly cell: Cell;
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
}

/** Only a finished game is reviewed: before that, a review would be a hint. */
export async function review(moments: readonly Played<Battleship>[]): Promise<Review | undefined> {
  const { value, context } = moments[moments.length - 1].position;
  if (value === "awaitingInput") return undefined;
  if (context.rules.noTouch) {
    return { remarks: new Map(), verdict: [`There is no review. ${NOT_COUNTED}`] };
  }
  const turns: Appraisal[][] = [];
  for (const moment of moments.slice(1)) turns.push(await appraise(moment));
  const remarks = new Map(turns.map((shots) => [shots[0].count, shots.map(remark).join(" ")]));
  return { remarks, verdict: verdictOn(turns.flat(), context.rules) };
}

/** The shots of a salvo are matched, likeliest first, with as many of the likeliest cells. */
async function appraise(moment: Played<Battleship>): Promise<Appraisal[]> {
  const step = stepTo(moment);
  const [{ seat, reports }] = volleysOf(step);
  const earlier = step.before.position.context.shots[seat];
  const tally = await think("countLayouts", earlier);
  const ranked = likeliest(tally, earlier);
  return ranked
    .filter((cell) => reports.some((report) => report.cell === cell))
    .map((cell, rank) => {
      const best = ranked[rank];
      return {
        count: moment.count,
        seat,
        cell,
        chance: chanceAt(tally, cell),
        best,
        bestChance: chanceAt(tally, best),
      };
    });
}

function cost({ chance, bestChance }: Appraisal): number {
  return bestChance - chance;
}

function remark({ cell, chance, best, bestChance }: Appraisal): string {
  const beside =
    percent(chance) === percent(bestChance)
      ? ", as good as any"
      : `; the best, ${makeCell(best)}, had ${percent(bestChance)}`;
  return `${makeCell(cell)} had ${percent(chance)}${beside}.`;
}

function verdictOn(shots: readonly Appraisal[], rules: Rules): string[] {
  const costliest = shots
    .filter((shot) => cost(shot) > 0)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, COSTLIEST);
  if (costliest.length === 0) return ["Every shot was at a likeliest cell."];
  const listing = costliest.map(({ count, seat, cell, chance, bestChance }) => {
    const who = rules.opponent === "two-player" ? ` by ${seatName(rules, seat)}` : "";
    return `turn ${count} ${makeCell(cell)}${who} (${percent(chance)}, best ${percent(bestChance)})`;
  });
  const mean = (of: (shot: Appraisal) => number): string =>
    percent(sum(shots.map(of)) / shots.length);
  return [
    `Costliest shots: ${listing.join(", ")}.`,
    `Mean chance ${mean(({ chance }) => chance)}, best ${mean(({ bestChance }) => bestChance)}.`,
  ];
}
