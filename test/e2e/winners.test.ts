import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { card, cardFile, row } from "../support/cards.ts";
import { runs } from "../support/games.ts";
import { converse, states } from "../support/program.ts";

const TWO = [card("1"), card("2", 6)];
const play = (command, ...lines) =>
  states(command, `${lines.map((line) => [line].flat().join(" ")).join("\n")}\nsummary\n`);
const hosting = (goal, cards = TWO) => `bingo host ${cardFile(cards)} --goal ${goal}`;
const playing = (goal) => `bingo --cards ${cardFile()} --goal ${goal}`;
const winners = (all) => all.at(-1).message.split("\n").slice(1);

test("a win that one correction voids comes back with the next", () => {
  const lines = [row(1), "check 1", "5 65", "check 1", "16=17", "17=16"];
  expect(winners(play(hosting("line,four-corners"), ...lines))).toEqual([
    "Round 1. One line: won by card 1 on call 5.",
    "Round 1. Four corners: won by card 1 on call 7.",
  ]);
});

test("a card whose win a correction has voided is told as no winner anywhere", () => {
  const command = `bingo --cards ${cardFile(TWO)} --goal line`;
  const all = play(command, "1 16 31 46 75", row(6), "75=61", "show", "winners");
  expect(all[3].winners).toEqual(["1"]);
  expect(all[4].message).toMatch(/Card 1 has won.*Card 2 has the goal\./s);
  expect(all[5].message).toContain("Won (1): 1.");
});

test("under --last-ball, a card that is too late is not among those that have won", () => {
  const all = play(`${hosting("line")} --last-ball`, row(1), row(6), "winners");
  expect([all[2].winners, all[3].message.split("\n")[0]]).toEqual([["2"], "Won (1): 2."]);
});

test("a refused claim loses its place in a tie, and cannot be checked back in", () => {
  const all = play(
    hosting("line,x"),
    row(1),
    row(6),
    "check 1 Ana, 2 Bo",
    "refuse 9",
    "refuse ana",
    "goal line,blackout",
    "check 1",
  );
  expect(all[4].refused).toContain("no claim");
  expect(all[7].claim.valid).toBe(false);
  expect(winners(all)).toEqual(["Round 1. One line: won by card 2 (Bo) on call 10."]);
});

test("play goes back over every stage whose win is voided", () => {
  const all = play(playing("line,2-lines,blackout"), row(1), row(2), "next", "-1 -2");
  expect(all.at(-1)).toMatchObject({ stage: 1, message: "There is no winner yet." });
});

test("a correction can give an earlier stage to a rival", () => {
  const command = `${playing("line,blackout")} --rivals 1 --seed 1`;
  expect(winners(play(command, "15 27 41 58 75", row(1), "next", "75=72"))).toEqual([
    "Round 1. One line: won by rival 1 on call 5.",
  ]);
});

test("a call that a claim stood on, taken back and typed again, returns to its place", () => {
  const all = play(hosting("line,x"), "1 16 31", "7", "46 61", "check 1", "-16", "16");
  expect(all.at(-1)).toMatchObject({ calls: [1, 16, 31, 7, 46, 61], claims: ["1"] });
});

test("numbers that make only an earlier goal are no claim on this one", () => {
  const lines = [row(1), `check ${row(1)}`, row(2), `check ${row(2)}`];
  expect(play("bingo host --goal line,2-lines", ...lines).at(-2).refused).toMatch(
    /cannot make two/,
  );
});

test.each([
  ["a host", () => hosting("line"), [row(1), "check 1"]],
  ["a player", () => playing("line"), [row(1)]],
])("a goal that %s sets after a win is a new stage", (_, command, lines) => {
  const all = play(command(), ...lines, "goal blackout");
  expect(all.at(-1)).toMatchObject({ goals: ["line", "blackout"], stage: 2, calls: row(1) });
  expect(winners(all)).toEqual(["Round 1. One line: won by card 1 on call 5."]);
});

describe("a card that is checked once the next stage has begun", () => {
  const twin = { id: "2", squares: [...row(1), ...card("", 6).squares.slice(5)] };
  const cards = [card("1"), twin, card("3", 11)];

  test("ties, if it had met the goal by then", () => {
    const all = play(hosting("line,blackout", cards), row(1), "check 1", "2", "check 2");
    expect(all.at(-2)).toMatchObject({ stage: 2, claim: { valid: true, wonAt: 5, goal: "line" } });
    expect(winners(all)).toEqual(["Round 1. One line: a tie between cards 1 and 2 on call 5."]);
  });

  test.each(["3", "1"])("is false if it met the goal later, or has had its win: card %s", (id) => {
    const all = play(hosting("line,blackout", cards), row(1), "check 1", row(11), `check ${id}`);
    expect(all.at(-2).claim).toMatchObject({ valid: false });
  });

  test("is false once that stage too has been won", () => {
    const lines = [row(1), "check 1", "5 65", "check 1", "check 2", "2", "check 2"];
    const all = play(hosting("line,four-corners,x", cards), ...lines);
    expect([all[5].claim.valid, all[7].claim.valid]).toEqual([false, false]);
  });

  test.each(["-16", "refuse 4"])(
    "takes a goal that %s has left with no winner, and can be tied",
    (slip) => {
      const odd = { id: "4", squares: [1, 16, ...card("", 11).squares.slice(2)] };
      const lines = [
        odd.squares.slice(0, 5),
        "check 4",
        row(6),
        row(7),
        "5 61 65",
        "check 1",
        slip,
      ];
      const all = play(
        hosting("line,four-corners", [...cards.with(2, card("3", 6)), odd]),
        ...lines,
        "check 2",
        "check 3",
      );
      expect(all[6].status).toBe("won");
      expect(winners(all)[0]).toMatch(/One line: a tie between cards 2 .*and 3/);
    },
  );

  test("takes no goal that was refused to one card and then won by another in its time", () => {
    const lines = [row(1), row(11), "check 3", "refuse 3", "check 1", "5 65", "check 1", "check 2"];
    const all = play(hosting("line,four-corners", cards), ...lines);
    expect([all[7].status, all[8].claim.valid]).toEqual(["won", false]);
  });

  test("is still of the first stage, if a refusal has brought play back to that", () => {
    const all = play(hosting("line,x", cards), row(1), "check 1", "next", "refuse 1", "check 2");
    expect(all[5]).toMatchObject({ stage: 1, status: "won" });
  });

  test.each(["refuse 1", "-16"])(
    "does not bring play back to its stage, when the first winner is lost: %s",
    (slip) => {
      const twice = { id: "2", squares: [...row(2), ...card("", 6).squares.slice(5)] };
      const lines = [row(1), row(2), "check 1", "11", "check 2", "12", slip];
      const all = play(hosting("line,blackout", [{ ...twin, id: "1" }, twice]), ...lines);
      expect(all[7]).toMatchObject({ stage: 2, status: "playing" });
    },
  );

  test("ties by its numbers too", () => {
    const lines = [row(1), "2 3 4 5", `check ${row(1)}`, "17", "check 1 2 3 4 5"];
    expect(play("bingo host --goal line,x", ...lines).at(-2).claim).toMatchObject({ valid: true });
  });
});

test("a refusal of the second of two goals that one ball made goes back to that one", () => {
  const lines = ["16 31 46 61 2 3 4 5 1", "check 1", "check 1", "7", "refuse 1"];
  const all = play(`${hosting("line,2-lines,blackout")} --last-ball`, ...lines);
  expect(all[5]).toMatchObject({ stage: 2, status: "playing" });
});

test("under --last-ball, a false claim is judged for the goal in play once the last is long over", () => {
  const lines = [row(6), row(1), "check 1", "11", "check 2", "12", "check 2"];
  const all = play(`${hosting("line,blackout")} --last-ball`, ...lines);
  expect([all[5].claim.goal, all[7].claim.goal]).toEqual(["line", undefined]);
});

test("claims without a card file never share a number", () => {
  const check = (r) => `check ${row(r)}`;
  const lines = [row(1), row(2), check(3), check(1), check(2), "-1", "u", "u", check(4)];
  const ids = play("bingo host --goal line", ...lines, check(5)).flatMap(
    ({ claim }) => claim?.id ?? [],
  );
  expect(ids).toEqual([1, 2, 3, 4, 5].map((number) => `claim ${number}`));
});

test("cards added to a set can be checked in the evening under way, and stay in its save", async () => {
  const csv = (name) => `--csv ${process.env.PARLOR_HOME}/${name}.csv`;
  const [{ code }] = states(`bingo cards --count 2 ${csv("first")}`);
  const evening = await converse(`bingo host ${code} --free`);
  await evening.say("d ".repeat(75));
  states(`bingo cards --count 2 --extend ${code} ${csv("more")}`);
  expect((await evening.say("winners")).message).toContain("Won (4)");
  expect((await evening.say("check 4")).claim).toMatchObject({ id: "4", valid: true });
  await evening.end();
  expect(states("resume")[0].claims).toEqual(["4"]);
});

test.each(["2", "Cartella 2", "cartella 2", "#02"])("check %s finds Cartella 2", (typed) => {
  const cards = [card("Cartella 1"), card("Cartella 2", 6), card("Cartella 12", 11)];
  expect(play(hosting("line", cards), `check ${typed}`)[1].claim.id).toBe("Cartella 2");
});

describe("after any slips and corrections, the winners are those of a plain model", () => {
  const GOALS = [
    ["One line", (has) => linesMade(has) >= 1],
    ["Four corners", (has) => [0, 4, 20, 24].every(has)],
    ["Two lines", (has) => linesMade(has) >= 2],
  ];
  const FIVE = [0, 1, 2, 3, 4];
  const LINES = [
    ...FIVE.flatMap((n) => [FIVE.map((m) => 5 * n + m), FIVE.map((m) => 5 * m + n)]),
    FIVE.map((n) => 6 * n),
    FIVE.map((n) => 4 * n + 4),
  ];
  const linesMade = (has) => LINES.filter((line) => line.every(has)).length;
  const CARDS = [card("1"), card("2", 2)];
  const meets = (id, stage, calls) =>
    GOALS[stage][1]((square) => calls.includes(CARDS[id - 1].squares[square]));

  /** Plays the things in force through from the start, as a room with no slips would have. */
  function model(things, hosted) {
    const calls = [];
    const stages = GOALS.map(() => ({ ended: undefined, winners: new Set() }));
    const endUpTo = (last) => {
      for (const stage of stages.slice(0, last + 1)) stage.ended ??= calls.length;
    };
    for (const { ball, claim, conceded, stage } of things) {
      if (ball) calls.push(ball);
      if (conceded) endUpTo(stage);
      if (claim && meets(claim, stage, calls.slice(0, stages[stage].ended))) {
        stages[stage].winners.add(claim);
        endUpTo(stage);
      }
      for (const [n, open] of stages.entries()) {
        if (hosted || open.ended !== undefined) continue;
        open.winners = new Set([1, 2].filter((id) => meets(id, n, calls)));
        if (open.winners.size > 0) open.ended = calls.length;
      }
    }
    const open = stages.findIndex(({ ended }) => ended === undefined);
    return stages.slice(0, open < 0 ? undefined : open).map(({ winners }) => [...winners].sort());
  }

  const ball = fc.constantFrom(...[1, 2, 5, 6].flatMap(row));
  const line = fc.oneof(
    { weight: 9, arbitrary: ball.map(String) },
    { weight: 3, arbitrary: fc.constantFrom("check 1", "check 2") },
    { weight: 1, arbitrary: ball.map((n) => `-${n}`) },
    { weight: 3, arbitrary: fc.tuple(ball, ball).map((pair) => pair.join("=")) },
    { weight: 1, arbitrary: fc.constantFrom("u", "u", "u", "next") },
  );

  test.each([true, false])("hosted: %s", (hosted) => {
    const goals = "line,four-corners,2-lines";
    const command = hosted
      ? hosting(goals, CARDS)
      : `bingo --cards ${cardFile(CARDS)} --goal ${goals}`;
    const property = fc.property(fc.array(line, { minLength: 120, maxLength: 150 }), (typed) => {
      const all = states(command, typed.map((text) => `${text}\nsummary\n`).join(""));
      const versions = [[]];
      for (const [n, text] of typed.entries()) {
        const [before, reply, summary] = all.slice(2 * n);
        const things = versions.at(-1);
        const [from, to] = text.match(/\d+/g)?.map(Number) ?? [];
        const stage = reply.claim?.goal
          ? goals.split(",").indexOf(reply.claim.goal)
          : before.stage - 1;
        const repeat = reply.claim && model(things, hosted)[stage]?.includes(from);
        if (reply.refused || repeat || reply.claim?.valid === false) continue;
        if (text === "u") versions.pop();
        else if (text === "next") {
          versions.push([...things, { stage, conceded: before.status === "playing" }]);
        } else if (reply.claim) versions.push([...things, { stage, claim: from }]);
        else if (to) versions.push(things.map((it) => (it.ball === from ? { ball: to } : it)));
        else if (text[0] === "-") versions.push(things.filter((it) => it.ball !== from));
        else versions.push([...things, { ball: from }]);

        const told = GOALS.flatMap(([title]) => {
          const sentence = summary.message.split("\n").find((it) => it.includes(`${title}:`));
          const ids = sentence?.replace(/Round 1|call \d+|\d+ calls?/g, "").match(/\d/g) ?? [];
          return ids.length > 0 ? [[title, ids.map(Number).sort()]] : [];
        });
        const expected = model(versions.at(-1), hosted).map((ids, at) => [GOALS[at][0], ids]);
        expect(told).toEqual(expected.filter(([, ids]) => ids.length > 0));
      }
    });
    fc.assert(property, { ...runs(12), endOnFailure: true });
  });
});
