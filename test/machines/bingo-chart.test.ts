import { bingo } from "../../machines/bingo/view.ts";
import { card, row } from "../support/cards.ts";
import { specify } from "./specification.ts";

const [LINE, TWO_LINES] = [
  { name: "line", lines: 1 },
  { name: "2-lines", lines: 2 },
];
const UNPLAYABLE = { name: "wide", shapes: [2 ** 26] };
// The first two share their top row, so they tie on it.
const CARDS = [card("1"), { id: "2", squares: [...row(1), ...card("", 7).squares.slice(5)] }];
const TOP = "B I N G O";

const moves = {
  ...Object.fromEntries(row(1).map((ball, n) => ["BINGO"[n], () => ({ type: "called", ball })])),
  deal: () => ({ type: "dealt", cards: CARDS, rivals: [] }),
  dealTwins: () => ({ type: "dealt", cards: [card(), card()], rivals: [] }),
  call: () => ({ type: "called", ball: 75 }),
  callAgain: () => ({ type: "called", ball: 1 }),
  overrun: () => ({ type: "overran", ball: 74 }),
  overrunAgain: () => ({ type: "overran", ball: 1 }),
  withdraw: () => ({ type: "withdrawn", ball: 1 }),
  correct: () => ({ type: "corrected", from: 1, to: 15 }),
  answer: () => ({ type: "answered", ball: 1 }),
  goal: () => ({ type: "goalsChanged", goals: [TWO_LINES] }),
  badGoal: () => ({ type: "goalsChanged", goals: [UNPLAYABLE] }),
  advance: () => ({ type: "advanced" }),
  claim: () => ({ type: "claimed", card: CARDS[0] }),
  tie: () => ({ type: "claimed", card: CARDS[1] }),
  refuse: () => ({ type: "refused", stage: 0, ids: ["1"] }),
  round: () => ({ type: "roundBegun", goals: [LINE] }),
  badRound: () => ({ type: "roundBegun", goals: [UNPLAYABLE] }),
  skip: () => ({ type: "skipSet", on: true }),
  name: () => ({ type: "named", round: 1, id: "1", name: "Ana" }),
  prize: () => ({ type: "prizeSet", prize: "Jam" }),
};

const hosted = { hosted: true };
const stages = { goals: [LINE, TWO_LINES] };
const ALWAYS = "overrun goal";
const REPAIRS = `${ALWAYS} withdraw correct answer`;
const HOSTS = "round skip name prize";

specify(
  bingo,
  {
    rules: { balls: 75, goals: [LINE], free: false, anyColumn: false, hosted: false },
    seat: "player",
    moves,
    tried: Object.keys(moves).filter((name) => name.length > 1),
  },
  {
    "begins with legal cards": { after: "", allows: "deal" },
    "has nothing to repair before the first call": {
      after: "deal",
      allows: `${ALWAYS} call callAgain overrunAgain advance`,
    },
    "takes a ball once": {
      after: "deal B",
      allows: `${REPAIRS} call advance`,
      shows: { status: "playing", calls: [1] },
    },
    "is won by the call that completes a card": {
      after: `deal ${TOP}`,
      allows: REPAIRS,
      shows: { status: "won", over: true },
    },
    "is open again when that win is corrected": {
      after: `deal ${TOP} correct`,
      shows: { status: "playing", over: false },
    },
    "is lost when its last goal is given up": {
      after: "deal advance",
      shows: { status: "lost", over: true },
    },
    "shows the win of a stage": {
      rules: stages,
      after: `deal ${TOP}`,
      allows: `${REPAIRS} call advance`,
      shows: { status: "won", stage: 0, over: false },
    },
    "until the next call": {
      rules: stages,
      after: `deal ${TOP} call`,
      shows: { status: "playing", stage: 1 },
    },
    "gives a host more to do": {
      rules: hosted,
      after: "deal B",
      allows: `${REPAIRS} ${HOSTS} call advance`,
    },
    "has a host wait for a claim": {
      rules: hosted,
      after: `deal ${TOP}`,
      allows: `${REPAIRS} ${HOSTS} call advance claim tie`,
      shows: { status: "playing" },
    },
    "then takes a tie or a refusal": {
      rules: hosted,
      after: `deal ${TOP} claim`,
      allows: `${REPAIRS} ${HOSTS} tie refuse`,
      shows: { status: "won" },
    },
    "adds a tie without judging the earlier claims again": {
      rules: hosted,
      after: `deal ${TOP} claim tie`,
      keeps: ({ results }) => results[0].winners.get("1"),
    },
    "starts a round afresh": {
      rules: hosted,
      after: `deal ${TOP} claim round`,
      shows: { status: "playing", round: 2, calls: [] },
    },
  },
);
