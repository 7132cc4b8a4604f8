/** A game in lines of text, for the ear, and in JSON. */

import { deduce } from "../../../machines/battleship/deduction.ts";
import type { Duel } from "../../../machines/battleship/duel-state.ts";
import type { Fleet, Report } from "../../../machines/battleship/fleet.ts";
import { wasShot } from "../../../machines/battleship/fleet.ts";
import { makeCell, ROW_NAMES, rowOf } from "../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../machines/battleship/rule-set.ts";
import { MAX_SHIPS } from "../../../machines/battleship/rule-set.ts";
import type { Side } from "../../../machines/battleship/rules.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { lastShotsBy, shotsBy } from "../../../machines/battleship/view.ts";
import { chunks, range } from "../../../machines/core/lists.ts";
import { Refused } from "../../lib/errors.ts";
import { listed, plural } from "../../lib/text.ts";
import type { Step } from "../../match/definition.ts";
import { cellIn, makeSpan, shipLabels } from "./cells.ts";
import { adviceJson, advise, makeHeatMap, tellAdvice } from "./coach/advice.ts";
import { isYourTurn, opponentName, tellWaiting } from "./duel/messages.ts";
import { doubtIn, outcomeOf, scoreOf, tellProof, tellScore } from "./duel/proof.ts";
import {
  ending,
  hintIn,
  listCells,
  rulesInFull,
  rulesTitle,
  sideName,
  tellShips,
  tellShooting,
  tellVolley,
  whoseTurn,
} from "./messages.ts";
import { tellFleet } from "./ship-words.ts";
import type { Square } from "./squares.ts";
import { makeGrid, squaresOf } from "./squares.ts";

export function opening(view: View): string[] {
  const { rules, shots, fleet, enemyFleet } = view;
  const people = rules.opponent === "two-player";
  const board = `Rows are A to ${ROW_NAMES[rules.rows - 1]}, and columns 1 to ${rules.columns}.`;
  return [
    `Battleship, ${rulesTitle(rules)}. Sink ${plural(rules.ships.length, "ship")} to win. ${board}`,
    ...(view.duel ? [`The rules: ${rulesInFull(rules)}.`] : []),
    ...(fleet ? [`${people ? "Player 1's" : "Your"} fleet: ${tellFleet(rules, fleet)}.`] : []),
    ...(enemyFleet
      ? [`${people ? "Player 2's" : "Enemy"} fleet: ${tellFleet(rules, enemyFleet)}.`]
      : []),
    ...(shots.length > 0 ? score(view) : []),
    ending(view) ?? `${whoseTurn(view)}.`.replace("?.", "?"),
    ...[tellProof(view) ?? []].flat(),
  ];
}

export function overview(view: View): string[] {
  const { rules, shots, incoming, fleet, enemyFleet } = view;
  const people = rules.opponent === "two-player";
  const board = (title: string, reports: readonly Report[], ships?: Fleet): string[] => [
    `${title} (${tellShips(rules, reports)}):`,
    ...makeGrid(
      rules,
      squaresOf(rules, reports, ships).map(({ kind, glyph }) => TEXT_GLYPHS[kind] ?? glyph),
    ),
  ];
  return [
    ...opening(view),
    ...board(people ? "Player 2's waters" : "Enemy waters", shots, enemyFleet),
    ...(rules.opponent === "solo"
      ? []
      : board(people ? "Player 1's waters" : "Your fleet", incoming, fleet)),
  ];
}

const TEXT_GLYPHS: Partial<Record<Square["kind"], string>> = { sea: ".", ruledOut: "-" };

function sidesOf({ rules }: View): Side[] {
  return rules.opponent === "solo" ? [0] : [0, 1];
}

function score(view: View): string[] {
  return sidesOf(view).map((side) => {
    const reports = shotsBy(side, view);
    return `${sideName(view, side)}: ${tellShooting(reports)}; targets ${tellShips(view.rules, reports)}.`;
  });
}

/** What a step's own sentence leaves unsaid. */
export function status(step: Step<Battleship>): string[] {
  const { before, after } = step;
  const { rules, enemyFleet, shooter, due, duel } = after;
  const hint = hintIn(step);
  if (hint) {
    const reports = shotsBy(shooter, after);
    const advice = advise({ rules, reports, due });
    const more = hint.map
      ? makeHeatMap(rules, advice, reports)
      : ['That assumes a random fleet. Type "map" for every chance.'];
    return [tellAdvice(rules, advice, reports), ...more, "A hint makes this game assisted."];
  }
  const end = ending(after);
  // A duel's verdict waits for the other side's fleet, which comes a moment after its end.
  const proof =
    duel?.revealed[1] && !before.duel?.revealed[1]
      ? [`${tellProof(after)} ${tellScore(after)}.`]
      : [];
  const shown =
    enemyFleet && (!duel || proof.length > 0)
      ? [`Enemy fleet: ${tellFleet(rules, enemyFleet)}.`]
      : [];
  if (end) return [...(end === ending(before) ? [] : [end, ...score(after)]), ...shown, ...proof];
  const begun =
    duel && before.status !== "playing" && after.fleet
      ? [`Your fleet: ${tellFleet(rules, after.fleet)}.`]
      : [];
  const changed = whoseTurn(after) !== whoseTurn(before) && !tellWaiting(after);
  return [...begun, ...(changed || begun.length > 0 ? [`${whoseTurn(after)}.`] : [])];
}

export interface Question<Known> {
  readonly intent: string;
  answer(view: Known, argument: string): string[];
}

/** What one shooter has been told. */
interface Told {
  readonly rules: RuleSet;
  readonly reports: readonly Report[];
}

function toldToShooter(view: View): Told {
  return { rules: view.rules, reports: shotsBy(view.duel ? 0 : view.shooter, view) };
}

/** What can be asked, and leaves no trace in the log. */
export const QUESTIONS = new Map<string, Question<View>>([
  ["show", { intent: "list the boards", answer: overview }],
  ["ships", { intent: "say the ships left", answer: (view) => [ships(view)] }],
  ["hits", { intent: "say the hits so far", answer: (view) => [tellHits(toldToShooter(view))] }],
  ["fleet", { intent: "say your own ships, and their damage", answer: (view) => [ownFleet(view)] }],
  ["last", { intent: "say the last shots again", answer: (view) => [last(view)] }],
  [
    "row",
    { intent: "read out that row", answer: (view, name) => [tellRow(toldToShooter(view), name)] },
  ],
]);

function ships(view: View): string {
  const { rules } = view;
  return sidesOf(view)
    .map((side) => {
      const left = tellShipsLeft({ rules, reports: shotsBy(side, view) });
      return `Targets for ${sideName(view, side).replace("You", "you")}: ${left}.`;
    })
    .join(" ");
}

export function tellShipsLeft({ rules, reports }: Told): string {
  const { sunk } = deduce(rules, reports);
  const left = rules.ships
    .filter((_, n) => !sunk[n])
    .map(({ name, length }) => `${name} (${length})`);
  const sure =
    sunk.filter(Boolean).length === reports.filter(({ result }) => result === "sunk").length &&
    rules.tell !== "nothing";
  const names =
    left.length > 0 ? `${sure ? ":" : ", among"} ${listed(left, "and", MAX_SHIPS)}` : "";
  return `${tellShips(rules, reports)}${names}`;
}

export function tellHits({ rules, reports }: Told): string {
  const { wrecks } = deduce(rules, reports);
  const cells = reports.flatMap(({ cell, result }) => (result === "miss" ? [] : cell));
  const [sunk, open] = [true, false].map((wanted) =>
    cells.filter((cell) => wrecks.has(cell) === wanted),
  );
  const told = [
    open.length > 0 && `Hit, and not known to be sunk: ${listCells(rules, open)}.`,
    sunk.length > 0 && `Sunk: ${listCells(rules, sunk)}.`,
  ];
  return told.filter(Boolean).join(" ") || "No hits yet.";
}

function ownFleet({ rules, fleet, incoming }: View): string {
  if (!fleet) throw new Refused("You have no fleet that can be shown here.");
  const ships = shipLabels(rules).map((name, n) => {
    const hits = fleet[n].filter((cell) => wasShot(incoming, cell)).length;
    const damage = hits === fleet[n].length ? "sunk" : plural(hits, "hit");
    return `${name} ${makeSpan(rules, fleet[n])}, ${hits > 0 ? damage : "whole"}`;
  });
  return `Your fleet: ${ships.join("; ")}.`;
}

function last(view: View): string {
  const volleys = sidesOf(view).map((side) => ({ side, reports: lastShotsBy(side, view) }));
  const fired = volleys.filter(({ reports }) => reports.length > 0);
  return fired.map((volley) => tellVolley(view, volley)).join("  ") || "No shots yet.";
}

export function tellRow({ rules, reports }: Told, name: string): string {
  const cell = cellIn(rules, `${name} 1`);
  if (cell === undefined) {
    throw new Refused(`Name a row, as in "row B": rows are A–${ROW_NAMES[rules.rows - 1]}.`);
  }
  const index = rowOf(rules, cell);
  const squares = chunks(squaresOf(rules, reports), rules.columns)[index];
  const kinds = { hit: "hit", sunk: "sunk", miss: "miss", ruledOut: "ruled out", sea: "open" };
  const parts = Object.entries(kinds).flatMap(([kind, word]) => {
    const columns = range(rules.columns, 1).filter((column) => squares[column - 1].kind === kind);
    return columns.length > 0
      ? `${word} ${columns.length === rules.columns ? "throughout" : columns.join(", ")}`
      : [];
  });
  return `Row ${ROW_NAMES[index]}: ${parts.join("; ")}.`;
}

export function json(view: View, last?: Step<Battleship>): object {
  const { rules, status, shooter, due, shots, incoming, fleet, enemyFleet } = view;
  const playing = status === "playing";
  const reportsJson = (reports: readonly Report[]): object[] =>
    reports.map((report) => ({ ...report, cell: makeCell(rules, report.cell) }));
  const fleetJson = (ships?: Fleet): object | undefined =>
    ships &&
    Object.fromEntries(
      shipLabels(rules).map((name, n) => [name, ships[n].map((cell) => makeCell(rules, cell))]),
    );
  const hinted = last && hintIn(last);
  return {
    game: "battleship",
    status: view.waiting ? "waiting" : outcomeOf(view),
    ...(view.duel && duelJson(view, view.duel)),
    ...(rules.opponent === "two-player" && { [playing ? "turn" : "winner"]: shooter + 1 }),
    ...(rules.salvo && playing && !(view.duel && shooter === 1) && { salvo: due }),
    shots: reportsJson(shots),
    incoming: reportsJson(incoming),
    fleet: fleetJson(fleet),
    enemyFleet: fleetJson(enemyFleet),
    hint: hinted
      ? adviceJson(rules, advise({ rules, reports: shotsBy(shooter, view), due }))
      : undefined,
  };
}

function duelJson(view: View, duel: Duel): object {
  const { rules, status, waiting } = view;
  const doubt = doubtIn(rules, duel);
  const sides = ["you", "opponent"];
  return {
    yourTurn: isYourTurn(view),
    opponent: waiting ? undefined : opponentName(view),
    rules: { ...rules, opponent: undefined },
    score: scoreOf(view),
    hints: duel.hints,
    aimed: duel.aimed?.map((cell) => makeCell(rules, cell)),
    undoAskedBy: status === "playing" ? sides[duel.asking ?? -1] : undefined,
    ...(status !== "playing" && {
      resigned: duel.resigned.some(Boolean) || undefined,
      verified: doubt === undefined,
      doubt,
      rematchOfferedBy: sides[duel.next.findIndex(Boolean)],
    }),
  };
}
