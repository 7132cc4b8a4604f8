/** Advice on a game that is played elsewhere. It is not saved: that game is kept on paper. */

import type { Advising } from "../../../../machines/battleship/advice.ts";
import { advising } from "../../../../machines/battleship/advice.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { afloat, SHIPS } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import { Refused } from "../../../lib/errors.ts";
import { listed, quote } from "../../../lib/text.ts";
import { suggest } from "../../../match/commands.ts";
import type { Definition, Move, Step } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { unsavedMatch } from "../../../match/start.ts";
import { parseCell } from "../cells.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { makeReport } from "../messages.ts";
import {
  adviceJson,
  advise,
  HOW_TO_REPORT,
  makeHeatMap,
  tellAdvice,
  tellLayouts,
} from "./advice.ts";

const REPORT =
  /^(?<cell>.+?):? (?:(?<miss>miss(?:ed)?|m)|(?<hit>hit|h|x)|s[aiu]nk(?: (?:the )?(?<ship>.+))?)$/;

function parse(item: string): Move<Advising> {
  const text = item.toLowerCase();
  if (text === "new") return { intent: "start a new game", event: { type: "cleared" } };
  if (text === "show") {
    return {
      intent: "list the chances",
      make: ({ view }) => ({ answer: makeHeatMap(view.reports) }),
    };
  }
  const report = parseReport(item);
  const event = { type: "reported", report } as const;
  return {
    intent: `report ${makeReport(report)}`,
    make({ position, view }) {
      // What the chart refuses, it explains better.
      if (!position.can(event) || someLayoutFits([...view.reports, report]))
        return { turn: [event] };
      const wayOut = "Check it, or undo an earlier report.";
      throw new Refused(`No layout of the fleet fits "${makeReport(report)}". ${wayOut}`);
    },
  };
}

function parseReport(item: string): Report {
  const parts = REPORT.exec(item.toLowerCase())?.groups;
  if (!parts) {
    const wayOut = /^\p{L}{2}/u.test(item) ? suggest(item, ["show"]) : HOW_TO_REPORT;
    throw new Refused(`${quote(item)} is not a report. ${wayOut}`);
  }
  const cell = parseCell(parts.cell);
  if (parts.miss || parts.hit) return { cell, result: parts.miss ? "miss" : "hit" };
  const typed = parts.ship ?? "";
  const ship = SHIPS.find(
    ({ name, letter }) =>
      typed === letter.toLowerCase() || (typed.length > 2 && name.startsWith(typed)),
  );
  if (ship) return { cell, result: "sunk", ship: ship.name };
  const names = SHIPS.map(({ name }) => name);
  throw new Refused(`Name the ship that sank: ${listed(names, "or")}.`);
}

function label({ after }: Step<Advising>): string {
  const last = after.reports.at(-1);
  return last ? makeReport(last) : "the new game";
}

const advice: Definition<Advising> = {
  name: "advice",
  game: advising,
  seatHere: () => "player",
  viewHere: ({ context }) => context,

  split: (line) => line.split(/[,;]/).flatMap((item) => item.trim() || []),
  parse,
  newIsAMove: () => true,
  help: () => [
    ["E5 miss, F6 hit", "report shots, in the order they were fired"],
    ["F7 sunk destroyer", "report the shot that sank a ship"],
    ["show", "list the chance of every cell in text"],
  ],

  explain: (fault) =>
    fault.fault === "already-shot"
      ? `${makeCell(fault.cell)} has already been reported.`
      : `The ${fault.ship} has already sunk.`,
  whyNot: () => 'Every ship is sunk. Type "new" for another game.',
  tell: (step) => (step.after.reports.length > 0 ? `${label(step)}.` : "A new game."),
  label,

  overview: ({ reports }) => [HOW_TO_REPORT, ...makeHeatMap(reports)],
  status({ after }) {
    const counted = advise(after.reports);
    return [`${tellLayouts(counted.layouts)}. ${tellAdvice(counted)}`];
  },
  json: ({ reports }) => adviceJson(advise(reports)),

  summarize: ({ reports }) => ({
    kind: "advice",
    status: "playing",
    finished: afloat(reports) === 0,
    length: reports.length,
    unit: "shot",
    contest: false,
    assisted: true,
  }),

  screens: async () => (await import("../ui/advice.tsx")).adviceScreens,
};

export function startAdvice(): Match<Advising> {
  return unsavedMatch(advice, { rules: null, settings: {}, turns: [[{ type: "cleared" }]] });
}
