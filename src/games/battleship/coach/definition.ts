/** Advice on a game that is played elsewhere. */

import { type Advising, advising } from "../../../../machines/battleship/advice.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import { capitalised } from "../../../lib/text.ts";
import type { Definition, Match, Setup, Step } from "../../../match/definition.ts";
import { newMatch, originOf } from "../../../match/start.ts";
import { type RuleOptions, ruleSetOf } from "../setup.ts";
import { ruleSetTitle } from "../text/events.ts";
import { makeReport } from "../text/ships.ts";
import { adviceJson, advise, HOW_TO_REPORT, tellLayouts } from "./advice.ts";
import { bestShot, GRAMMAR, overview } from "./commands.ts";

function label({ entry, before: { rules, reports } }: Step<Advising>): string {
  const [event] = "turn" in entry ? entry.turn : [];
  if (!event || event.type === "cleared") return "a new game";
  if (event.type === "reported") return makeReport(rules, event.report);
  const old = reports.find(({ cell }) => cell === event.cell);
  const was = old ? makeReport(rules, old) : makeCell(rules, event.cell);
  return event.report ? `${was} → ${makeReport(rules, event.report)}` : `taking back ${was}`;
}

export const adviceDefinition: Definition<Advising> = {
  name: "advice",
  game: advising,
  seatHere: () => "player",
  grammar: GRAMMAR,
  text: {
    explain(fault, { rules }) {
      if (fault.fault === "no-such-target")
        return "A report names a cell or a ship that is not in play.";
      const cell = makeCell(rules, fault.cell);
      if (fault.fault === "not-shot") return `${cell} has not been reported.`;
      return `${cell} has already been reported. To correct it, type ${cell}=hit or ${cell}=miss.`;
    },
    whyNot: ({ over }) => (over ? 'Every ship is sunk. Type "new" for another game.' : undefined),
    tell: (step) => `${capitalised(label(step))}.`,
    label,
    opening: (view) => [...bestShot(view), tellLayouts(advise(view)), HOW_TO_REPORT],
    overview,
    status: ({ after }) => bestShot(after),
    json: (view) => adviceJson(advise(view)),
  },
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
