import type { Rules } from "../../../../machines/battleship/events.ts";
import { type Cell, makeCell } from "../../../../machines/battleship/grid.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { shotsBy } from "../../../../machines/battleship/view.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { percent } from "../../../lib/text.ts";
import type { Review, Step } from "../../../match/definition.ts";
import { NOT_COUNTED, sideName, volleysOf } from "../messages.ts";
import type { think } from "../thinking.ts";
import { chanceAt, likeliest } from "./advice.ts";

const COSTLIEST = 3;

/** A person's shot beside the likeliest cell that was open to them. */
interface Appraisal {
  readonly count: number;
  readonly side: Side;
  readonly cell: Cell;
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
}

/** Only a finished game is reviewed: before that, a review would be a hint. */
export async function reviewShots(
  steps: readonly Step<Battleship>[],
  ask: typeof think,
): Promise<Review | undefined> {
  const { status, rules } = steps[steps.length - 1].after;
  if (status === "playing") return undefined;
  if (rules.noTouch) return { remarks: new Map(), verdict: [`There is no review. ${NOT_COUNTED}`] };
  const turns: Appraisal[][] = [];
  for (const step of steps.slice(1)) turns.push(await appraise(step, turns.length + 1, ask));
  const remarks = new Map(turns.map((shots) => [shots[0].count, shots.map(remark).join(" ")]));
  return { remarks, verdict: verdictOn(turns.flat(), rules) };
}

/** The shots of a salvo are matched, likeliest first, with as many of the likeliest cells. */
async function appraise(
  step: Step<Battleship>,
  count: number,
  ask: typeof think,
): Promise<Appraisal[]> {
  const [{ side, reports }] = volleysOf(step);
  const earlier = shotsBy(side, step.before);
  const tally = await ask("count", earlier);
  const ranked = likeliest(tally, earlier);
  return ranked
    .filter((cell) => reports.some((report) => report.cell === cell))
    .map((cell, rank) => {
      const best = ranked[rank];
      return {
        count,
        side,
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
  const listing = costliest.map(({ count, side, cell, chance, bestChance }) => {
    const who = rules.opponent === "two-player" ? ` by ${sideName(rules, side)}` : "";
    return `turn ${count} ${makeCell(cell)}${who} (${percent(chance)}, best ${percent(bestChance)})`;
  });
  const mean = (of: (shot: Appraisal) => number): string =>
    percent(sum(shots.map(of)) / shots.length);
  return [
    `Costliest shots: ${listing.join(", ")}.`,
    `Mean chance ${mean(({ chance }) => chance)}, best ${mean(({ bestChance }) => bestChance)}.`,
  ];
}
