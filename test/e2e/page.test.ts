import { expect, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import {
  button,
  daubed,
  inBrowser,
  join,
  losesSightOf,
  phoneAt,
  sees,
  squaresOn,
} from "../support/browser.ts";
import { writeInHome } from "../support/games.ts";
import { running, unreliableLink } from "../support/network.ts";
import { draws, hosting, joining, topRow } from "../support/room.ts";

async function playing(options = "") {
  const { host, url } = await hosting(options);
  const page = await phoneAt(url);
  const squares = await join(page);
  const call = async (...balls) => {
    const fresh = [...new Set(balls.flat().map(Number))].filter(
      (ball) => !host.state().calls.includes(ball),
    );
    const total = host.state().calls.length + fresh.length;
    await host.say(fresh.join(" "), ({ calls }) => calls.length === total);
    await sees(page, `Calls: ${total}`);
  };
  const spare = range(75, 1).filter((ball) => !squares.includes(`${ball}`));
  return { host, url, page, squares, call, spare, claim: () => button(page, "Bingo!").tap() };
}

inBrowser("a phone tells the truth", () => {
  test("a guest joins, daubs, claims and wins, with nothing loaded from elsewhere", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    const squares = await join(page, "<img src=x>");
    await squaresOn(page).nth(7).tap();
    await button(page, "Bingo!").tap();
    await sees(page, "is not valid: it lacks");
    expect(await squaresOn(page).nth(7).getAttribute("aria-label")).toContain("not called");
    await host.say(squares.slice(0, 5).join(" "), ({ calls }) => calls.length === 5);
    await button(page, "Bingo!").tap();
    await sees(page, "<img src=x> won one line.");
    await sees(page, "You have won one line");
    expect([page.requested.length, page.errors, await page.evaluate("isSecureContext")]).toEqual([
      1,
      [],
      false,
    ]);
  });

  test("a correction lifts its daub, and is told through calls, a reload and a crash", async () => {
    const { host, page, squares, call, spare } = await playing();
    await call(squares[0], squares[5]);
    for (const square of [0, 5]) await squaresOn(page).nth(square).tap();
    await host.say(`${squares[0]}=${squares[1]}`);
    const told = `Correction: B ${squares[0]} is now I ${squares[1]}.`;
    await sees(page, told);
    expect(await daubed(page)).toEqual([squares[5]]);
    await call(spare[0]);
    await host.kill();
    await sees(page, "Out of touch");
    const again = await running("resume", host.home);
    await losesSightOf(page, "Out of touch");
    await page.reload();
    await sees(page, told);
    await again.say(`${squares[1]}=${squares[0]}`);
    await losesSightOf(page, told);
    expect(await daubed(page)).toEqual([squares[0], squares[5]]);
  });

  test("a winner stays told, a late tie is added, and a win that is undone goes", async () => {
    const { host, url, page, squares, call, spare, claim } = await playing("--goal line,blackout");
    const bo = await joining(url, "Bo");
    await call(squares.slice(0, 5), topRow(bo));
    await bo.say("bingo", ({ message }) => message);
    await call(spare.find((ball) => !topRow(bo).includes(ball)));
    await sees(page, "Bo won one line.");
    await claim();
    await sees(page, "Bo and Ana share one line.");
    await sees(page, "You have won one line");
    await host.say("undo");
    await sees(page, "takes back the win");
    await sees(page, "Bo won one line.");
    expect(await page.locator(".good, .winning").count()).toBe(0);
  });

  test("a tie names each winner once, however many cards they have", async () => {
    const { host, url, page, claim } = await playing("--goal blackout --cards-each 6");
    const others = [await joining(url, "Bo", "--cards 6"), await joining(url, "Cy", "--cards 6")];
    await host.say(draws(75), ({ calls }) => calls.length === 75);
    for (const guest of others) await guest.say("bingo", ({ message }) => message);
    await claim();
    await sees(page, "Bo, Cy and Ana share blackout.");
  });

  test("on a shared phone, one player's win does not hide the other's refusal", async () => {
    const { host, page, claim } = await playing("--goal blackout");
    await button(page, "Menu").tap();
    await button(page, "Add a player").tap();
    await join(page, "Bo");
    await host.say(draws(75), ({ calls }) => calls.length === 75);
    await claim();
    await sees(page, "Ana and Bo share");
    await host.say("refuse Bo");
    await sees(page, /Ana: You have won.*Bo: The host has refused/);
  });

  test("a refusal outlasts a reload, and goes when it is undone", async () => {
    const { host, page, squares, call, claim } = await playing();
    await call(squares.slice(0, 5));
    await claim();
    await sees(page, "You have won");
    await host.say("refuse Ana");
    await page.reload();
    await sees(page, "has refused the claim");
    await sees(page, "The win for one line was withdrawn.");
    await host.say("undo");
    await sees(page, "You have won");
  });

  test("on a dead link Bingo! says to shout, and the claim is made when the link returns", async () => {
    const [link, { host, url }] = [unreliableLink(), await hosting()];
    link.slowHandshakes(700);
    const page = await phoneAt(await link.to(url));
    await host.say((await join(page)).slice(0, 5).join(" "));
    await sees(page, "Calls: 5");
    link.silence(true);
    await button(page, "Bingo!").tap();
    await sees(page, "Shout!");
    link.silence(false);
    await sees(page, "You have won");
  });

  test("every goal and the last-ball rule are explained before a guest joins, and a pattern keeps still", async () => {
    const { host, url } = await hosting("--goal kite,blackout --last-ball");
    const page = await phoneAt(url);
    for (const text of [
      "in any of its 4 places",
      "Then: Blackout",
      "Mark every number",
      "before the next call",
    ])
      await sees(page, text);
    await join(page);
    const pictures = new Set();
    for (const count of range(3, 1)) {
      await host.say("d");
      await sees(page, `Calls: ${count}`);
      pictures.add(await page.locator("nav svg").innerHTML());
    }
    expect([pictures.size, await button(page, "in the goal").count()]).toEqual([1, 7]);
  });

  test("a latecomer is told that earlier calls count, and has them marked", async () => {
    const { host, url } = await hosting();
    const { calls } = await host.say(draws(20), (state) => state.calls.length === 20);
    const page = await phoneAt(url);
    const squares = await join(page);
    await sees(page, "The 20 earlier calls count too.");
    await button(page, "Mark them").tap();
    await expect
      .poll(() => daubed(page))
      .toEqual(squares.filter((ball) => calls.includes(Number(ball))));
  });

  test("daubs belong to their round, and not to one that is begun in its place", async () => {
    const { host, page, squares } = await playing();
    const after = async (line, round) => {
      await host.say(line);
      await sees(page, `Round ${round}`);
      return daubed(page);
    };
    await squaresOn(page).nth(1).tap();
    expect(await after("new", 2)).toEqual([]);
    await squaresOn(page).nth(2).tap();
    expect([await after("undo", 1), await after("redo", 2)]).toEqual([[squares[1]], [squares[2]]]);
    await after("undo", 1);
    expect(await after("new", 2)).toEqual([]);
  });

  test("automatic daubs follow the calls, and stay when that is turned off", async () => {
    const { host, page, squares, call } = await playing();
    await page.getByLabel("Daub for me").check();
    await call(squares[0], squares[1]);
    await host.say("undo");
    await expect.poll(() => daubed(page)).toEqual([squares[0]]);
    await page.getByLabel("Daub for me").uncheck();
    await call(squares[2]);
    expect(await daubed(page)).toEqual([squares[0]]);
  });

  test("with clues, a false claim gives nothing away, and skipped answers can be shown", async () => {
    const sums = range(9, 1).map((n) => `clue${n}x,answer${n}x`);
    const { host, url } = await hosting(
      `--words ${writeInHome("sums.csv", sums.join("\n"))} --size 3 --goal blackout`,
    );
    const page = await phoneAt(url);
    await join(page);
    await page.getByLabel("Daub for me").check();
    const verdicts = new Set();
    for (const count of range(4, 1)) {
      await host.say("d");
      await sees(page, `Calls: ${count}`);
      await button(page, "Bingo!").tap();
      verdicts.add(await page.locator(".notice.bad").textContent());
    }
    expect([verdicts.size, await daubed(page)]).toEqual([1, []]);
    for (const [line, count] of [
      ["answer 1", 1],
      ["a", 2],
      ["a", 3],
      ["answer all", 4],
    ]) {
      await host.say(line);
      await expect.poll(async () => (await daubed(page)).length).toBe(count);
    }
  });

  test("sound and vibration are off until they are turned on", async () => {
    const { host, url } = await hosting();
    const before = `window.felt = new Set();
      navigator.vibrate = () => felt.add("buzz");
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.add("tone");`;
    const page = await phoneAt(url, { before });
    await join(page);
    const feltAfter = async (count) => {
      await page.evaluate("felt.clear()");
      await host.say("d");
      await sees(page, `Calls: ${count}`);
    };
    await feltAfter(1);
    await button(page, "Menu").tap();
    expect(await page.evaluate("felt.size")).toBe(0);
    for (const label of ["Sound", "Vibration"]) await page.getByLabel(label).check();
    await expect.poll(() => page.evaluate("felt.size")).toBe(2);
    await feltAfter(2);
    await expect.poll(() => page.evaluate("felt.size")).toBe(2);
  });
});
