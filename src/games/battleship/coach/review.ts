import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, type Grid, makeCell } from "../../../../machines/battleship/grid.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { percent } from "../../../lib/text.ts";
import type { Review, Step } from "../../../match/definition.ts";
import { someLayoutFits } from "../engine/fits.ts";
import type { think } from "../opponent/thinking.ts";
import { sideName, volleysOf } from "../text/events.ts";
import { chanceAt, toldTo } from "./advice.ts";

const COSTLIEST = 3;
/** A shot with this share of the hint's merit is as good as the hint. */
const AS_GOOD = 0.97;

/** A person's shot beside the one that a hint would have given. */
interface Appraisal {
  readonly count: number;
  readonly side: Side;
  readonly cell: Cell;
  readonly chance: number;
  readonly merit: number;
  readonly best: Cell;
  readonly bestChance: number;
}

/** Only a finished game is reviewed: before that, a review would be a hint. */
export async function reviewShots(
  steps: readonly Step<Battleship>[],
  ask: typeof think,
): Promise<Review | undefined> {
  const last = steps[steps.length - 1].after;
  const { status, rules, duel, shots: standing } = last;
  const gameOf = (view: View): number => view.duel?.earlier.length ?? 0;
  const open = status === "playing" ? gameOf(last) : undefined;
  if (open === 0) return undefined;
  const turns: Appraisal[][] = [];
  for (const [count, step] of steps.entries()) {
    if (gameOf(step.after) !== open && isOwnVolley(step))
      turns.push(await appraise(step, count, ask));
  }
  const remarks = new Map(
    turns.map((shots) => [shots[0].count, shots.map((shot) => remark(shot, rules)).join(" ")]),
  );
  // Of a duel, the verdict is on the shots that stand in its latest game.
  const stands = ({ count, cell }: Appraisal): boolean =>
    steps[count].after.shots.some((report) => report.cell === cell && standing.includes(report));
  const judged = turns.flat().filter((shot) => !duel || stands(shot));
  const costliest = judged
    .filter(({ merit }) => merit < AS_GOOD)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, COSTLIEST);
  const landmarks = costliest.map(({ count }) => count).sort((a, b) => a - b);
  return { remarks, verdict: verdictOn(judged, costliest, last), landmarks };
}

/** In a duel it is this side's shots that are judged, for as long as its answers fit some fleet. */
function isOwnVolley(step: Step<Battleship>): boolean {
  const [volley, { duel, rules, shots }] = [volleysOf(step).at(0), step.before];
  return volley !== undefined && (!duel || (volley.side === 0 && someLayoutFits(rules, shots)));
}

/** The shots of a salvo that the hint did not name are matched with those that it did. */
async function appraise(
  step: Step<Battleship>,
  count: number,
  ask: typeof think,
): Promise<Appraisal[]> {
  const [{ side, reports }] = volleysOf(step);
  const advice = await ask("advise", toldTo(step.before, side));
  const passedOver = advice.best.filter((cell) => !wasShot(reports, cell));
  return reports.map(({ cell }) => {
    const best = advice.best.includes(cell) ? cell : (passedOver.shift() ?? cell);
    const [chance, bestChance] = [chanceAt(advice, cell), chanceAt(advice, best)];
    return { count, side, cell, chance, merit: advice.merits[cell], best, bestChance };
  });
}

/** Falling short of a likely hit costs more than falling as far short of a blind guess. */
function cost({ merit, bestChance }: Appraisal): number {
  return (1 - merit) * bestChance;
}

function remark({ cell, chance, merit, best, bestChance }: Appraisal, grid: Grid): string {
  const had = `${makeCell(grid, cell)} had ${percent(chance)}`;
  if (merit >= AS_GOOD) return `${had}, as good as any.`;
  const wasAsLikely = chance >= bestChance || percent(chance) === percent(bestChance);
  const why = wasAsLikely ? " but did more for the hunt" : "";
  return `${had}; the hint, ${makeCell(grid, best)}, had ${percent(bestChance)}${why}.`;
}

function verdictOn(
  shots: readonly Appraisal[],
  costliest: readonly Appraisal[],
  view: View,
): string[] {
  const { rules } = view;
  if (shots.length === 0) return [];
  if (costliest.length === 0) return ["Every shot was as good as the hint's."];
  const listing = costliest.map(({ count, side, cell, chance, bestChance }) => {
    const who = rules.opponent === "two-player" ? ` by ${sideName(view, side)}` : "";
    return `turn ${count} ${makeCell(rules, cell)}${who} (${percent(chance)}, hint ${percent(bestChance)})`;
  });
  const mean = (of: (shot: Appraisal) => number): string =>
    percent(sum(shots.map(of)) / shots.length);
  return [
    `Costliest shots: ${listing.join(", ")}.`,
    `Mean chance ${mean(({ chance }) => chance)}, hint ${mean(({ bestChance }) => bestChance)}.`,
  ];
}
