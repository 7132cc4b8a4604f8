import { expect, test } from "vitest";
import { createActor } from "xstate";
import { chart as battleshipChart } from "../../machines/battleship/chart.ts";
import { CLASSIC } from "../../machines/battleship/rule-set.ts";
import { battleship } from "../../machines/battleship/view.ts";
import { linesGoal } from "../../machines/bingo/goal.ts";
import { bingo } from "../../machines/bingo/view.ts";
import { emptyHistory, enter } from "../../machines/core/history.ts";
import { card, row } from "../support/cards.ts";
import { bingoGame, FLEET, json, OTHER_FLEET, play } from "../support/games.ts";

const BINGO = { balls: 75, goals: [linesGoal(1)], free: false, anyColumn: false, hosted: false };
const dealtCard = { type: "dealt", cards: [card()], rivals: [] };
const called = (ball) => ({ type: "called", ball });

const BATTLESHIP = { ...CLASSIC, opponent: "easy", salvo: false, goAgain: false };
const dealtFleets = { type: "dealt", fleets: [FLEET, OTHER_FLEET], known: [] };

const after = (game, rules, turn) => enter(game, emptyHistory(game, rules), { turn });

test.each([
  ["a call before the deal", [called(7)], { reason: "out-of-turn" }],
  ["a second deal", [dealtCard, dealtCard], { reason: "out-of-turn" }],
  ["a call after the win", [dealtCard, ...row(1).map(called), called(7)], { reason: "over" }],
  ["a repeated call", [dealtCard, called(7), called(7)], { fault: { fault: "already-called" } }],
  [
    "a claim without a host",
    [dealtCard, { type: "claimed", card: card() }],
    { fault: { fault: "hosts-only" } },
  ],
  [
    "two cards with one id",
    [{ ...dealtCard, cards: [card(), card()] }],
    { fault: { fault: "repeated-id" } },
  ],
])("%s is reported, though XState would ignore it", (_, events, refusal) => {
  expect(after(bingo, BINGO, events)).toMatchObject({ ok: false, refusal });
});

test("the computer cannot fire out of turn, nor the player during its reply", () => {
  const [fired, replied] = ["fired", "replied"].map((type) => ({ type, cells: [0] }));
  for (const turn of [[replied], [fired, fired]]) {
    expect(after(battleship, BATTLESHIP, [dealtFleets, ...turn]).refusal).toEqual({
      reason: "out-of-turn",
    });
  }
});

test("ships can be moved until the first shot", () => {
  const placed = { type: "placed", fleet: OTHER_FLEET };
  const shots = ["fired", "replied"].map((type) => ({ type, cells: [0] }));
  expect(after(battleship, BATTLESHIP, [dealtFleets, placed]).ok).toBe(true);
  expect(after(battleship, BATTLESHIP, [dealtFleets, ...shots, placed]).refusal).toMatchObject({
    fault: { fault: "too-late" },
  });
});

test("next after a won stage moves on to the next goal, and gives nothing up", async () => {
  const game = await bingoGame({ goal: "line,2-lines" });
  await play(game, row(1));
  expect(game.look((position) => position).matches({ round: "stageWon" })).toBe(true);
  await play(game, "next");
  expect(game.look((position) => position).matches({ round: "awaitingInput" })).toBe(true);
  expect(json(game)).toMatchObject({ status: "playing", stage: 2 });
  await play(game, row(2));
  expect(json(game)).toMatchObject({ status: "won", stage: 2 });
});

test("a chart runs as an ordinary actor too", () => {
  const actor = createActor(battleshipChart, { input: BATTLESHIP }).start();
  for (const event of [dealtFleets, { type: "fired", cells: [0] }]) actor.send(event);
  expect(actor.getSnapshot().value).toBe("replying");
});
