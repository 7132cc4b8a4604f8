/** What can be typed to the coach. A line that is no command holds reports. */

import type { AdviceEvent, Advising } from "../../../../machines/battleship/advice.ts";
import { reportsAfter } from "../../../../machines/battleship/advice.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { type Cell, makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { question } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { listed, plural, quote } from "../../../lib/text.ts";
import { cautionOfNew, commonCommands, NEW } from "../../../match/commands.ts";
import type { Definition, Move } from "../../../match/definition.ts";
import { cellIn, parseCell, shipsCalled } from "../commands/cells.ts";
import { tellHits, tellRow, tellShipsLeft } from "../commands/questions.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { think } from "../opponent/thinking.ts";
import { makeReport, makeResult } from "../text/ships.ts";
import { advise, HOW_TO_REPORT, makeHeatMap, tellAdvice } from "./advice.ts";
import { tellConflict } from "./conflict.ts";

type AdviceView = Advising["view"];
type Change = Exclude<AdviceEvent, { type: "cleared" }>;

const REPORT =
  /^(?:(?<cell>.*?\d[a-z]?):? )?(?:(?<miss>miss(?:ed)?|m)|(?:(?<hit>hit|h|x)|s[aiu]nk)(?: (?<ship>.+))?)$/;

const SAY_REPORTS = "list your reports, or say the last again";
const SAY_PART = "say the ships left, the hits so far, or one row";
const SAY_ADVICE = "say the best shot again, or list every chance";

export const GRAMMAR: Definition<Advising>["grammar"] = {
  commands: [
    question(
      { names: ["reports"], help: ["reports", SAY_REPORTS] },
      "list the reports",
      allReports,
    ),
    question(
      { names: ["last"], help: ["last", SAY_REPORTS] },
      "say the last report again",
      lastReport,
    ),
    question(
      { names: ["ships"], help: ["ships", SAY_PART] },
      "say the ships left",
      (view) => `Targets: ${tellShipsLeft(view)}.`,
    ),
    question({ names: ["hits"], help: ["hits", SAY_PART] }, "say the hits so far", tellHits),
    question(
      { names: ["row"], takes: "word", help: ["row B", SAY_PART] },
      "read out that row",
      tellRow,
    ),
    question({ names: ["hint"], help: ["hint", SAY_ADVICE] }, "say the best shot again", bestShot),
    question({ names: ["show", "map"], help: ["show", SAY_ADVICE] }, "list the chances", overview),
    // These come after the questions, and so lose a tie as a suggestion: a slip of one would be recorded.
    {
      names: ["miss", "hit", "sunk"],
      takes: "line",
      help: ["hit, miss, sunk", "report the shot that was advised"],
      move: (view, { name, argument }) => parse(`${name} ${argument}`.trim(), view),
    },
    {
      ...NEW,
      move: (_, typed) => ({
        intent: "start a new game",
        caution: cautionOfNew(typed, "Undo brings this one back."),
        event: { type: "cleared" },
      }),
    },
    ...commonCommands<Advising>(),
  ],
  split: (line) => line.split(/[,;]/).flatMap((item) => item.trim() || []),
  plain: (item, view) =>
    /^\p{L}{2}/u.test(item) && !REPORT.test(item.toLowerCase()) ? undefined : parse(item, view),
  expects: "a report",
  rules: () =>
    "Parlor coaches a game that you play elsewhere. Tell it what each of your shots found, in order, and it names the best next one.",
  plainHelp: () => [
    ["E5 miss, F6 hit", "report shots, in the order they were fired"],
    ["F7 sunk destroyer", "report a sinking; name the ship whenever you were told it"],
    ["E5=hit, E5=E6 miss", "correct a report, however long ago"],
    ["E5=E6, -E5", "move a report to another cell, or take it back"],
  ],
};

export function bestShot(view: AdviceView): string[] {
  return [tellAdvice(advise(view))];
}

export function overview(view: AdviceView): string[] {
  return [...bestShot(view), ...makeHeatMap(advise(view))];
}

const NO_REPORTS = "No reports yet.";

function lastReport({ rules, reports }: AdviceView): string {
  const last = reports.at(-1);
  return last ? `${makeReport(rules, last)}.` : NO_REPORTS;
}

function allReports({ rules, reports }: AdviceView): string {
  const all = reports.map((report) => makeReport(rules, report)).join("; ");
  return all ? `${plural(reports.length, "report")}: ${all}.` : NO_REPORTS;
}

function parse(item: string, { rules }: AdviceView): Move<Advising> {
  if (item.startsWith("-")) {
    const cell = parseCell(rules, item.slice(1));
    const intent = `take back the report on ${makeCell(rules, cell)}`;
    return fitting(intent, () => ({ type: "amended", cell }));
  }
  const [said, old] = item.split(/ ?= ?(.*)/, 2).reverse();
  const to = cellIn(rules, said);
  if (old !== undefined && to !== undefined) return moving(rules, parseCell(rules, old), to);
  const { cell: named, ...told } = parseReport(rules, said);
  const result = makeResult(rules, { cell: 0, ...told });
  if (old !== undefined) {
    const cell = parseCell(rules, old);
    const report = { cell: named ?? cell, ...told };
    const intent = `correct ${makeCell(rules, cell)} to ${makeReport(rules, report)}`;
    return fitting(intent, () => ({ type: "amended", cell, report }));
  }
  const intent = `report ${named === undefined ? "the advised shot" : makeCell(rules, named)}, ${result}`;
  return fitting(intent, async (view) => {
    const cell = named ?? (await think("advise", view)).best.at(0) ?? 0;
    return { type: "reported", report: { cell, ...told } };
  });
}

function moving(rules: RuleSet, from: Cell, to: Cell): Move<Advising> {
  const intent = `move the report on ${makeCell(rules, from)} to ${makeCell(rules, to)}`;
  return fitting(intent, ({ reports }) => {
    const old = reports.find(({ cell }) => cell === from);
    return { type: "amended", cell: from, report: old && { ...old, cell: to } };
  });
}

/** A move that is refused unless some layout fits the reports after it. */
function fitting(
  intent: string,
  eventOf: (view: AdviceView) => Change | Promise<Change>,
): Move<Advising> {
  return {
    intent,
    async make({ can, view }) {
      const event = await eventOf(view);
      const reports = reportsAfter(view, event);
      // What the chart refuses, it explains better.
      if (!can(event) || someLayoutFits(view.rules, reports)) return { turn: [event] };
      const { cell } = event.type === "reported" ? event.report : (event.report ?? event);
      throw new Refused(tellConflict(view.rules, reports, cell));
    },
  };
}

function parseReport(rules: RuleSet, text: string): Omit<Report, "cell"> & { cell?: Cell } {
  const parts = REPORT.exec(text.toLowerCase())?.groups;
  if (!parts) throw new Refused(`${quote(text)} is not a report. ${HOW_TO_REPORT}`);
  const cell = parts.cell ? parseCell(rules, parts.cell) : undefined;
  if (parts.miss) return { cell, result: "miss" };
  const result = parts.hit ? "hit" : "sunk";
  if (!parts.ship || /^(?:a )?ship$/.test(parts.ship)) return { cell, result };
  const [ship] = shipsCalled(rules, parts.ship.replace(/ \d+$/, ""));
  if (ship) return { cell, result, ship: ship.name };
  const names = [...new Set(rules.ships.map(({ name }) => name))];
  throw new Refused(
    `There is no ship called ${quote(parts.ship)}. These rules have ${listed(names)}.`,
  );
}
