import { type AdviceTypes, advice } from "../../../machines/battleship/advice.ts";
import { type Report, SHIPS, type ShipName } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import { suggest } from "../../commands.ts";
import { Refused } from "../../errors.ts";
import type { Action, Kit, Step } from "../../kit.ts";
import type { Runner } from "../../runner.ts";
import { unsavedGame } from "../../saves/start.ts";
import { figure, listed, quote } from "../../text.ts";
import { parseCell } from "../cells.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { makeReport } from "../words.ts";
import { adviceJson, advise, makeHeatMap, tellAdvice } from "./advise.ts";

export interface Advising extends AdviceTypes {
  readonly move: Report | "new" | "show";
  readonly settings: object;
}

type State = Advising["state"];

export const HOW_TO_REPORT = "Report each shot: E5 miss, F6 hit or F7 sunk destroyer.";

const REPORT =
  /^(?<cell>.+?):? (?:(?<miss>miss(?:ed)?|m)|(?<hit>hit|h|x)|s[aiu]nk(?: (?:the )?(?<ship>.+))?)$/;

function parse(item: string): Advising["move"] {
  const text = item.toLowerCase();
  if (text === "new" || text === "show") return text;
  const parts = REPORT.exec(text)?.groups;
  if (!parts) {
    const wayOut = /^\p{L}{2}/u.test(text) ? suggest(text, ["show"]) : HOW_TO_REPORT;
    throw new Refused(`${quote(item)} is not a report. ${wayOut}`);
  }
  const cell = parseCell(parts.cell);
  if (parts.miss || parts.hit) return { cell, result: parts.miss ? "miss" : "hit" };
  return { cell, result: "sunk", ship: parseShip(parts.ship ?? "") };
}

function parseShip(text: string): ShipName {
  const ship = SHIPS.find(
    ({ name, letter }) =>
      text === letter.toLowerCase() || (text.length > 2 && name.startsWith(text)),
  );
  if (ship) return ship.name;
  throw new Refused(
    `Name the ship that sank: ${listed(
      SHIPS.map(({ name }) => name),
      "or",
    )}.`,
  );
}

function act(move: Advising["move"], state: State): Action<Advising> {
  if (move === "new") return { turn: [{ type: "cleared" }] };
  if (move === "show") return { answer: makeHeatMap(advise(state.reports), state.reports) };
  const event = { type: "reported", report: move } as const;
  // What the plain rules refuse, they explain better.
  if (!advice.refusal(state, event) && !someLayoutFits([...state.reports, move])) {
    throw new Refused(
      `No layout of the fleet fits "${makeReport(move)}". Check it, or undo an earlier report.`,
    );
  }
  return { turn: [event] };
}

function label({ entry }: Step<Advising>): string {
  const [event] = "turn" in entry ? entry.turn : [];
  return event?.type === "reported" ? makeReport(event.report) : "the new game";
}

export function tellLayouts(layouts: number): string {
  return layouts === 1 ? "1 layout fits" : `${figure(layouts)} layouts fit`;
}

function status({ reports }: State): string[] {
  const counted = advise(reports);
  return [`${tellLayouts(counted.layouts)}. ${tellAdvice(counted)}`];
}

const kit: Kit<Advising> = {
  name: "advice",
  game: advice,
  grammar: {
    split: (line) => line.split(/[,;]/).flatMap((item) => item.trim() || []),
    parse,
    describe: (move) =>
      typeof move === "object"
        ? `report ${makeReport(move)}`
        : { new: "start a new game", show: "list the chances" }[move],
    act,
    newIsAMove: () => true,
    help: () => [
      ["E5 miss, F6 hit", "report shots, in the order they were fired"],
      ["F7 sunk destroyer", "report the shot that sank a ship"],
      ["show", "list the chance of every cell in text"],
    ],
  },
  words: {
    explain: (refusal) =>
      refusal.reason === "already-shot"
        ? `${makeCell(refusal.cell)} has already been reported.`
        : `The ${refusal.ship} has already sunk.`,
    tell: (step) =>
      step.after.position.context.reports.length > 0 ? `${label(step)}.` : "A new game.",
    label,
    over: () => 'Every ship is sunk. Type "new" for another game.',
  },
  lines: {
    overview: ({ reports }) => [HOW_TO_REPORT, ...makeHeatMap(advise(reports), reports)],
    status,
    json: ({ reports }) => adviceJson(advise(reports)),
  },
};

/** Advice is not saved: the game that it follows is kept elsewhere. */
export function startAdvice(): Runner<Advising> {
  return unsavedGame(kit, { rules: null, settings: {}, turns: [[{ type: "cleared" }]] });
}
