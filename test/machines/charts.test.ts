import { expect, test } from "vitest";
import { createActor } from "xstate";
import { advice } from "../../machines/battleship/advice.ts";
import { SHIPS } from "../../machines/battleship/fleet.ts";
import { battleship } from "../../machines/battleship/machine.ts";
import { linesGoal } from "../../machines/bingo/goal.ts";
import { bingo } from "../../machines/bingo/machine.ts";
import { opening, playTurn, step } from "../../machines/game.ts";
import { card, FLEET, OTHER_FLEET, row } from "../support/games.ts";

/** Every state that some runs of events pass through, those left at once included. */
function statesReached({ machine }, input, ...runs) {
  const reached = new Set();
  for (const events of runs) {
    const inspect = (event) => event.snapshot && reached.add(event.snapshot.value);
    const actor = createActor(machine, { input, inspect }).start();
    for (const event of events) actor.send(event);
  }
  return [...reached].sort();
}

const allStates = ({ machine }) => Object.keys(machine.states).sort();

const BINGO = { balls: 75, goals: [linesGoal(1)], free: false, anyColumn: false, hosted: false };
const dealtCard = { type: "dealt", cards: [card()], rivals: [] };
const called = (ball) => ({ type: "called", ball });

const BATTLESHIP = { opponent: "easy", salvo: false, goAgain: false, noTouch: false };
const dealtFleets = { type: "dealt", fleets: [FLEET, OTHER_FLEET], known: [] };
const exchange = (mine, theirs) =>
  mine.flatMap((cell, n) => [
    { type: "fired", cells: [cell] },
    { type: "replied", cells: [theirs[n]] },
  ]);

test("every state of the Bingo chart is reached", () => {
  const runs = [
    [dealtCard, ...row(1).map(called)],
    [dealtCard, { type: "advanced" }],
  ];
  expect(statesReached(bingo, BINGO, ...runs)).toEqual(allStates(bingo));
});

test("every state of the Battleship chart is reached", () => {
  const [mine, theirs] = [OTHER_FLEET.flat(), FLEET.flat()];
  const runs = [
    [dealtFleets, ...exchange(mine, theirs)],
    [dealtFleets, ...exchange(theirs, theirs)],
  ];
  expect(statesReached(battleship, BATTLESHIP, ...runs)).toEqual(allStates(battleship));
});

test("every state of the advice chart is reached", () => {
  const sinkings = SHIPS.map(({ name }, cell) => ({
    type: "reported",
    report: { cell, result: "sunk", ship: name },
  }));
  expect(statesReached(advice, null, sinkings)).toEqual(allStates(advice));
});

test.each([
  ["a call before the deal", [called(7)], "out-of-turn"],
  ["a second deal", [dealtCard, dealtCard], "out-of-turn"],
  ["a repeated call", [dealtCard, called(7), called(7)], "already-called"],
  ["a call after the win", [dealtCard, ...row(1).map(called), called(7)], "over"],
  ["a claim without a host", [dealtCard, { type: "claimed", card: card() }], "hosts-only"],
  ["two cards with one id", [{ ...dealtCard, cards: [card(), card()] }], "repeated-id"],
])("step reports %s, which XState would ignore", (_, events, reason) => {
  expect(step(bingo, opening(bingo, BINGO), events)).toMatchObject({
    ok: false,
    refusal: { reason },
  });
});

test("a shot without its reply is not a turn", () => {
  const turn = [dealtFleets, { type: "fired", cells: [0] }];
  expect(playTurn(battleship, opening(battleship, BATTLESHIP), turn).refusal).toEqual({
    reason: "half-a-turn",
  });
});
