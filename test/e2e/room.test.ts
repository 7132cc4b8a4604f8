import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { inHome } from "../../src/storage/home.ts";
import { writeInHome } from "../support/games.ts";
import { running, tokenOf, wire } from "../support/network.ts";
import { LOOPBACK, parlor, scratchFolder } from "../support/program.ts";
import { hosting, joining, seated, topRow } from "../support/room.ts";
import { onScreen } from "../support/terminal.ts";

test("a guest joins, follows the calls, is told what a false claim lacks, and wins by name", async () => {
  const { host, url } = await hosting();
  const ana = await joining(url, "Ana");
  await host.until(({ room }) => room.players[0]?.connected);
  expect(host.state().room.players).toEqual([{ name: "Ana", cards: ["1"], connected: true }]);

  const [last, ...first] = topRow(ana);
  await host.say(first.join(" "));
  await ana.until(({ calls }) => calls.length === 4);
  expect((await ana.say("bingo")).refused).toMatch(new RegExp(`lacks B ${last}\\.`));
  await host.say(`${last}`, ({ calls }) => calls.length === 5);
  expect(await ana.say("bingo", ({ message }) => message)).toMatchObject({
    status: "won",
    winners: ["1"],
  });
  expect(await host.until(({ status }) => status === "won")).toMatchObject({
    claims: ["1"],
    claim: { name: "Ana" },
  });
});

test("claims on the same ball tie, and a latecomer's says when the card was dealt", async () => {
  const { host, url } = await hosting("--goal blackout");
  const ana = await joining(url, "Ana");
  await host.say(Array(5).fill("d").join(" "), ({ calls }) => calls.length === 5);
  const bo = await joining(url, "Bo");
  await host.say(Array(70).fill("d").join(" "), ({ calls }) => calls.length === 75);
  await ana.say("bingo", ({ message }) => message);
  expect((await bo.say("bingo", ({ message }) => message)).message).toContain("dealt after call 5");
  await host.until(({ claims }) => claims.length === 2);
});

test("undo, corrections and new rounds reach a guest, and evict nobody", async () => {
  const { host, url } = await hosting();
  await host.say("1 2 3");
  const ana = await joining(url, "Ana");
  const { cards } = ana.state();
  for (const [line, calls, round] of [
    ["undo", [1, 2], 1],
    ["1=9", [9, 2], 1],
    ["-9", [2], 1],
    ["new x", [], 2],
    ["undo", [2], 1],
  ]) {
    host.write(line);
    await ana.until((state) => `${state.calls}` === `${calls}` && state.round === round);
  }
  expect(ana.state().cards[0].rows).toEqual(cards[0].rows);
});

test("a killed host resumes at the same URL, and a killed guest gets the same cards", async () => {
  const { host, url } = await hosting("--cards-each 3");
  const ana = await joining(url, "Ana", "--cards 6");
  const rows = (guest) => guest.state().cards.map((card) => card.rows);
  expect(rows(ana)).toHaveLength(3);
  await host.kill();
  await ana.until(({ connected }) => !connected);
  expect((await ana.say("bingo")).refused).toContain("out of touch");

  const again = await running("resume", host.home);
  expect(again.state().room.url).toBe(url);
  await again.say("5");
  await ana.until(({ connected, calls }) => connected && calls.length === 1);
  await ana.kill();
  await again.until(({ room }) => !room.players[0].connected);
  expect(rows(await running(`join ${url}`, ana.home))).toEqual(rows(ana));
});

test("a name does not claim a seat", async () => {
  const { host, url } = await hosting();
  const [ana, other] = [await joining(url, "Ana"), await joining(url, "ana")];
  expect(other.state()).toMatchObject({ name: "ana 2", cards: [{ id: "2" }] });
  expect(topRow(other)).not.toEqual(topRow(ana));
  expect((await host.say("check 2", ({ claim }) => claim)).claim.valid).toBe(false);
});

test("phones' cards have ids of their own beside paper", async () => {
  const home = scratchFolder();
  parlor(`bingo cards --count 3 --seed 1 --csv ${join(home, "paper.csv")}`, "", {
    PARLOR_HOME: home,
  });
  const { host, url } = await hosting(join(home, "paper.csv"), home);
  await joining(url, "Ana");
  expect((await host.say("check 1", ({ claim }) => claim)).claim.id).toBe("1");
  expect((await host.say("look p1", ({ look }) => look)).look.id).toBe("P1");
});

test("a removed guest and a closed door each exit 1, and say which", async () => {
  const { host, url } = await hosting();
  const [ana, bo] = [await joining(url, "Ana"), await joining(url, "Bo")];
  await host.say("remove ana");
  expect([await ana.exited, ana.stderr()]).toEqual([1, expect.stringContaining("removed you")]);
  await host.say("close", ({ room }) => !room.open);
  expect(parlor(`join ${url} --name Cy`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("closed to new"),
  });
  await bo.kill();
  expect((await running(`join ${url}`, bo.home)).state().name).toBe("Bo");
});

test("the host corrects a name, in what it has won too, and undo takes that back", async () => {
  const { host, url } = await hosting();
  const [ana] = [await joining(url, "Mraia"), await joining(url, "Bo")];
  await host.say(topRow(ana).join(" "), ({ calls }) => calls.length === 5);
  await ana.say("bingo", ({ message }) => message);
  const summary = async () => (await host.say("summary", ({ message }) => message)).message;
  expect((await host.say("rename 1 bo", ({ refused }) => refused)).refused).toContain(
    "Another guest",
  );
  await host.say("rename mraia to Maria Rosa");
  await ana.until(({ name }) => name === "Maria Rosa");
  expect(await summary()).toContain("card 1 (Maria Rosa)");
  expect((await seated(url, 3, "maria rosa")).hand.name).toBe("maria rosa 2");
  await host.say("undo");
  await ana.until(({ name }) => name === "Mraia");
  expect(await summary()).toContain("card 1 (Mraia)");
});

test.each(["undo", "admit 1"])(
  "%s gives a removed guest their seat, and leaves the calls alone",
  async (line) => {
    const { host, url } = await hosting();
    const ana = await joining(url, "Ana");
    await host.say("7");
    await host.say("remove Ana");
    await ana.exited;
    await host.say(line, ({ room }) => room.players.length === 1);
    expect((await running(`join ${url}`, ana.home)).state()).toMatchObject({
      calls: [7],
      cards: [{ id: "1" }],
    });
  },
);

test("only the host renames a winner, and a refused guest gets no further card", async () => {
  const { host, url } = await hosting("--cards-each 6");
  const guest = await wire(url);
  guest.send({ type: "hello", protocol: 1, token: tokenOf(1), name: "Mraia" });
  await host.say(
    (await guest.next("seat")).cards[0].squares.slice(0, 5).join(" "),
    ({ calls }) => calls.length === 5,
  );
  guest.send({ type: "claim" });
  await guest.next("verdict");
  guest.send({ type: "rename", name: "Maria" });
  expect((await guest.next("declined")).message).toContain("rename 1");
  guest.send({ type: "leave" });
  await guest.next("unseated");
  guest.send({ type: "hello", protocol: 1, token: tokenOf(1), name: "Zed" });
  expect((await guest.next("seat")).name).toBe("Mraia");
  await host.say("new", ({ round }) => round === 2);
  guest.send({ type: "claim", round: 1 });
  expect(await guest.next("verdict")).toMatchObject({ valid: true });
  await host.say("undo", ({ round }) => round === 1);
  await host.say("refuse Mraia", ({ claims }) => claims.length === 0);
  guest.send({ type: "cards", count: 2 });
  expect((await guest.next("declined")).message).toContain("no more cards");
});

test.each(["undo", "admit Ana"])("%s gives back a seat that was freed as dropped", async (line) => {
  const { host, url } = await hosting();
  await (await joining(url, "Ana")).kill();
  await host.until(({ room }) => room.players[0]?.connected === false);
  await host.say("7");
  await host.say("remove dropped", ({ room }) => room.players.length === 0);
  expect((await host.say(line, ({ room }) => room.players.length === 1)).calls).toEqual([7]);
});

test("a guest cannot take more cards than are allowed, or change their seat without end", async () => {
  const { host, url } = await hosting("--cards-each 2");
  const guest = await seated(url, 1);
  guest.send({ type: "cards", count: 6 });
  expect((await guest.next("declined")).message).toContain("no more cards");
  for (const n of range(25)) guest.send({ type: "rename", name: `name ${n}` });
  expect((await guest.next("declined")).message).toContain("too often");
  await host.until(
    ({ room }) => room.players[0].name === "name 18" && room.players[0].cards.length === 2,
  );
});

test("a wrong secret is refused after a wait, and the right one is not held up", async () => {
  const { url } = await hosting();
  const wrong = url.replace(/.{4}$/, "0000");
  expect(parlor(`join ${wrong}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("URL is wrong"),
  });
  const order = [];
  await Promise.all([wrong, url].map(async (each) => order.push((await fetch(each)).status)));
  expect(order).toEqual([200, 404]);
});

test("a port that is taken is named, and leaves no save", async () => {
  const { url } = await hosting();
  const { status, stderr } = parlor(
    `bingo host --room --listen 127.0.0.1 --port ${new URL(url).port}`,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Port \d+ is taken/)]);
  expect(parlor("saves").stdout).toContain("no saved games");
});

test("behind a proxy the public URL is given out, and a path before the secret is no obstacle", async () => {
  const { host, url } = await hosting("--public-url https://party.test/bingo/");
  expect(url).toMatch(/^https:\/\/party\.test\/bingo\/[a-z\d]{16}$/);
  const [, port] = /port (\d+)/.exec((await host.say("room", ({ message }) => message)).message);
  expect((await fetch(`http://127.0.0.1:${port}${new URL(url).pathname}`)).status).toBe(200);
});

test("a guest is never sent the seed, another's card or an unshown answer", async () => {
  const list = writeInHome(
    "sums.csv",
    range(60, 1)
      .map((n) => `clue${n}x,answer${n}x`)
      .join("\n"),
  );
  const { host, url } = await hosting(`--words ${list} --size 3 --seed 987654321`);
  const [ana, bo] = [await seated(url, 1), await seated(url, 2)];
  const own = ana.hand.cards[0].squares;
  const { calls } = await host.say("d d d d d d d d", (state) => state.calls.length === 8);
  await host.say("answer");
  ana.send({ type: "claim" });
  expect((await ana.next("verdict")).message).toMatch(/^That is not a win yet/);
  const all = ana.texts.join();
  expect(new Set(all.match(/answer\d+x/g))).toEqual(new Set([...own, calls[7]]));
  expect(new Set(all.match(/clue\d+x/g)).size).toBe(8);
  expect(all).not.toContain("987654321");
  expect(bo.hand.cards[0].squares).not.toEqual(own);
});

test("bad messages are refused by name, and change nothing", async () => {
  const { host, url } = await hosting();
  const guest = await wire(url);
  const cases = [
    ["{", "malformed"],
    ["null", "malformed"],
    [{ type: "called", ball: 7 }, "malformed"],
    [{ type: "hello", protocol: 1, token: "Ana" }, "malformed"],
    [{ type: "claim" }, "not-seated"],
    [{ type: "hello", protocol: 1, name: "x".repeat(5000) }, "too-large"],
    [{ type: "hello", protocol: 2 }, "wrong-version"],
  ];
  for (const [message, reason] of cases) {
    guest.send(message);
    expect((await guest.next("refused")).reason).toBe(reason);
  }
  expect(await host.say("7")).toMatchObject({ calls: [7], room: { players: [] } });
});

test("a flood is cut off, and only its first few claims are logged", async () => {
  const save = inHome("evening.jsonl");
  const { host, url } = await hosting(`--save ${save}`);
  const guest = await seated(url, 1);
  for (const _ of range(2000)) guest.send({ type: "claim" });
  await guest.closed;
  await host.say("7", ({ calls }) => calls.length === 1);
  expect(readFileSync(save, "utf8").match(/"checked"/g).length).toBeLessThanOrEqual(3);
});

test("a name stays text in the terminal and in the winners' file", async () => {
  const { host, url } = await hosting();
  const guest = await seated(url, 1, "=1+1\x1b[2J\u202e\n<b>");
  expect(guest.hand.name).toBe("=1+1[2J <b>");
  await host.say(
    guest.hand.cards[0].squares.slice(0, 5).join(" "),
    ({ calls }) => calls.length === 5,
  );
  guest.send({ type: "claim" });
  await guest.next("verdict");
  parlor(`bingo winners --csv ${inHome("won.csv")}`, "", { PARLOR_HOME: host.home });
  expect(readFileSync(inHome("won.csv"), "utf8")).toContain(`"'=1+1[2J <b>"`);
});

test("on screen the code shows until the first ball, and a true claim stops the draw", async () => {
  const screen = onScreen(`bingo host --room ${LOOPBACK} --seed 7 --pace 0.1`, { columns: 100 });
  onTestFinished(() => screen.pty.kill());
  const [url] = /http:\S+/.exec(await screen.until(/█▀▀▀▀▀█|▄▄▄▄▄/));
  const guest = await seated(url, 1, "Ana");
  await screen.until("1 guest");
  guest.send({ type: "claim" });
  expect((await guest.next("verdict")).valid).toBe(false);
  screen.type("\t");
  for (let valid = false; !valid; valid = (await guest.next("verdict")).valid) {
    await guest.next("board");
    guest.send({ type: "claim" });
  }
  expect(await screen.until("VALID")).toMatch(/Card 1 \(Ana\).*check a tie/s);
});

test("at 80×24 a URL of 78 characters has its code, with a quiet zone of four modules", async () => {
  const publicUrl = `https://${"a".repeat(48)}.test`;
  const screen = onScreen(`bingo host --room ${LOOPBACK} --public-url ${publicUrl}`);
  onTestFinished(() => screen.pty.kill());
  const rows = (await screen.until("h help"))
    .split("\n")
    .slice(0, 21)
    .map((row) => row.slice(1, 42).padEnd(41));
  const isLight = (y: number, x: number) => ["█", y % 2 ? "▄" : "▀"].includes(rows[y >> 1][x]);
  const dark = range(41).flatMap((y) => range(41).flatMap((x) => (isLight(y, x) ? [] : [x, y])));
  expect([Math.min(...dark), Math.max(...dark)]).toEqual([4, 36]);
});

test("one card's late tie does not cost another card of the same guest its win", async () => {
  const { host, url } = await hosting("--goal line,2-lines --cards-each 2");
  const [ana, bo] = [await joining(url, "Ana", "--cards 2"), await joining(url, "Bo")];
  const called = new Set();
  const call = (...rows) => {
    const fresh = [...new Set(rows.flat())].filter((ball) => !called.has(ball));
    for (const ball of fresh) called.add(ball);
    return host.say(fresh.join(" "), ({ calls }) => calls.length === called.size);
  };
  const [first, second] = ana.state().cards;
  await call(second.rows[0], topRow(bo));
  await bo.say("bingo", ({ message }) => message);
  await call(first.rows[0], first.rows[1]);
  await ana.say("bingo", ({ message }) => message);
  expect((await host.say("summary", ({ message }) => message)).message).toMatch(
    /One line: a tie.*2 \(Ana.*Two lines: won by card 1 \(Ana\)/s,
  );
});

test("a guest's claim comes to the front, and holds an undo that the host was typing", async () => {
  const screen = onScreen(`bingo host --room ${LOOPBACK} --seed 7`, { columns: 100 });
  onTestFinished(() => screen.pty.kill());
  const guest = await seated(/http:\S+/.exec(await screen.until("http:"))[0], 1, "Ana");
  screen.type(`${guest.hand.cards[0].squares.slice(0, 5).join(" ")}\rguests\r`);
  await screen.until("The door is open");
  guest.send({ type: "claim" });
  await screen.until("VALID");
  screen.type("u\r");
  expect(await screen.until("just claimed")).toContain("VALID");
});

test("a guest at a terminal is told at once of their removal", async () => {
  const { host, url } = await hosting();
  const screen = onScreen(`join ${url} --name Ana`);
  onTestFinished(() => screen.pty.kill());
  await screen.until("Ana · one line");
  await host.say("remove Ana");
  await screen.until("has removed you");
  expect(await screen.until("not connected")).not.toContain("out of touch");
});

test("a guest at a terminal is told when to claim, and how to come back", async () => {
  const { host, url } = await hosting();
  const screen = onScreen(`join ${url} --name Ana`);
  await screen.until("Ana · one line");
  await host.say(Array(75).fill("d").join(" "));
  expect(await screen.until('Type "bingo" to claim it')).toContain("1 of 1 line");
  screen.type("bingo\r");
  await screen.until("is valid");
  screen.type("q\r");
  await screen.until(`parlor join ${url}`);
  expect(await screen.exited).toBe(0);
});
