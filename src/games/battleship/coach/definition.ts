/** Advice on a game that is played elsewhere. */

import type { AdviceEvent, Advising } from "../../../../machines/battleship/advice.ts";
import { advising, reportsAfter } from "../../../../machines/battleship/advice.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { Refused } from "../../../lib/errors.ts";
import { capitalised, listed, plural, quote } from "../../../lib/text.ts";
import { suggest } from "../../../match/commands.ts";
import type { Definition, Move, Setup, Step } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { newMatch, originOf } from "../../../match/start.ts";
import { cellIn, parseCell, shipsCalled } from "../commands/cells.ts";
import type { Question } from "../commands/questions.ts";
import { tellHits, tellRow, tellShipsLeft } from "../commands/questions.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { think } from "../opponent/thinking.ts";
import type { RuleOptions } from "../setup.ts";
import { ruleSetOf } from "../setup.ts";
import { ruleSetTitle } from "../text/events.ts";
import { makeReport, makeResult } from "../text/ships.ts";
import type { Advice } from "./advice.ts";
import {
  adviceJson,
  advise,
  HOW_TO_REPORT,
  makeHeatMap,
  tellAdvice,
  tellLayouts,
} from "./advice.ts";
import { tellConflict } from "./conflict.ts";

type AdviceView = Advising["view"];
type Change = Exclude<AdviceEvent, { type: "cleared" }>;

const REPORT =
  /^(?:(?<cell>.*?\d[a-z]?):? )?(?:(?<miss>miss(?:ed)?|m)|(?:(?<hit>hit|h|x)|s[aiu]nk)(?: (?<ship>.+))?)$/;

function adviceOn({ rules, reports }: AdviceView): Advice {
  return advise({ rules, reports, due: 1 });
}

const QUESTIONS = new Map<string, Question<AdviceView>>([
  ["show", { intent: "list the chances", answer: overview }],
  ["map", { intent: "list the chances", answer: overview }],
  ["hint", { intent: "say the best shot again", answer: status }],
  [
    "ships",
    { intent: "say the ships left", answer: (view) => [`Targets: ${tellShipsLeft(view)}.`] },
  ],
  ["hits", { intent: "say the hits so far", answer: (view) => [tellHits(view)] }],
  ["last", { intent: "say the last report again", answer: (view) => [lastReport(view)] }],
  ["reports", { intent: "list the reports", answer: (view) => [allReports(view)] }],
  ["row", { intent: "read out that row", answer: (view, name) => [tellRow(view, name)] }],
]);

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
  const text = item.toLowerCase();
  if (text === "new") return { intent: "start a new game", event: { type: "cleared" } };
  const [command, rest = ""] = text.split(/ (.*)/);
  const question = QUESTIONS.get(command);
  if (question && (!rest || command === "row")) {
    return {
      intent: question.intent,
      make: ({ view }) => ({ answer: question.answer(view, rest) }),
    };
  }
  if (text.startsWith("-")) {
    const cell = parseCell(rules, item.slice(1));
    return fitting(`take back the report on ${makeCell(rules, cell)}`, () => ({
      type: "amended",
      cell,
    }));
  }
  const [said, old] = item.split(/ ?= ?(.*)/, 2).reverse();
  const to = cellIn(rules, said);
  if (old !== undefined && to !== undefined) return moving(rules, parseCell(rules, old), to);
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

function moving(rules: RuleSet, from: Cell, to: Cell): Move<Advising> {
  return fitting(
    `move the report on ${makeCell(rules, from)} to ${makeCell(rules, to)}`,
    ({ reports }) => {
      const old = reports.find(({ cell }) => cell === from);
      return { type: "amended", cell: from, report: old && { ...old, cell: to } };
    },
  );
}

/** A move that is refused unless some layout fits the reports after it. */
function fitting(
  intent: string,
  eventOf: (view: AdviceView) => Change | Promise<Change>,
): Move<Advising> {
  return {
    intent,
    async make({ position, view }) {
      const event = await eventOf(view);
      const reports = reportsAfter(view, event);
      // What the chart refuses, it explains better.
      if (!position.can(event) || someLayoutFits(view.rules, reports)) return { turn: [event] };
      const { cell } = event.type === "reported" ? event.report : (event.report ?? event);
      throw new Refused(tellConflict(view.rules, reports, cell));
    },
  };
}

function parseReport(rules: RuleSet, text: string): Omit<Report, "cell"> & { cell?: Cell } {
  const parts = REPORT.exec(text.toLowerCase())?.groups;
  if (!parts) {
    // Questions come first and so win a tie: a result that is typed by mistake is recorded.
    const wayOut = /^\p{L}{2}/u.test(text)
      ? suggest(text, [...QUESTIONS.keys(), "miss", "hit", "sunk"])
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

function label({ entry, before: { rules, reports } }: Step<Advising>): string {
  const [event] = "turn" in entry ? entry.turn : [];
  if (!event || event.type === "cleared") return "a new game";
  if (event.type === "reported") return makeReport(rules, event.report);
  const old = reports.find(({ cell }) => cell === event.cell);
  const was = old ? makeReport(rules, old) : makeCell(rules, event.cell);
  return event.report ? `${was} → ${makeReport(rules, event.report)}` : `taking back ${was}`;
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
    ["E5=E6, -E5", "move a report to another cell, or take it back"],
    ["reports, last", "list your reports, or say the last again"],
    ["ships, hits, row B", "say the ships left, the hits so far, or one row"],
    ["hint, show", "say the best shot again, or list every chance"],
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

  screens: async () => (await import("../screens/advice.tsx")).adviceScreens,
};

export function startAdvice(options: RuleOptions): Promise<Match<Advising>> {
  const setup: Setup<Advising> = {
    rules: ruleSetOf(options),
    settings: {},
    turns: [[{ type: "cleared" }]],
  };
  return newMatch(adviceDefinition, setup, originOf(options));
}
