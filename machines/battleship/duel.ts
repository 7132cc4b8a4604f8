/**
 * The rules of a game between two machines. Each hears the other's events in order, but two that
 * cross on the way reach the two logs in opposite orders. So every rule here gives the same state
 * whichever of two crossing events comes first.
 */

import { current } from "immer";
import { freshDuel } from "./duel-state.ts";
import type { DuelEvent, Rules, Said } from "./events.ts";
import { isDuel } from "./events.ts";
import { allAreSunk, fleetFault, strikeAll } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { Fault, Side, State } from "./rules.ts";
import { other, volleyFault } from "./rules.ts";

type Ruling = Fault | undefined;

/** In one game, so that the other side cannot fill this side's save with them. */
const MOST_HINTS = 1000;

export function duelFault(state: State, event: DuelEvent): Ruling {
  const { rules, duel, shooter } = state;
  const { by } = event;
  const isWaitingForAnswer = duel.aimed !== undefined && shooter === by;
  if (!isDuel(rules)) return { fault: "wrong-fleets" };
  if (duel.closed) return { fault: "closed" };
  switch (event.type) {
    case "sealed":
      return sealFault(state, event);
    case "aimed":
      if (shooter !== by || isWaitingForAnswer) return { fault: "not-your-turn" };
      // The other side may have fired before it heard that it was being asked.
      return duel.asking === by || (by === 0 && duel.asking === 1)
        ? { fault: "undo-is-open" }
        : volleyFault(state, event);
    case "answered": {
      const cells =
        (shooter === by ? undefined : duel.aimed) ?? (by === 1 ? duel.unanswered : undefined);
      return cells ? answerFault(rules, cells, event) : { fault: "not-your-turn" };
    }
    case "askedUndo":
      if (isWaitingForAnswer) return { fault: "not-your-turn" };
      if (duel.asking === by || (by === 0 && duel.asking === 1)) return { fault: "undo-is-open" };
      return duel.exchanges.some((exchange) => exchange.by === by)
        ? undefined
        : { fault: "no-shot-to-undo" };
    case "ruled":
      if (duel.asking !== other(by)) return { fault: "nothing-asked" };
      return isWaitingForAnswer ? { fault: "not-your-turn" } : undefined;
    case "declined":
      return duel.next[other(by)] ? undefined : { fault: "nothing-asked" };
    case "resigned":
      return duel.resigned[by] ? { fault: "said-already" } : undefined;
    case "revealed":
      return duel.revealed[by] ? { fault: "said-already" } : undefined;
    case "tookHint":
      return duel.hints[by] < MOST_HINTS ? undefined : { fault: "said-already" };
  }
}

function sealFault({ rules, duel }: State, { by, secret }: Said<"sealed">): Ruling {
  if (duel.next[by]) return { fault: "said-already" };
  if (by === 1 && duel.seals[1] && !duel.revealed[1]) return { fault: "not-your-turn" };
  if ((by === 0) !== (secret !== undefined)) return { fault: "wrong-fleets" };
  const cause = secret && fleetFault(rules, secret.fleet);
  return cause && { fault: "bad-fleet", cause };
}

/** An answer must be about the cells that were aimed at, and tell just what the rules do. */
function answerFault(rules: Rules, cells: readonly Cell[], { reports }: Said<"answered">): Ruling {
  const fits = reports.every(({ cell, result, ship }, n) => {
    const named =
      result !== "miss" &&
      (rules.tell === "every-hit" || (result === "sunk" && rules.tell === "sinking"));
    const nameFits = named ? rules.ships.some(({ name }) => name === ship) : ship === undefined;
    return cell === cells[n] && nameFits && !(result === "sunk" && rules.tell === "nothing");
  });
  return fits && reports.length === cells.length ? undefined : { fault: "bad-answer" };
}

/** Whether the other side can have sent an event before it heard that the game was over. */
export function crossedTheEnd({ duel, shooter }: State, { type, by }: DuelEvent): boolean {
  const sankLast = shooter === 1 && (type === "tookHint" || type === "resigned");
  return (
    by === 1 && !duel.revealed[1] && (duel.resigned[0] || sankLast || duel.unfit !== undefined)
  );
}

/** The inviter fires first, and then the two take turns to. */
export function firstToFire({ rules, duel }: State): Side {
  return (duel.earlier.length % 2 === 0) === (rules.opponent === "guest") ? 0 : 1;
}

export function sitDown(draft: State, { name }: { readonly name: string }): void {
  draft.name = name;
}

export function seal({ duel }: State, { by, name, hash, secret }: Said<"sealed">): void {
  duel.next[by] = { name, hash, secret };
  duel.declined = false;
}

export function decline({ duel }: State): void {
  [duel.next, duel.declined] = [[undefined, undefined], true];
}

export function closingFault({ rules, duel }: State): Ruling {
  if (!isDuel(rules)) return { fault: "wrong-fleets" };
  return duel.closed ? { fault: "closed" } : undefined;
}

export function close({ duel }: State): void {
  [duel.closed, duel.aimed, duel.asking] = [true, undefined, undefined];
  if (duel.seals[0]) duel.next = [undefined, undefined];
}

export function beginGame(state: State): State {
  const { duel, shots, shooter } = state;
  const ended = duel.seals[0] ? [{ won: shooter === 0, shots: shots[0].length, duel }] : [];
  const begun: State = {
    ...state,
    shots: [[], []],
    lastVolley: [0, 0],
    duel: { ...freshDuel([...duel.earlier, ...ended]), seals: duel.next },
  };
  return { ...begun, shooter: firstToFire(begun) };
}

export function takeAim({ duel }: State, { cells }: Said<"aimed">): void {
  duel.aimed = cells;
}

export function takeAnswer(draft: State, { by, reports, unfit }: Said<"answered">): void {
  const { rules, duel, shots, lastVolley } = draft;
  const shooter = other(by);
  duel.exchanges.push({
    by: shooter,
    reports,
    shots: current(shots),
    lastVolley: current(lastVolley),
  });
  shots[shooter].push(...reports);
  lastVolley[shooter] = reports.length;
  if (unfit) duel.unfit = reports;
  // A shot that had won before its shooter gave up stands.
  if (duel.unanswered && allAreSunk(rules, shots[0]))
    [draft.shooter, duel.resigned[0]] = [0, false];
  [duel.aimed, duel.unanswered] = [undefined, undefined];
}

/** Two requests that cross cancel each other. */
export function askUndo({ duel }: State, { by }: Said<"askedUndo">): void {
  duel.asking = duel.asking === undefined ? by : undefined;
}

/** A yes takes back the asker's last volley, and every one after it. */
export function ruleOnUndo(draft: State, { by, granted }: Said<"ruled">): void {
  const { duel } = draft;
  duel.asking = undefined;
  if (!granted) return;
  const undone = duel.exchanges.splice(
    duel.exchanges.findLastIndex((exchange) => exchange.by !== by),
  );
  duel.withdrawn.push(...undone);
  [draft.shots, draft.lastVolley] = [undone[0].shots, undone[0].lastVolley];
  if (!duel.resigned[0]) draft.shooter = undone[0].by;
}

export function countHint({ duel }: State, { by }: Said<"tookHint">): void {
  duel.hints[by]++;
}

/**
 * Once a game is over its `shooter` is the winner. If both resign at once, the first to fire loses.
 */
export function resign(draft: State, { by }: Said<"resigned">): void {
  const { duel } = draft;
  duel.resigned[by] = true;
  if (by === 0) duel.unanswered = duel.aimed;
  duel.aimed = undefined;
  draft.shooter = other(duel.resigned[other(by)] ? firstToFire(draft) : by);
}

export function reveal({ duel }: State, { by, fleet, salt }: Said<"revealed">): void {
  duel.revealed[by] = { fleet, salt };
}

/** What this side owes the other without being asked: the answer to a volley, or its own fleet. */
export function owed({ rules, duel, shots }: State): DuelEvent {
  const secret = duel.seals[0]?.secret ?? { fleet: [], salt: "" };
  if (!duel.aimed) return { type: "revealed", by: 0, ...secret };
  return { type: "answered", by: 0, reports: strikeAll(rules, secret.fleet, shots[1], duel.aimed) };
}
