import type { Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import { centreOf, isWords, layoutOf } from "./balls.ts";
import { type Card, has } from "./card.ts";
import { chart, type Position } from "./chart.ts";
import { type Event, type Note, type Rules, type Settings, schemas } from "./events.ts";
import { type Goal, partsOf } from "./goal.ts";
import { claimHolds, decided, isWinner, stageTable } from "./judge.ts";
import { makeTable, type Table } from "./marks.ts";
import { type Fault, faultIn } from "./rules.ts";
import type { Bar, PastRound, StageResult, State } from "./state.ts";

/**
 * A host sees the room's cards. The room sees only the calls, and who has won by a claim; so does a
 * guest, who can also claim.
 */
export type Seat = "player" | "host" | "room" | "guest";

/** What one seat knows. Screens and text are given this, never the state. */
export interface View {
  readonly rules: Rules;
  /** How the goal in play stands. */
  readonly status: "playing" | "won" | "lost";
  /** Whether the last goal has been decided. */
  readonly over: boolean;
  readonly round: number;
  readonly goals: readonly Goal[];
  readonly stage: number;
  readonly calls: readonly number[];
  readonly drawn: boolean;
  readonly drewLast: boolean;
  readonly skip: boolean;
  /** The stages of this round that have been decided. */
  readonly results: readonly StageResult[];
  readonly bars: readonly Bar[];
  readonly lastRound?: PastRound;
  readonly planned: number;
  readonly onProgramme: boolean;
  readonly names: State["names"];
  readonly answered: readonly number[];
  readonly cards: readonly Card[];
  readonly rivals: readonly Card[];
  readonly own?: boolean;
  readonly set?: string;
  /** A guest knows only some of a list's words, and so cannot work out any odds. */
  readonly knowsFewWords?: boolean;
}

/** Built up from what the seat knows, so that a field added to the state cannot leak. */
export function viewFor(position: Position, seat: Seat): View {
  const { rules, round, goals, stage, calls, drawn, skip, lastRound, deal } = position.context;
  const { planned, onProgramme, names, answered, bars, drewLast } = position.context;
  const undecided = position.hasTag("decided") ? "won" : "playing";
  return {
    rules,
    status: position.matches({ round: "lost" }) ? "lost" : undecided,
    over: position.hasTag("over"),
    round,
    goals,
    stage,
    calls,
    drawn,
    drewLast,
    skip,
    bars,
    results: decided(position.context),
    lastRound,
    planned,
    onProgramme,
    names,
    answered,
    cards: seat === "room" || seat === "guest" ? [] : deal.cards,
    rivals: deal.rivals,
    own: deal.own,
    set: deal.set,
  };
}

/** The goal in play, and the calls. */
export function tableOf({ rules, goals, stage, calls }: View): Table {
  return makeTable(rules.balls, goals[stage], calls);
}

/** Those of some cards that have won the goal in play or, for a host, would if they claimed. */
export function winnersAmong(cards: readonly Card[], view: View): Card[] {
  const { rules, results, stage } = view;
  const table = stageTable(view, stage);
  return cards.filter(
    (card) =>
      isWinner(results.at(stage), card) || (rules.hosted && claimHolds(view, card, stage, table)),
  );
}

/** Every goal that has been decided, from the first round on. */
export function allResults({ results, lastRound }: View): StageResult[] {
  const rounds = [results];
  for (let past = lastRound; past; past = past.before) rounds.push(past.results);
  return rounds.reverse().flat();
}

/** The columns whose balls could mark a square of the goal on some card. */
export function columnsThatMatter(goal: Goal, { balls, free, anyColumn }: Rules): number[] {
  const { width, height } = layoutOf(balls);
  const used = partsOf(goal, balls).parts.reduce((all, part) => all | part);
  const matters = (square: number): boolean =>
    has(used, square) && !(free && square === centreOf(balls));
  return range(width).filter(
    (column) =>
      anyColumn || isWords(balls) || range(height).some((row) => matters(row * width + column)),
  );
}

export interface Bingo {
  readonly rules: Rules;
  readonly settings: Settings;
  readonly event: Event;
  readonly note: Note;
  readonly fault: Fault;
  readonly seat: Seat;
  readonly position: Position;
  readonly view: View;
}

export const bingo: Game<Bingo> = {
  chart,
  schemas,
  faultIn: ({ context }, event) => faultIn(context, event),
  mayMove: (_, seat) => seat !== "room",
};
