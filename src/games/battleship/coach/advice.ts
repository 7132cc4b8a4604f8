import type { Rules } from "../../../../machines/battleship/events.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { allAreSunk, hitCount, wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { shotsBy, type View } from "../../../../machines/battleship/view.ts";
import { chunks, clamp, keepingLatest, range, sum } from "../../../../machines/core/lists.ts";
import { figure, percent } from "../../../lib/text.ts";
import { listCells } from "../commands/cells.ts";
import { countLayouts, type Tally } from "../engine/count.ts";
import { hardShots } from "../opponent/hard.ts";
import { aimingSide } from "../text/events.ts";
import { makeGrid, squaresSeen } from "../text/squares.ts";

/** What one shooter has been told. */
export interface Told {
  readonly rules: RuleSet & Partial<Pick<Rules, "salvo" | "opponent">>;
  readonly reports: readonly Report[];
}

/** What advice depends on. Some layout must fit the reports. */
export interface Query extends Told {
  /** The shots to advise, if not just one. */
  readonly due?: number;
}

/** What a side knows as it takes aim: by default, the side that this keyboard fires for. */
export function toldTo(view: View, side = aimingSide(view)): Query {
  return { rules: view.rules, reports: shotsBy(side, view), due: view.due };
}

export interface Advice extends Told, Tally {
  /** The hard level's shots with nothing learned. There are none once all ships are sunk. */
  readonly best: readonly Cell[];
  /** How each cell compares with those by the measure that chose them, from 0 to 1. */
  readonly merits: ArrayLike<number>;
  /** Whether the player may know more than the reports tell. Such advice is never `exact`. */
  readonly ignoresSalvos?: boolean;
}

export const HOW_TO_REPORT = "Report each shot: E5 miss, F6 hit or F7 sunk destroyer.";

/** What a map shows for 100%, which two figures cannot hold. */
export const CERTAIN = "##";

const kept = keepingLatest(
  (rules: Told["rules"], reports: Told["reports"], due: number): Advice => {
    if (allAreSunk(rules, reports))
      return { rules, reports, ...countLayouts(rules, reports), best: [], merits: [] };
    const { cells, tally, merits } = hardShots(rules, reports, due, "advice");
    const advice = { rules, reports, ...tally, best: cells, merits };
    return salvosTellMore(advice) ? { ...advice, exact: false, ignoresSalvos: true } : advice;
  },
);

/** Once a ship could have sunk unannounced, the size of its owner's salvo shows whether it has. */
function salvosTellMore({ rules, reports }: Told): boolean {
  if (!rules.salvo || rules.tell !== "nothing" || rules.opponent === "solo") return false;
  return rules.ships.some(({ length }) => length <= hitCount(reports));
}

/** The same reports always get the same advice. */
export function advise({ rules, reports, due = 1 }: Query): Advice {
  return kept(rules, reports, due);
}

export function chanceAt({ layouts, counts }: Tally, cell: Cell): number {
  return counts[cell] / layouts;
}

/** The cells not yet shot, the likeliest to hold a ship first. */
export function likeliest({ counts, reports }: Advice): Cell[] {
  return range(counts.length)
    .filter((cell) => !wasShot(reports, cell))
    .sort((a, b) => counts[b] - counts[a]);
}

/** A chance in whole percent, with 0 and 100 kept for what is certain. */
export function heatAt(tally: Tally, cell: Cell): number {
  const chance = chanceAt(tally, cell);
  return chance === 0 || chance === 1 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);
}

export function makeHeat(heat: number): string {
  return heat === 100 ? CERTAIN : String(heat);
}

/** An estimate does not claim a decimal that it cannot keep. */
export function tellChance(tally: Tally, cell: Cell): string {
  return percent(chanceAt(tally, cell), tally.exact ? 1 : 0);
}

export function tellLayouts({ exact, layouts, ignoresSalvos }: Advice): string {
  if (ignoresSalvos) return "The chances ignore what the size of a salvo shows about sinkings.";
  if (!exact) return "The chances are estimated, taking all layouts that fit as equally likely.";
  return layouts === 1
    ? "1 layout fits."
    : `${figure(layouts)} layouts fit, taken as equally likely.`;
}

/** The shot to take and, where that is not the likeliest, why. */
export function tellAdvice(advice: Advice): string {
  const { rules, best, exact } = advice;
  if (best.length === 0) return "Every ship is sunk.";
  if (best.length > 1) {
    const hits = sum(best.map((cell) => chanceAt(advice, cell))).toFixed(1);
    return `Best salvo: ${listCells(rules, best)}, for about ${hits} hits.`;
  }
  const [top] = likeliest(advice);
  const chance = tellChance(advice, best[0]);
  // Eight, eleven, eighteen and the eighties begin with a vowel.
  const article = /^(?:8|11|18)/.test(chance) ? "an" : "a";
  const shot = `Best shot: ${makeCell(rules, best[0])}, with ${exact ? article : "an estimated"} ${chance} chance of a hit.`;
  if (tellChance(advice, top) === chance) return shot;
  return `${shot} ${makeCell(rules, top)} has ${tellChance(advice, top)}, but does less for the rest of the hunt.`;
}

export function makeHeatMap(advice: Advice): string[] {
  const { rules, reports } = advice;
  const texts = squaresSeen(rules, reports).map(({ glyph }, cell) =>
    wasShot(reports, cell) ? glyph : makeHeat(heatAt(advice, cell)),
  );
  const key = texts.includes(CERTAIN) ? `, with ${CERTAIN} for 100` : "";
  return [
    `The chance of a ship, in percent${key}:`,
    ...makeGrid(rules, texts),
    tellLayouts(advice),
  ];
}

export function adviceJson({ rules, exact, layouts, best, counts }: Advice): object {
  const cells = best.map((cell) => makeCell(rules, cell));
  const rows = chunks(Array.from(counts), rules.columns);
  return {
    layouts: exact ? layouts : undefined,
    best: cells.at(0) ?? null,
    salvo: cells.length > 1 ? cells : undefined,
    counts: exact ? rows : undefined,
    chances: rows.map((row) => row.map((count) => count / layouts)),
    exact,
  };
}
