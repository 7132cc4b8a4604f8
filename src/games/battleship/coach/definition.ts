/** Advice on a game that is played elsewhere. */

import type { AdviceEvent, Advising } from "../../../../machines/battleship/advice.ts";
import { advising, reportsAfter } from "../../../../machines/battleship/advice.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { Refused } from "../../../lib/errors.ts";
import { capitalised, listed, quote } from "../../../lib/text.ts";
import { suggest } from "../../../match/commands.ts";
import type { Definition, Move, Setup, Step } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { newMatch, originOf } from "../../../match/start.ts";
import { parseCell, shipsCalled } from "../cells.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { makeReport, makeResult, ruleSetTitle } from "../messages.ts";
import type { RuleOptions } from "../setup.ts";
import { ruleSetOf } from "../setup.ts";
import { think } from "../thinking.ts";
import type { Advice } from "./advice.ts";
import {
  adviceJson,
  advise,
  HOW_TO_REPORT,
  makeHeatMap,
  tellAdvice,
  tellLayouts,
} from "./advice.ts";

type AdviceView = Advising["view"];

const REPORT =
  /^(?:(?<cell>.*?\d[a-z]?):? )?(?:(?<miss>miss(?:ed)?|m)|(?:(?<hit>hit|h|x)|s[aiu]nk)(?: (?<ship>.+))?)$/;

function adviceOn({ rules, reports }: AdviceView): Advice {
  return advise({ rules, reports, due: 1 });
}

function parse(item: string, { rules }: AdviceView): Move<Advising> {
  const text = item.toLowerCase();
  if (text === "new") return { intent: "start a new game", event: { type: "cleared" } };
  if (text === "show" || text === "map") {
    return { intent: "list the chances", make: ({ view }) => ({ answer: overview(view) }) };
  }
  if (text.startsWith("-")) {
    const cell = parseCell(rules, item.slice(1));
    return fitting(`take back the report on ${makeCell(rules, cell)}`, () => ({
      type: "amended",
      cell,
    }));
  }
  const [said, old] = item.split(/ ?= ?(.*)/, 2).reverse();
  const { cell: named, ...told } = parseReport(rules, said);
  const result = makeResult(rules, { cell: 0, ...told });
  if (old !== undefined) {
    const cell = parseCell(rules, old);
    const report = { cell: named ?? cell, ...told };
    return fitting(`correct ${makeCell(rules, cell)} to ${makeReport(rules, report)}`, () => ({
      type: "amended",
      cell,
      report,
    }));
  }
  const intent = `report ${named === undefined ? "the advised shot" : makeCell(rules, named)}, ${result}`;
  return fitting(intent, async ({ reports }) => {
    const cell = named ?? (await think("advise", { rules, reports, due: 1 })).best.at(0) ?? 0;
    return { type: "reported", report: { cell, ...told } };
  });
}

/** A move that is refused unless some layout fits the reports after it. */
function fitting(
  intent: string,
  eventOf: (view: AdviceView) => AdviceEvent | Promise<AdviceEvent>,
): Move<Advising> {
  return {
    intent,
    async make({ position, view }) {
      const event = await eventOf(view);
      // What the chart refuses, it explains better.
      if (!position.can(event) || someLayoutFits(view.rules, reportsAfter(view, event)))
        return { turn: [event] };
      const what =
        "report" in event && event.report
          ? `"${makeReport(view.rules, event.report)}"`
          : "without that";
      throw new Refused(
        `No layout of the fleet fits ${what}. Check it, or correct an earlier report, as in E5=hit.`,
      );
    },
  };
}

function parseReport(rules: RuleSet, text: string): Omit<Report, "cell"> & { cell?: Cell } {
  const parts = REPORT.exec(text.toLowerCase())?.groups;
  if (!parts) {
    const wayOut = /^\p{L}{2}/u.test(text)
      ? suggest(text, ["show", "miss", "hit", "sunk"])
      : HOW_TO_REPORT;
    throw new Refused(`${quote(text)} is not a report. ${wayOut}`);
  }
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

function label({ entry, after: { rules } }: Step<Advising>): string {
  const [event] = "turn" in entry ? entry.turn : [];
  if (!event || event.type === "cleared") return "a new game";
  const report = event.report && makeReport(rules, event.report);
  if (event.type === "reported") return `${report}`;
  return report
    ? `${makeCell(rules, event.cell)} → ${report}`
    : `taking back ${makeCell(rules, event.cell)}`;
}

function status(view: AdviceView): string[] {
  return [tellAdvice(view.rules, adviceOn(view), view.reports)];
}

function overview(view: AdviceView): string[] {
  return [...status(view), ...makeHeatMap(view.rules, adviceOn(view), view.reports)];
}

export const adviceDefinition: Definition<Advising> = {
  name: "advice",
  game: advising,
  seatHere: () => "player",
  viewHere: (position) => ({ ...position.context, over: position.hasTag("over") }),

  split: (line) => line.split(/[,;]/).flatMap((item) => item.trim() || []),
  parse,
  newIsAMove: () => true,
  rules: () =>
    "Parlor coaches a game that you play elsewhere. Tell it what each of your shots found, in order, and it names the best next one.",
  help: () => [
    ["E5 miss, F6 hit", "report shots, in the order they were fired"],
    ["F7 sunk destroyer", "report a sinking; name the ship whenever you were told it"],
    ["hit, miss, sunk", "report the shot that was advised"],
    ["E5=hit, E5=E6 miss", "correct a report, however long ago"],
    ["-E5", "take a report back"],
    ["show", "list the chance of every cell in text"],
  ],

  explain(fault, { rules }) {
    if (fault.fault === "no-such-target")
      return "A report names a cell or a ship that is not in play.";
    const cell = makeCell(rules, fault.cell);
    if (fault.fault === "not-shot") return `${cell} has not been reported.`;
    return `${cell} has already been reported. To correct it, type ${cell}=hit or ${cell}=miss.`;
  },
  whyNot: () => 'Every ship is sunk. Type "new" for another game.',
  tell: (step) => `${capitalised(label(step))}.`,
  label,

  opening: (view) => [...status(view), tellLayouts(adviceOn(view)), HOW_TO_REPORT],
  overview,
  status: ({ after }) => status(after),
  json: (view) => adviceJson(view.rules, adviceOn(view)),

  summarize: ({ rules, reports, over }) => ({
    kind: ["advice", ...ruleSetTitle(rules)].join(", "),
    status: over ? "won" : "playing",
    finished: over,
    length: reports.length,
    unit: "shot",
    contest: false,
    assisted: false,
  }),

  screens: async () => (await import("../ui/advice.tsx")).adviceScreens,
};

export function startAdvice(options: RuleOptions): Promise<Match<Advising>> {
  const setup: Setup<Advising> = {
    rules: ruleSetOf(options),
    settings: {},
    turns: [[{ type: "cleared" }]],
  };
  return newMatch(adviceDefinition, setup, originOf(options));
}
