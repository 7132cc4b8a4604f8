/** Whether what a duel's move holds is sound, and what it changes. When it may come is up to the chart. */

import { current } from "immer";
import type { DuelMove, Said } from "../events.ts";
import { allAreSunk, strikeAll } from "../fleet.ts";
import { badFleet, type Fault, freshBattle, other, type Side } from "../rules.ts";
import { type DuelState, freshDuel } from "./state.ts";

type Ruling = Fault | undefined;

/** In one game, so that the other side cannot fill this side's save with them. */
const MOST_HINTS = 1000;

/** Only this side's seal holds its fleet. */
export function sealFault({ rules }: DuelState, { by, secret }: Said<"sealed">): Ruling {
  return (by === 0) === (secret !== undefined)
    ? badFleet(rules, secret?.fleet)
    : { fault: "wrong-fleets" };
}

/** An answer must be about the cells that were aimed at, and tell just what the rules do. */
export function answerFault({ rules, duel }: DuelState, { reports }: Said<"answered">): Ruling {
  const fits = reports.every(({ cell, result, ship }, n) => {
    const named =
      result !== "miss" &&
      (rules.tell === "every-hit" || (result === "sunk" && rules.tell === "sinking"));
    const nameFits = named ? rules.ships.some(({ name }) => name === ship) : ship === undefined;
    return cell === duel.aimed?.[n] && nameFits && !(result === "sunk" && rules.tell === "nothing");
  });
  return fits && reports.length === duel.aimed?.length ? undefined : { fault: "bad-answer" };
}

export function undoFault({ duel }: DuelState, { by }: Said<"askedUndo">): Ruling {
  return duel.exchanges.some((exchange) => exchange.by === by)
    ? undefined
    : { fault: "no-shot-to-undo" };
}

export function hintFault({ duel }: DuelState, { by }: Said<"tookHint">): Ruling {
  return duel.hints[by] < MOST_HINTS ? undefined : { fault: "too-many-hints" };
}

/** The inviter fires first, and then the two take turns to. */
function firstToFire({ rules, duel }: DuelState): Side {
  return (duel.earlier.length % 2 === 0) === (rules.opponent === "guest") ? 0 : 1;
}

export function sitDown(draft: DuelState, { name }: { readonly name: string }): void {
  draft.name = name;
}

export function offerFleet(
  { offered }: DuelState,
  { by, name, hash, secret }: Said<"sealed">,
): void {
  offered[by] = { name, hash, secret };
}

export function beginGame(state: DuelState): DuelState {
  const { rules, duel, shots, shooter, offered } = state;
  const ended = duel.seals[0] ? [{ won: shooter === 0, shots: shots[0].length, duel }] : [];
  const begun: DuelState = {
    ...state,
    ...freshBattle(rules),
    fleets: [offered[0]?.secret?.fleet ?? null, null],
    duel: { ...freshDuel([...duel.earlier, ...ended]), seals: offered },
  };
  return { ...begun, shooter: firstToFire(begun) };
}

export function takeAim({ duel }: DuelState, { cells }: Said<"aimed">): void {
  duel.aimed = cells;
}

export function takeAnswer(draft: DuelState, { by, reports, unfit }: Said<"answered">): void {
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
  [duel.aimed, duel.unfit] = [undefined, unfit ? reports : undefined];
  // A shot that had won before its shooter gave up stands.
  if (allAreSunk(rules, shots[0])) [draft.shooter, duel.resigned[0]] = [0, false];
}

/** A yes takes back the asker's last volley, and every one after it. */
export function ruleOnUndo(draft: DuelState, { by, granted }: Said<"ruled">): void {
  if (!granted) return;
  const { duel } = draft;
  const undone = duel.exchanges.splice(
    duel.exchanges.findLastIndex((exchange) => exchange.by !== by),
  );
  duel.withdrawn.push(...undone);
  [draft.shots, draft.lastVolley] = [undone[0].shots, undone[0].lastVolley];
  if (!duel.resigned[0]) draft.shooter = undone[0].by;
}

export function countHint({ duel }: DuelState, { by }: Said<"tookHint">): void {
  duel.hints[by]++;
}

/** If both resign at once, the first to fire loses. A side that resigns answers no more shots. */
export function resign(draft: DuelState, { by }: Said<"resigned">): void {
  const { duel } = draft;
  duel.resigned[by] = true;
  if (by === 1) duel.aimed = undefined;
  draft.shooter = other(duel.resigned[other(by)] ? firstToFire(draft) : by);
}

export function reveal({ duel }: DuelState, { by, fleet, salt }: Said<"revealed">): void {
  duel.revealed[by] = { fleet, salt };
}

export function answerOwed({ rules, duel, fleets, shots }: DuelState): DuelMove {
  return {
    type: "answered",
    by: 0,
    reports: strikeAll(rules, fleets[0] ?? [], shots[1], duel.aimed ?? []),
  };
}

export function fleetOwed({ duel }: DuelState): DuelMove {
  return { type: "revealed", by: 0, fleet: [], salt: "", ...duel.seals[0]?.secret };
}
