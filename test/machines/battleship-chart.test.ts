import { advising } from "../../machines/battleship/advice.ts";
import { shipsOf } from "../../machines/battleship/rule-set.ts";
import { battleship } from "../../machines/battleship/view.ts";
import { specify } from "./specification.ts";

const RULES = { rows: 5, columns: 5, ships: shipsOf([2], []), noTouch: false, tell: "sinking" };
const [FLEET, BENT] = [[[0, 1]], [[0, 2]]];
const dealt =
  (...fleets) =>
  () => ({ type: "dealt", fleets, known: [] });
const shot = (type, first) => (view) => {
  const taken = (view.shooter === 0 ? view.shots : view.incoming).map(({ cell }) => cell);
  return { type, cells: [[first, first + 1, first + 2].find((cell) => !taken.includes(cell))] };
};

specify(
  battleship,
  {
    rules: { ...RULES, opponent: "easy", salvo: false, goAgain: false },
    seat: 0,
    moves: {
      deal: dealt(FLEET, FLEET),
      dealBent: dealt(FLEET, BENT),
      dealOwn: dealt(FLEET, null),
      dealTarget: dealt(null, FLEET),
      place: () => ({ type: "placed", fleet: [[5, 6]] }),
      placeBent: () => ({ type: "placed", fleet: BENT }),
      hit: shot("fired", 0),
      miss: shot("fired", 20),
      wide: shot("fired", 25),
      replyHit: shot("replied", 0),
      replyMiss: shot("replied", 20),
      replyWide: shot("replied", 25),
    },
  },
  {
    "begins with two legal fleets": { after: "", allows: "deal", shows: { waiting: true } },
    "lets ships move until the first shot": {
      after: "deal place",
      allows: "place hit miss",
      shows: { fleet: [[5, 6]] },
    },
    "has the computer reply to a shot": { after: "deal hit", allows: "replyHit replyMiss" },
    "then takes only a shot": {
      after: "deal miss replyMiss",
      allows: "hit miss",
      shows: { mayFire: true },
    },
    "is won by the last sinking": {
      after: "deal hit replyMiss hit",
      allows: "",
      shows: { status: "won" },
    },
    "or lost by it": {
      after: "deal miss replyHit miss replyHit",
      allows: "",
      shows: { status: "lost" },
    },
    "may give a hit another shot": {
      rules: { goAgain: true },
      after: "deal hit",
      allows: "hit miss",
    },
    "alone, never passes the turn": {
      rules: { opponent: "solo" },
      after: "dealTarget miss",
      allows: "hit miss",
      shows: { shooter: 0 },
    },
    "waits for the second of two people": {
      rules: { opponent: "two-player" },
      after: "dealOwn",
      allows: "place",
    },
    "and lets either win": {
      rules: { opponent: "two-player" },
      after: "dealOwn place miss hit miss hit",
      shows: { status: "won", shooter: 1 },
    },
  },
);

const report = (cell, result) => () => ({ type: "reported", report: { cell, result } });

specify(
  advising,
  {
    rules: RULES,
    seat: "player",
    moves: {
      clear: () => ({ type: "cleared" }),
      hit: report(0, "hit"),
      sink: report(1, "sunk"),
      drop: () => ({ type: "amended", cell: 1 }),
    },
  },
  {
    "begins with a clear board": { after: "", allows: "clear" },
    "takes each cell once": { after: "clear hit", allows: "clear sink", shows: { over: false } },
    "ends when all are sunk": {
      after: "clear hit sink",
      allows: "clear drop",
      shows: { over: true },
    },
    "goes on after a correction": { after: "clear hit sink drop", allows: "clear sink" },
  },
);
