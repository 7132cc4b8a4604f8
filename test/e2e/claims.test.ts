import { describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { writeInHome } from "../support/games.ts";
import { running, unreliableLink } from "../support/network.ts";
import { parlor } from "../support/program.ts";
import { draws, hosting, joining, seated, topRow } from "../support/room.ts";
import { onScreen } from "../support/terminal.ts";

const claim = (guest) => guest.say("bingo", ({ message, refused }) => message ?? refused);
const call = (host, balls, total = balls.length) =>
  host.say(balls.join(" "), ({ calls }) => calls.length === total);

test.each([
  ["a new round", "", "new"],
  ["the next ball", "--last-ball", "d"],
])("a true claim behind 300 false ones is not overtaken by %s", async (_, options, key) => {
  const { host, url } = await hosting(options);
  const crowd = await Promise.all(range(300, 1).map((n) => seated(url, n)));
  const ana = await seated(url, 999, "Ana");
  await call(host, ana.hand.cards[0].squares.slice(0, 5));
  for (const guest of [...crowd, ana]) guest.send({ type: "claim" });
  host.write(key);
  expect((await ana.next("verdict")).message).toContain("is valid");
  const verdicts = await Promise.all(crowd.map((guest) => guest.next("verdict")));
  expect(verdicts.filter(({ message }) => !/lacks/.test(message))).toEqual([]);
  expect(parlor("bingo winners", "", { PARLOR_HOME: host.home }).stdout).toContain(
    "(Ana) on call 5",
  );
});

test("on a link that has silently died a guest is told to shout, and the claim follows", async () => {
  const { host, url } = await hosting();
  const link = unreliableLink();
  const ana = await joining(await link.to(url), "Ana");
  await call(host, topRow(ana));
  await ana.until(({ calls }) => calls.length === 5);
  link.silence(true);
  expect((await claim(ana)).refused).toContain("Shout!");
  link.silence(false);
  await ana.until(({ message }) => /is valid/.test(message), 0);
  await host.until(({ claims }) => claims.length === 1);
});

test("a claim that was never answered is not held against a later round", async () => {
  const { host, url } = await hosting();
  const link = unreliableLink();
  const ana = await joining(await link.to(url), "Ana");
  link.silence(true);
  await claim(ana);
  await host.say("new", ({ round }) => round === 2);
  link.silence(false);
  link.cut();
  await ana.until(({ refused }) => /Round 1 ended before/.test(refused), 0);
});

describe("a latecomer who has claimed", () => {
  async function latecomer(options = "") {
    const { host, url } = await hosting(options);
    await host.say("d", ({ calls }) => calls.length === 1);
    const bo = await joining(url, "Bo", "--cards 2");
    const row = topRow(bo).filter((ball) => !host.state().calls.includes(ball));
    await call(host, row, row.length + 1);
    expect((await claim(bo)).message).toContain("is valid");
    await host.until(({ status }) => status === "won");
    return { host, bo, row };
  }

  test("is barred by no undo, and is told of it", async () => {
    const { host, bo, row } = await latecomer();
    await host.say("u u", ({ status }) => status === "playing");
    await bo.until(({ notices }) => /takes back the win/.test(notices), 0);
    await call(host, row.slice(-1), row.length + 1);
    expect((await claim(bo)).message).toContain("is valid");
  });

  test.each(["1", "Bo", "bo", "card 1"])(
    "is barred by refuse %s, through a crash, until it is undone",
    async (who) => {
      const { host, bo } = await latecomer();
      expect(await host.say(`refuse ${who}`, ({ status }) => status === "playing")).toMatchObject({
        claims: [],
      });
      await bo.until(({ notices }) => /refused the claim/.test(notices), 0);
      await host.kill();
      await bo.until(({ connected }) => !connected);
      const again = await running("resume", host.home);
      await bo.until(({ connected }) => connected);
      expect((await claim(bo)).refused).toContain("the host has refused its claim");
      expect((await again.say("winners", ({ message }) => message)).message).toContain("Won (0)");
      await again.say("undo", ({ claims }) => claims.length === 1);
    },
  );

  test("is barred for that goal alone", async () => {
    const { host, bo } = await latecomer("--goal line,blackout --cards-each 2");
    await host.say("refuse Bo", ({ status }) => status === "playing");
    await host.say(draws(75 - host.state().calls.length), ({ calls }) => calls.length === 75);
    expect((await claim(bo)).refused).toContain("refused");
    await host.say("next", ({ stage }) => stage === 2);
    expect((await claim(bo)).message).toContain("is valid");
  });
});

test.each([
  ["--goal line", 48],
  ["--goal line,four-corners --free", 45],
  ["--balls 90 --goal line --cards-each 6", 55],
  ["--words seaside --size 3", 18],
])("with %s, no latecomer is dealt a card that has won", async (options, count) => {
  const { host, url } = await hosting(options);
  await host.say(draws(count), ({ calls }) => calls.length === count);
  await Promise.all(range(40, 1).map((n) => seated(url, n)));
  expect((await host.say("winners", ({ message }) => message)).message).toContain("Won (0)");
  expect((await host.say("check 1", ({ claim }) => claim)).claim.valid).toBe(false);
  expect(parlor(`join ${url}`, "needs\n").stdout).not.toContain("joined late");
});

test("once every card has won, a latecomer's cannot win with what it had, and plays the next round", async () => {
  const { host, url } = await hosting();
  await host.say(draws(75), ({ calls }) => calls.length === 75);
  expect(parlor(`join ${url}`).stdout).toContain("You have joined late");
  const bo = await joining(url, "Bo");
  expect((await claim(bo)).refused).toContain("with what it had already when it was dealt");
  await host.say("new", ({ round }) => round === 2);
  await call(host, topRow(bo));
  expect((await claim(bo)).message).toContain("is valid");
});

test("a latecomer whose card has a goal that is decided is not invited to claim it", async () => {
  const { host, url } = await hosting("--goal line,blackout");
  const ana = await joining(url, "Ana");
  await host.say(draws(75), ({ calls }) => calls.length === 75);
  await claim(ana);
  const { stdout } = parlor(`join ${url}`);
  expect(stdout).toContain("You have joined late");
  expect(stdout).not.toContain("to claim");
});

test("a guest whose claim was refused is not invited to claim on their return", async () => {
  const { host, url } = await hosting();
  parlor(`join ${url} --name Cy`);
  await host.say(draws(75), ({ calls }) => calls.length === 75);
  await host.say("check 1", ({ claim }) => claim?.valid);
  await host.say("refuse Cy", ({ claims }) => claims.length === 0);
  const { stdout } = parlor(`join ${url} --name Cy`);
  expect(stdout).toContain("has refused the claim");
  expect(stdout).not.toContain("to claim");
});

test("a latecomer shares no goal that was over", async () => {
  const { host, url } = await hosting("--goal line,blackout");
  const ana = await joining(url, "Ana");
  await host.say(draws(70), ({ calls }) => calls.length === 70);
  await claim(ana);
  await host.say("next", ({ stage }) => stage === 2);
  expect((await claim(await joining(url, "Cy"))).refused).toMatch(
    /dealt after one line had been decided\. For .*blackout, it lacks \w/i,
  );
});

test("a latecomer is dealt a card that can win a later goal, though every card has the first", async () => {
  const { host, url } = await hosting("--goal line,blackout");
  await host.say(draws(73), ({ calls }) => calls.length === 73);
  await Promise.all(range(20, 1).map((n) => seated(url, n)));
  await host.say("next", ({ stage }) => stage === 2);
  expect((await host.say("winners", ({ message }) => message)).message).toMatch(/Won \(0\)/);
  expect(parlor(`join ${url}`).stdout).not.toContain("joined late");
  await host.say("undo", ({ stage }) => stage === 1);
  expect(parlor(`join ${url} --name Cy`).stdout).toContain("joined late");
});

test("a latecomer is told of no mark that would answer a clue", async () => {
  const sums = range(12, 1).map((n) => `clue${n}x,answer${n}x`);
  const { host, url } = await hosting(
    `--words ${writeInHome("sums.csv", sums.join("\n"))} --size 3`,
  );
  await host.say(draws(12), ({ calls }) => calls.length === 12);
  expect((await seated(url, 1)).hand.cards[0].dealt.marks).toBe(0);
});

test("a latecomer's needs leave out what the card had when it was dealt", async () => {
  const { host, url } = await hosting();
  await host.say(draws(72), ({ calls }) => calls.length === 72);
  const guests = await Promise.all(range(6).map((n) => joining(url, `Guest${n}`)));
  const unfilled = guests.map((guest) => guest.state().cards[0]).filter(({ lines }) => lines < 12);
  expect(unfilled.length).toBeGreaterThan(0);
  expect(unfilled.filter(({ needs }) => needs === 0)).toEqual([]);
});

test("a guest who has won one goal is not told that they have won the next", async () => {
  const { host, url } = await hosting("--goal line,2-lines");
  const ana = await joining(url, "Ana");
  const [last, ...first] = ana.state().cards[0].rows.slice(0, 2).flat();
  await call(host, first);
  await claim(ana);
  await host.say(`${last}`);
  await ana.until(({ goal }) => goal === "2-lines");
  expect((await ana.say("needs", ({ message }) => message)).message).toContain("has the goal");
});

test("a winner is told of each win once, also of a goal that is played twice", async () => {
  const { host, url } = await hosting("--goal line,line");
  const [ana, bo] = [await seated(url, 1), await seated(url, 2)];
  await host.say(draws(70), ({ calls }) => calls.length === 70);
  for (const [guest, line] of [
    [ana, "d"],
    [bo, "new"],
  ]) {
    guest.send({ type: "claim" });
    await guest.next("verdict");
    await host.say(line, ({ status }) => status === "playing");
  }
  for (const guest of [ana, bo]) {
    guest.send({ type: "claim" });
    await guest.next("verdict");
    expect(guest.texts.filter((text) => text.includes("You have won"))).toHaveLength(1);
  }
});

test("under --last-ball, a ball that makes two goals wins both, and others can still tie", async () => {
  const { host, url } = await hosting("--last-ball --goal line,2-lines");
  const [ana, bo] = [await joining(url, "Ana"), await joining(url, "Bo")];
  const [own, theirs] = [ana, bo].map((guest) => guest.state().cards[0].rows);
  const last = own.flat().find((ball) => theirs.flat().includes(ball));
  const rowWith = (rows) => rows.find((row) => row.includes(last));
  const column = own.map((row) => row[rowWith(own).indexOf(last)]);
  const balls = new Set(
    [...rowWith(own), ...column, ...rowWith(theirs)].filter((ball) => ball !== last),
  );
  await call(host, [...balls, last]);
  for (const guest of [ana, bo]) expect((await claim(guest)).message).toContain("is valid");
  expect((await host.say("summary", ({ message }) => message)).message).toMatch(
    /One line: a tie between cards 1 \(Ana\) and 2 \(Bo\).*Two lines: won by card 1/s,
  );
});

test("under --last-ball, a guest is invited to claim only while that can win", async () => {
  const { host, url } = await hosting("--last-ball");
  const screen = onScreen(`join ${url} --name Ana`);
  onTestFinished(() => screen.pty.kill());
  const squares = (await screen.until("Ana · one line")).match(/(?<=│ +)\d+(?= │)/g).map(Number);
  await call(host, squares.slice(0, 5));
  await screen.until("You have the goal!");
  await host.say(`${range(75, 1).find((ball) => !squares.includes(ball))}`);
  expect(await screen.until("6 calls")).not.toContain("You have the goal!");
});

describe("when a win is withdrawn", () => {
  async function won(options = "") {
    const { host, url } = await hosting(options);
    const [ana, cy] = [await joining(url, "Ana"), await joining(url, "Cy")];
    await call(host, topRow(ana));
    await claim(ana);
    return { host, url, ana, cy };
  }

  test.each([
    [() => "refuse Ana", "so card 1 cannot win it"],
    [(ball) => `-${ball}`, "takes back the win of card 1"],
    [() => "undo", "takes back the win of card 1"],
  ])("its guest is told on their return: %s", async (line, told) => {
    const { host, url, ana } = await won();
    await ana.kill();
    await host.say(line(topRow(ana)[0]), ({ status }) => status === "playing");
    expect(parlor(`join ${url}`, "", { PARLOR_HOME: ana.home }).stdout).toContain(told);
  });

  test.each(["refuse Ana\nnew", "u u new"])(
    "they are told even once the round is over: %j",
    async (lines) => {
      const { host, url, ana } = await won();
      await ana.kill();
      await host.say(lines, ({ round }) => round === 2);
      expect(parlor(`join ${url}`, "", { PARLOR_HOME: ana.home }).stdout).toMatch(
        /(refused|takes back) .* in round 1/,
      );
    },
  );

  test("they are told even once the host has crashed", async () => {
    const { host, url, ana } = await won();
    await ana.kill();
    await host.say("undo", ({ status }) => status === "playing");
    await host.kill();
    await running("resume", host.home);
    expect(parlor(`join ${url}`, "", { PARLOR_HOME: ana.home }).stdout).toContain(
      "takes back the win",
    );
  });

  test.each([
    ["refuse Bo", /has refused the claim for one line.*won.by.card.1/s],
    ["undo", /takes back the win of card 3.*You.have.*won.by.card.1/s],
  ])("its guest's screen keeps both that and the result: %s", async (line, told) => {
    const { host, url } = await hosting();
    const [ana] = [await joining(url, "Ana"), await joining(url, "Cy")];
    const screen = onScreen(`join ${url} --name Bo`);
    onTestFinished(() => screen.pty.kill());
    await screen.until("Bo · one line");
    await host.say(draws(72), ({ calls }) => calls.length === 72);
    await claim(ana);
    screen.type("bingo\r");
    await screen.until("is valid");
    await host.say(line);
    await screen.until(told);
  });

  test("everyone else is told too", async () => {
    const { host, url } = await won();
    const screen = onScreen(`join ${url} --name Bo`);
    onTestFinished(() => screen.pty.kill());
    await screen.until("Bo · one line");
    await host.say("refuse Ana");
    await screen.until("The result of one line no longer stands.");
  });

  test("after a later goal was won, the cards that had the earlier one can claim it", async () => {
    const { host, ana, cy } = await won("--goal line,2-lines");
    const own = cy.state().cards[0].rows.flat();
    const rest = own.slice(0, 10).filter((ball) => !topRow(ana).includes(ball));
    await call(host, rest, 5 + rest.length);
    await claim(cy);
    await host.say(`-${topRow(ana).find((ball) => !own.includes(ball))}`);
    await ana.until(({ notices }) => /takes back the win/.test(notices));
    expect((await claim(cy)).message).toContain("is valid for one line:");
    expect((await host.say("summary", ({ message }) => message)).message).toMatch(
      /One line: won by card 2 \(Cy\).*Two lines: won by card 2 \(Cy\)/s,
    );
  });
});

test("a latecomer wins by a correction, and ties once the win that came before them is undone", async () => {
  const { host, url } = await hosting();
  const ana = await joining(url, "Ana");
  await host.say(draws(60), ({ calls }) => calls.length === 60);
  await claim(ana);
  const bo = await joining(url, "Bo");
  await host.say("u ".repeat(61), ({ calls }) => calls.length === 0);
  const unmet = bo
    .state()
    .cards[0].rows.find((row) =>
      row.some((ball) => !host.states.some(({ calls }) => calls.includes(ball))),
    );
  const balls = [...new Set([...unmet.slice(1), ...topRow(ana), unmet[0]])];
  const slip = range(75, 1).find((ball) => !balls.includes(ball));
  await call(host, [slip, ...balls.slice(0, -1)]);
  await host.say(`${slip}=${balls.at(-1)}`, ({ calls }) => !calls.includes(slip));
  for (const guest of [ana, bo]) expect((await claim(guest)).message).toContain("is valid");
});

test("no correction gives a latecomer a share of a goal that was over", async () => {
  const { host, url } = await hosting("--goal line,blackout");
  const ana = await joining(url, "Ana");
  const rest = range(75, 1).filter((ball) => !topRow(ana).includes(ball));
  await call(host, [...rest.slice(0, 30), ...topRow(ana)]);
  await claim(ana);
  const bo = await joining(url, "Bo");
  const { calls } = host.state();
  const spare = rest.slice(0, 30).filter((ball) => !topRow(bo).includes(ball));
  for (const [n, ball] of topRow(bo).entries())
    if (!calls.includes(ball))
      await host.say(`${spare[n]}=${ball}`, (now) => now.calls.includes(ball));
  expect((await claim(bo)).refused).toContain("dealt after one line had been decided");
});
