import { afloat, type Report, wasShot } from "../../../../machines/battleship/fleet.ts";
import { CELLS, type Cell, makeCell, SIZE } from "../../../../machines/battleship/grid.ts";
import { chunks } from "../../../../machines/core/lists.ts";
import { randomStream } from "../../../lib/random.ts";
import { figure, percent } from "../../../lib/text.ts";
import { countLayouts, type Tally } from "../engine/count.ts";
import { glyphsOf, makeGrid } from "../glyphs.ts";
import { hardShot } from "../opponent/hard.ts";

export interface Advice extends Tally {
  /** The hard level's shot with nothing learned. There is none once all ships are sunk. */
  readonly best?: Cell;
}

export const ASSUMPTION = "This assumes all layouts that fit are equally likely.";

/** The same reports always get the same advice. Some layout must fit them. */
export function advise(reports: readonly Report[]): Advice {
  if (afloat(reports) === 0) return countLayouts(reports);
  const { cell, tally } = hardShot(reports, randomStream("advice", `shot ${reports.length}`));
  return { ...tally, best: cell };
}

export function chanceAt({ layouts, counts }: Tally, cell: Cell): number {
  return counts[cell] / layouts;
}

/** The cells not yet shot, the likeliest to hold a ship first. */
export function likeliest({ counts }: Tally, reports: readonly Report[]): Cell[] {
  return CELLS.filter((cell) => !wasShot(reports, cell)).sort((a, b) => counts[b] - counts[a]);
}

/** A chance in two figures: 1 to 99, with 0 kept for "no ship can be here". */
export function heatAt(tally: Tally, cell: Cell): number {
  return tally.counts[cell] === 0
    ? 0
    : Math.min(99, Math.max(1, Math.round(chanceAt(tally, cell) * 100)));
}

export function tellLayouts(layouts: number): string {
  return layouts === 1 ? "1 layout fits" : `${figure(layouts)} layouts fit`;
}

export const HOW_TO_REPORT = "Report each shot: E5 miss, F6 hit or F7 sunk destroyer.";

export function tellAdvice(advice: Advice): string {
  if (advice.best === undefined) return "Every ship is sunk.";
  return `Best shot: ${makeCell(advice.best)}, with a ${percent(chanceAt(advice, advice.best), 1)} chance of a hit.`;
}

export function makeHeatMap(reports: readonly Report[]): string[] {
  const advice = advise(reports);
  const texts = glyphsOf(reports, undefined, "").map(
    (glyph, cell) => glyph || String(heatAt(advice, cell)),
  );
  return ["The chance of a ship, in percent:", ...makeGrid(texts), ASSUMPTION, tellAdvice(advice)];
}

export function adviceJson({ layouts, best, counts }: Advice): object {
  return {
    layouts,
    best: best === undefined ? null : makeCell(best),
    counts: chunks(Array.from(counts), SIZE),
  };
}
