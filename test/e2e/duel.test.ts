import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cellsOf, makeCell } from "../../machines/battleship/grid.ts";
import { range } from "../../machines/core/lists.ts";
import { randomStream } from "../../src/lib/random.ts";
import { FLEET, OTHER_FLEET } from "../support/games.ts";
import { running, tokenOf, unreliableLink, wire } from "../support/network.ts";
import { LOOPBACK, parlor } from "../support/program.ts";
import { onScreen } from "../support/terminal.ts";

async function duel(options = "", route = async (url) => url) {
  const ana = await running(`battleship --invite ${LOOPBACK} --name Ana --seed 1 ${options}`);
  expect(ana.state().status).toBe("waiting");
  const url = await route(ana.state().url);
  const bo = await running(`join ${url} --name Bo`);
  for (const side of [ana, bo])
    await side.until((state) => state.status === "playing" && state.connected);
  return { ana, bo, url };
}

const cellsOfFleet = ({ fleet }) => Object.values(fleet).flat();

/** The next volley of a side that knows where to shoot, but tries some water first. */
function volley({ shots, salvo = 1, rules }, enemy) {
  const all = cellsOf(rules).map((cell) => makeCell(rules, cell));
  const order = new Set([...all.slice(0, 4), ...cellsOfFleet(enemy), ...all]);
  return [...order]
    .filter((cell) => !shots.some((shot) => shot.cell === cell))
    .slice(0, salvo)
    .join(",");
}

/** Plays to the end. `meddle` may replace a side, just after each shot is typed. */
async function playOut(sides, meddle = async () => {}) {
  const isDone = () =>
    sides.every((side) => side.state().verified !== undefined && side.state().enemyFleet);
  const shooter = () => sides.findIndex((side) => side.state().yourTurn);
  for (let turn = 0; turn < 2000; turn++) {
    await vi.waitFor(() => expect(isDone() || shooter() >= 0).toBe(true), {
      timeout: 15_000,
      interval: 2,
    });
    if (isDone()) break;
    const [side, other] = [sides[shooter()], sides[1 - shooter()]];
    await side.say(volley(side.state(), other.state()));
    await meddle();
  }
  const [first, second] = sides.map((side) => side.state());
  expect([first.status, second.status].sort()).toEqual(["lost", "won"]);
  expect(first).toMatchObject({
    verified: true,
    shots: second.incoming,
    incoming: second.shots,
    enemyFleet: second.fleet,
  });
  expect(second).toMatchObject({ verified: true, enemyFleet: first.fleet });
}

test.each(["classic", "hasbro", "sea-battle", "classic --salvo --tell nothing --board 7x9"])(
  "a whole game by %s rules is verified on both sides",
  async (rules) => {
    const { ana, bo } = await duel(`--rules ${rules}`);
    expect([ana.state().yourTurn, bo.state().yourTurn]).toEqual([true, false]);
    await playOut([ana, bo]);
    for (const { home, state } of [ana, bo]) {
      const { stdout } = parlor("replay --plain", "", { PARLOR_HOME: home });
      expect(stdout).toContain("Verified");
      // Where a hit earns another shot, a side can lose without firing one to review.
      expect(/Costliest shots|Every shot was/.test(stdout)).toBe(state().shots.length > 0);
    }
  },
);

test("neither a save nor a seed gives a fleet away", async () => {
  const [first, second] = [await duel(), await duel()];
  expect(first.ana.state().fleet).not.toEqual(second.ana.state().fleet);
  await first.ana.say("a1", ({ shots }) => shots.length === 1);
  const [name] = readdirSync(first.bo.home).filter((file) => file.endsWith(".jsonl"));
  const saved = readFileSync(`${first.bo.home}/${name}`, "utf8");
  expect([saved.match(/"fleet"/g), saved.match(/"salt"/g)]).toEqual([['"fleet"'], ['"salt"']]);
  expect(first.bo.state().enemyFleet).toBeUndefined();
});

test("undo asks the opponent, who may refuse", async () => {
  const { ana, bo } = await duel();
  expect((await bo.say("a1")).refused).toContain("Ana's turn");
  await ana.say("a1", ({ shots }) => shots.length === 1);
  for (const [answer, left] of [
    ["no", 1],
    ["yes", 0],
  ]) {
    await ana.say("undo");
    await bo.until(({ undoAskedBy }) => undoAskedBy === "opponent");
    expect((await bo.say(answer)).incoming).toHaveLength(left);
    expect((await ana.until(({ undoAskedBy }) => !undoAskedBy)).shots).toHaveLength(left);
  }
  expect(ana.state().yourTurn).toBe(true);
});

test("a hint is shown, a resignation is verified, and a rematch swaps the start and keeps the score", async () => {
  const { ana, bo } = await duel();
  expect((await ana.say("hint")).hint).toBeDefined();
  expect(await bo.until(({ hints }) => hints[1] === 1)).not.toHaveProperty("hint");
  await bo.say("resign");
  expect(await ana.until(({ verified }) => verified)).toMatchObject({
    status: "won",
    score: [1, 0],
  });
  await ana.say("new");
  await bo.until(({ rematchOfferedBy }) => rematchOfferedBy === "opponent");
  expect(await bo.say("rematch")).toMatchObject({
    status: "playing",
    yourTurn: true,
    score: [0, 1],
  });
  await ana.until(({ status }) => status === "playing");
  await playOut([ana, bo]);
  const { battleship } = JSON.parse(parlor("stats --json", "", { PARLOR_HOME: ana.home }).stdout);
  expect([battleship.games, battleship.won, battleship.lost]).toEqual([2, ...ana.state().score]);
});

test("a rematch can be declined, and lists and replay go by games, shots and names", async () => {
  const { ana, bo } = await duel("--board 5 --ships 2");
  const inHomeOf = (command) => parlor(command, "", { PARLOR_HOME: ana.home }).stdout;
  await playOut([ana, bo]);
  await ana.say("new");
  await bo.until(({ rematchOfferedBy }) => rematchOfferedBy);
  await bo.say("no");
  const { shots, incoming, ...state } = await ana.until(({ rematchDeclined }) => rematchDeclined);
  expect(state).not.toHaveProperty("rematchOfferedBy");
  expect(JSON.parse(inHomeOf("saves --json")).finished).toBe(true);
  expect(inHomeOf("saves")).toMatch(/against Bo.*1 game: You \d, Bo \d/);

  const fired = shots.length + incoming.length;
  expect(inHomeOf("replay")).toContain(`after ${fired} of ${fired} turns: game 1, shot ${fired}.`);
  const labels = JSON.parse(inHomeOf("replay --timeline --json")).timeline.map(
    ({ label }) => label,
  );
  expect(labels.filter((label) => !/^(You|Bo): [A-E]\d (miss|hit|sunk)$/.test(label))).toEqual([
    "the deal",
  ]);
  const placed = parlor("battleship --board 5 --ships 2 --json", "place last\n", {
    PARLOR_HOME: ana.home,
  });
  expect(JSON.parse(placed.stdout.split("\n")[1]).fleet).toEqual(state.fleet);
});

test("a bare resume prefers an older unfinished game to a duel between games", async () => {
  const { ana, bo } = await duel();
  await bo.say("resign");
  await ana.until(({ verified }) => verified);
  await ana.kill();
  const again = await running("resume", ana.home);
  parlor("bingo", "7\n", { PARLOR_HOME: ana.home });
  await again.say("new");
  expect(JSON.parse(parlor("resume --json", "", { PARLOR_HOME: ana.home }).stdout).calls).toEqual([
    7,
  ]);
});

test("a guest's save holds no token, and says so where its seat is not kept", async () => {
  const { bo } = await duel();
  await bo.kill();
  const [seats] = readdirSync(`${bo.home}/seats`);
  const [{ token, save }] = JSON.parse(readFileSync(`${bo.home}/seats/${seats}`, "utf8"));
  expect(readFileSync(save, "utf8")).not.toContain(token);
  expect(parlor(`resume ${save}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not on this computer"),
  });
  await (await running("resume", bo.home)).until(({ connected }) => connected);
});

test("idle connections do not shut a friend out", async () => {
  const ana = await running(`battleship --invite ${LOOPBACK}`);
  const { url } = ana.state();
  for (const _ of range(600)) await wire(url);
  const bo = await running(`join ${url}`);
  await bo.until(({ connected }) => connected);
  for (const _ of range(600)) await wire(url);
  await ana.say("a1", ({ shots }) => shots.length === 1);
  expect(bo.states.filter(({ message }) => /away/.test(message))).toEqual([]);
});

test("a second guest is refused, and a browser is told what to run", async () => {
  const { url } = await duel();
  expect(parlor(`join ${url} --name Cy`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("taken the seat"),
  });
  expect(await (await fetch(url)).text()).toContain(`parlor join ${url}`);
});

test("an old copy of a save is refused on both sides", async () => {
  const { ana, bo } = await duel();
  const [name] = readdirSync(bo.home).filter((file) => file.endsWith(".jsonl"));
  const copy = readFileSync(`${bo.home}/${name}`);
  await ana.say("a1", ({ shots }) => shots.length === 1);
  await bo.kill();
  writeFileSync(`${bo.home}/${name}`, copy);
  for (const side of [await running("resume", bo.home), ana]) {
    await side.until(({ message, connected }) => !connected && /do not match/.test(message), 0);
  }
});

test("on screen, a question about resigning goes once the other side has resigned", async () => {
  const ana = onScreen(`battleship --invite ${LOOPBACK} --name Ana`);
  onTestFinished(() => ana.pty.kill());
  const [url] = /http:\S+/.exec(await ana.until("place your fleet"));
  const bo = await running(`join ${url} --name Bo`);
  ana.type("\r");
  await ana.until("Your turn");
  ana.type("resign\r");
  await ana.until("Give up this game?");
  await bo.say("resign");
  expect(await ana.until("Verified")).not.toContain("Give up");
});

test("on screen, an invitation that is left before its fleet is placed resumes at the same URL", async () => {
  const first = onScreen(`battleship --invite ${LOOPBACK} --name Ana`);
  const [url] = /http:\S+/.exec(await first.until("place your fleet"));
  const bo = await running(`join ${url} --name Bo`);
  first.type("q\r");
  await first.exited;

  const ana = onScreen("resume");
  onTestFinished(() => ana.pty.kill());
  expect(await ana.until("place your fleet")).toContain(url);
  ana.type("A1-A5, B1-B4, C1-C3, D1-D3, E1-E2\r\r");
  await ana.until("Your turn");
  ana.type("j10\r");
  await bo.until(({ yourTurn }) => yourTurn);
  expect((await bo.say("a1", ({ shots }) => shots.length > 0)).shots[0].result).toBe("hit");
  await ana.until("Bo: A1, hit");
  ana.type("resign\r");
  await ana.until("Give up this game?");
  ana.type("y\r");
  await ana.until("Verified");
  ana.type("new\r\r");
  expect(await bo.until(({ rematchOfferedBy }) => rematchOfferedBy)).toMatchObject({
    score: [1, 0],
  });
});

/** Set PARLOR_KILLS to run this for longer. */
test("kills and cuts at any moment lose and double nothing", { timeout: 3_600_000 }, async () => {
  const random = randomStream(process.env.PARLOR_KILLS ?? "", "kills");
  for (let kills = Number(process.env.PARLOR_KILLS ?? 8); kills > 0; ) {
    const link = unreliableLink();
    const { ana, bo, url } = await duel("", link.to);
    const sides = [ana, bo];
    await playOut(sides, async () => {
      if (kills <= 0 || random(4) === 0) return;
      kills--;
      const victim = random(2);
      await new Promise((resolve) => setTimeout(resolve, random(3)));
      if (random(3) === 0) return link.cut();
      await sides[victim].kill();
      sides[victim] = await running(
        victim === 1 && random(2) ? `join ${url}` : "resume",
        sides[victim].home,
      );
    });
    for (const side of sides) await side.kill();
  }
});

describe("against a mock opponent", () => {
  const salt = tokenOf(5);
  const hashOf = (fleet) =>
    createHash("sha256")
      .update(JSON.stringify(["parlor fleet", "guest", 0, salt, fleet]))
      .digest("hex");

  async function mock(fleet = FLEET, options = "") {
    const ana = await running(`battleship --invite ${LOOPBACK} ${options}`);
    const other = await wire(ana.state().url);
    other.send({ type: "hello", protocol: 1, have: 0, token: tokenOf(1) });
    await other.next("hello");
    let number = 0;
    const move = (made) => other.send({ type: "move", number: number++, move: made });
    move({ type: "sealed", name: "Mock", hash: hashOf(fleet) });
    await ana.until(({ yourTurn }) => yourTurn);
    return { ana, other, move };
  }

  const statsOf = ({ home }) =>
    JSON.parse(parlor("stats --json", "", { PARLOR_HOME: home }).stdout).battleship;
  const savesOf = ({ home }) =>
    JSON.parse(parlor("saves --json", "", { PARLOR_HOME: home }).stdout);

  test("one that answers miss to everything forfeits as soon as no fleet fits", async () => {
    const { ana, move } = await mock([[0, 1, 2, 3, 4]], "--board 5 --ships 5");
    // A miss in every row and column leaves a ship of five no room.
    for (const [turn, cell] of [0, 6, 12, 18, 24].entries()) {
      await ana.until(({ yourTurn }) => yourTurn);
      await ana.say(makeCell(ana.state().rules, cell));
      move({ type: "answered", reports: [{ cell, result: "miss" }] });
      if (turn < 4) move({ type: "aimed", cells: [cell] });
    }
    expect(await ana.until(({ status }) => status !== "playing")).toMatchObject({
      status: "won",
      score: [1, 0],
      doubt: expect.stringMatching(/E5 falsely.*no fleet fits/),
    });
    expect(statsOf(ana)).toMatchObject({ won: 1, lost: 0, assisted: 0, kinds: [{ best: null }] });
  });

  test("one that answers a shot differently after its undo forfeits", async () => {
    const { ana, move } = await mock();
    await ana.say("a1");
    move({ type: "answered", reports: [{ cell: 0, result: "hit" }] });
    await ana.until(({ shots }) => shots.length === 1);
    await ana.say("undo");
    move({ type: "ruled", granted: true });
    await ana.until(({ yourTurn }) => yourTurn);
    await ana.say("a1");
    move({ type: "answered", reports: [{ cell: 0, result: "miss" }] });
    expect((await ana.until(({ doubt }) => doubt)).status).toBe("won");
    expect((await ana.say("new")).refused).toContain("no rematch");
  });

  test("a loss counts only once the winner has revealed a true fleet", async () => {
    const { ana, move } = await mock();
    expect(await ana.say("resign")).toMatchObject({ verified: false, score: [0, 0] });
    expect(statsOf(ana)).toMatchObject({ games: 1, won: 0, lost: 0, assisted: 0 });
    expect(savesOf(ana)).toMatchObject({ status: "unverified", finished: true });
    move({ type: "revealed", fleet: FLEET, salt });
    expect((await ana.until(({ verified }) => verified)).score).toEqual([0, 1]);
    expect(statsOf(ana).lost).toBe(1);
  });

  test("one that walks away is abandoned, but not while it is here, and is told if it returns", async () => {
    const { ana, other } = await mock();
    expect((await ana.say("abandon")).refused).toContain("still here");
    other.socket.close();
    expect((await ana.until(({ connected }) => !connected)).message).toContain('"abandon"');
    expect((await ana.say("abandon")).status).toBe("abandoned");
    expect(savesOf(ana)).toMatchObject({ status: "abandoned", finished: true });
    expect(statsOf(ana)).toMatchObject({ games: 1, won: 0, lost: 0, unfinished: 0 });
    const again = await wire(ana.state().url);
    again.send({ type: "hello", protocol: 1, have: 0, token: tokenOf(1) });
    expect((await again.next("refused")).reason).toBe("abandoned");
  });

  const overlapping = FLEET.with(4, [0, 1]);

  test.each([
    ["tells the truth", FLEET, { result: "hit" }, FLEET, undefined],
    [
      "calls a hit a miss",
      FLEET,
      { result: "miss" },
      FLEET,
      /answered A1 falsely: "miss", when it was "hit"/,
    ],
    ["calls a miss a hit", OTHER_FLEET, { result: "hit" }, OTHER_FLEET, /answered A1 falsely/],
    [
      "makes up a sinking",
      FLEET,
      { result: "sunk", ship: "destroyer" },
      FLEET,
      /answered A1 falsely/,
    ],
    ["moves its ships", FLEET, { result: "miss" }, OTHER_FLEET, /other than the one/],
    [
      "seals an illegal fleet",
      overlapping,
      { result: "hit" },
      overlapping,
      /not legal: the destroyer overlaps/,
    ],
    ["leaves without revealing", FLEET, { result: "hit" }, undefined, /has not revealed/],
  ])("one that %s", async (_, sealed, report, revealed, doubt) => {
    const { ana, other, move } = await mock(sealed);
    await ana.say("a1");
    move({ type: "answered", reports: [{ cell: 0, ...report }] });
    move({ type: "resigned" });
    await ana.until(({ status }) => status === "won");
    const since = ana.states.length;
    if (revealed) move({ type: "revealed", fleet: revealed, salt });
    else other.socket.close();
    const state = await ana.until(() => true, since);
    expect(parlor("replay", "", { PARLOR_HOME: ana.home }).stdout).toMatch(doubt ?? /Verified/);
    expect(state).toMatchObject({
      verified: !doubt,
      ...(doubt && { doubt: expect.stringMatching(doubt) }),
    });
  });

  test("one cannot fire an empty salvo into the save", async () => {
    const { ana, other, move } = await mock(FLEET, "--salvo --tell unnamed-sinking");
    await ana.say("a1,a2,a3,a4,a5");
    move({ type: "answered", reports: range(5).map((cell) => ({ cell, result: "miss" })) });
    move({ type: "aimed", cells: [] });
    expect((await other.next("refused")).reason).toBe("illegal");
    expect(parlor("replay", "", { PARLOR_HOME: ana.home }).status).toBe(0);
  });

  test("a bad move gets a named refusal, a repeated one is taken once, and no fleet is on the wire", async () => {
    const { ana, other } = await mock();
    const refused = async (message) => {
      other.send(message);
      return (await other.next("refused")).reason;
    };
    const next = (move, number = 1) => ({ type: "move", number, move });
    expect(await refused(next({ type: "aimed", cells: [0] }))).toBe("out-of-turn");
    expect(
      await refused(next({ type: "answered", by: 0, reports: [{ cell: 0, result: "hit" }] })),
    ).toBe("out-of-turn");
    expect(await refused(next({ type: "revealed", fleet: FLEET, salt }))).toBe("out-of-turn");
    expect(await refused(next({ type: "resigned" }, 5))).toBe("out-of-order");
    expect(await refused(next({ type: "fired", cells: [0] }))).toBe("malformed");
    expect(await refused(next({ type: "resigned", padding: "x".repeat(5000) }))).toBe("too-large");
    await ana.say("a1");
    expect(await refused(next({ type: "answered", reports: [{ cell: 1, result: "hit" }] }))).toBe(
      "illegal",
    );
    for (const _ of range(2))
      other.send(next({ type: "answered", reports: [{ cell: 0, result: "hit" }] }));
    expect(await refused({ type: "hello", protocol: 2, have: 0 })).toBe("wrong-version");
    expect((await ana.until(({ connected }) => !connected)).shots).toEqual([
      { cell: "A1", result: "hit" },
    ]);
    expect(other.texts.join()).not.toMatch(/fleet|salt/);
  });
});
