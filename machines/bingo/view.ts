import { type Entry, eventsIn, type Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import { type Card, has } from "./card.ts";
import { chart, faultIn, type Position } from "./chart.ts";
import type { Deck } from "./deck.ts";
import { type Deal, type Event, type Note, type Rules, type Settings, schemas } from "./events.ts";
import { type Goal, partsOf } from "./goal.ts";
import { type Called, type GuestView, squareValue } from "./guest-view.ts";
import { claimHolds, decided, isWinner, stageRace } from "./judge.ts";
import { makeRace, type Race } from "./marks.ts";
import type { Fault } from "./rules.ts";
import type { StageResult, State } from "./state.ts";

/** A host sees the room's cards, and the room in front of the host's screen does not. A guest is on a phone. */
export type Seat = "player" | "host" | "room" | "guest";

type Public = Exclude<keyof State, "deal" | "claims" | "advances" | "results">;

/** What one seat knows. Screens and text are given this, never the state. */
export interface View extends Readonly<Pick<State, Public>>, Readonly<Deal> {
  /** How the goal in play stands. */
  readonly status: "playing" | "won" | "lost";
  /** Whether the last goal has been decided. */
  readonly over: boolean;
  /** The stages of this round that have been decided. */
  readonly results: readonly StageResult[];
  /** A guest knows only some of a list's words, and so cannot work out any odds. */
  readonly knowsFewWords?: boolean;
}

export function viewFor(position: Position, seat: "guest"): GuestView;
export function viewFor(position: Position, seat: Exclude<Seat, "guest">): View;
export function viewFor(position: Position, seat: Seat): View | GuestView {
  if (seat === "guest") return guestsPart(viewFor(position, "room"));
  const { rules, round, goals, stage, calls, drawn, skip, lastRound, deal } = position.context;
  const { deck, planned, onProgramme, names, answered, bars, drewLast } = position.context;
  const undecided = position.hasTag("decided") ? "won" : "playing";
  return {
    rules,
    deck,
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
    cards: seat === "room" ? [] : deal.cards,
    rivals: deal.rivals,
    own: deal.own,
    set: deal.set,
  };
}

/** A call as a room knows it. */
export function calledIn({ deck, answered }: View, ball: number): Called {
  const isShown = !deck.hasClues || answered.includes(ball);
  return { said: deck.call(ball), value: isShown ? squareValue(ball, deck) : undefined };
}

/** The calls whose answers the room has yet to be shown. */
export function unanswered({ deck, calls, answered }: View): number[] {
  return deck.hasClues ? calls.filter((ball) => !answered.includes(ball)) : [];
}

function guestsPart(view: View): GuestView {
  const { round, goals, stage, status, calls, results } = view;
  return {
    round,
    stage,
    goal: goals[stage],
    status,
    calls: calls.map((ball) => calledIn(view, ball)),
    // Only the first few are named, so that a tie of thousands costs no more to tell.
    winners: results.at(stage)?.winners.keySeq().take(50).toArray() ?? [],
  };
}

/** The goal in play, and the calls. */
export function raceOf({ deck, goals, stage, calls }: View): Race {
  return makeRace(deck, goals[stage], calls);
}

/** Those of some cards that have won the goal in play or, for a host, would if they claimed. */
export function winnersAmong(cards: readonly Card[], view: View): Card[] {
  const { rules, results, stage } = view;
  const race = stageRace(view, stage);
  return cards.filter(
    (card) =>
      isWinner(results.at(stage), card) || (rules.hosted && claimHolds(view, card, stage, race)),
  );
}

/** Every goal that has been decided, from the first round on. */
export function allResults({ results, lastRound }: View): StageResult[] {
  const rounds = [results];
  for (let past = lastRound; past; past = past.before) rounds.push(past.results);
  return rounds.reverse().flat();
}

/** Only its column can show that a ball does not matter, so there must be several. */
export function maySkip({ columns }: Deck): boolean {
  return columns.length > 1;
}

/** The columns whose balls could mark a square of the goal on some card. */
export function columnsThatMatter(goal: Goal, { deck, rules }: View): number[] {
  const used = partsOf(goal, deck).parts.reduce((all, part) => all | part);
  const squares = range(deck.width * deck.height).filter(
    (square) => has(used, square) && !(rules.free && square === deck.centre),
  );
  const { length } = deck.columns;
  return range(length).filter((n) => rules.anyColumn || squares.some((at) => at % length === n));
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

export function isGuestsNote(note: Note): boolean {
  if (note.type === "renamed") return note.byHost === undefined;
  return ["joined", "tookCards", "left", "checked"].includes(note.type);
}

/** A guest can look after their seat, and claim by their name. */
function isGuestsOwn(entry: Entry<Bingo>): boolean {
  if ("note" in entry) return isGuestsNote(entry.note);
  const events = eventsIn(entry);
  const claimed = events.flatMap((event) =>
    event.type === "claimed" && event.card.dealt ? event.card.id : [],
  );
  const isOwn = (event: Event): boolean =>
    (event.type === "claimed" && claimed.includes(event.card.id)) ||
    (event.type === "named" && claimed.includes(event.id));
  return claimed.length > 0 && events.every(isOwn);
}

export const bingo: Game<Bingo> = {
  chart,
  schemas,
  faultIn,
  viewFor,
  mayEnter: (seat, entry) => (seat === "guest" ? isGuestsOwn(entry) : seat !== "room"),
};
