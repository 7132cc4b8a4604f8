import { expect, test } from "vitest";
import {
  button,
  daubed,
  faults,
  inBrowser,
  join,
  phoneAt,
  sees,
  squaresOn,
} from "../support/browser.ts";
import { running } from "../support/network.ts";
import { hosting } from "../support/room.ts";

const NO_STORAGE =
  'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });';

const players = (host, wanted) =>
  expect
    .poll(() => host.state().room.players.map(({ name, cards }) => `${name} ${cards}`))
    .toEqual(wanted);

inBrowser("a phone keeps its seat", () => {
  test.each(["", NO_STORAGE])("through a reload, with its daubs: %j", async (before) => {
    const { host, url } = await hosting();
    const page = await phoneAt(url, { before });
    const squares = await join(page);
    await squaresOn(page).nth(3).tap();
    await page.reload();
    await expect.poll(() => daubed(page)).toEqual([squares[3]]);
    await players(host, ["Ana 1"]);
  });

  test("in two tabs, which share their daubs", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    const squares = await join(page);
    await squaresOn(tab).nth(0).tap();
    await squaresOn(page).nth(1).tap();
    for (const each of [page, tab])
      await expect.poll(() => daubed(each)).toEqual(squares.slice(0, 2));
    await players(host, ["Ana 1"]);
  });

  test("in another browser that is given its address, which a friend need not take", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    const squares = await join(page);
    const [other, friend] = [await phoneAt(page.url()), await phoneAt(page.url())];
    await other.reload();
    await button(other, "Yes, play as Ana").tap();
    await expect.poll(() => squaresOn(other).allTextContents()).toEqual(squares);
    await button(friend, "someone else").tap();
    await join(friend, "Bo");
    await players(host, ["Ana 1", "Bo 2"]);
  });

  test("that it took under 0.2.0", async () => {
    const { url } = await hosting();
    const page = await phoneAt(url);
    const squares = await join(page);
    const [, token] = /#(\w+)/.exec(page.url());
    const old = JSON.stringify({ token, automatic: false, round: 1, daubs: ["1 4"] });
    const before = `localStorage[\`parlor \${location.pathname}\`] ??= '${old}'`;
    const same = await phoneAt(url, { before });
    await expect.poll(() => daubed(same)).toEqual([squares[4]]);
  });

  test("as its guest corrects a name, takes a card, leaves and comes back, through a crash", async () => {
    const { host, url } = await hosting("--cards-each 2");
    const page = await phoneAt(url);
    await join(page, "Nana");
    await button(page, "Menu").tap();
    await page.getByLabel("Your name").fill("Ana");
    await button(page, "Change name").tap();
    await sees(page, "Ana, with card 1");
    await button(page, "Take another card").tap();
    await players(host, ["Ana 1,2"]);
    await page.getByText("Leave the game").tap();
    await button(page, "Yes, leave").tap();
    await players(host, []);
    await host.kill();
    const again = await running("resume", host.home);
    await page.reload();
    expect(await join(page)).toHaveLength(50);
    await players(again, ["Ana 1,2"]);
  });

  test("beside a second player, for whom the same button claims", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    await join(page);
    await button(page, "Menu").tap();
    await button(page, "Add a player").tap();
    const squares = await join(page, "Bo");
    await page.reload();
    await host.say(squares.slice(25, 30).join(" "), ({ calls }) => calls.length === 5);
    await page.getByRole("grid").nth(1).waitFor();
    await button(page, "Bingo!").tap();
    await sees(page, "Bo: You have won one line");

    await host.say("new");
    await host.say("remove Bo");
    await sees(page, "No seat for Bo");
    await sees(page, "type “admit Bo”");
    await button(page, "Take Bo off this phone").tap();
    await button(page, "Menu").tap();
    await button(page, "Add a player").tap();
    await join(page, "Cy");
    await players(host, ["Ana 1", "Cy 3"]);
    await button(page, "Menu").tap();
    await page.getByText("Leave the game").first().tap();
    await button(page, "Yes, leave").first().tap();
    await sees(page, "No seat for Ana");
    await button(page, "Menu").tap();
    await button(page, "Add a player").tap();
    await page.getByLabel("Your name").filter({ visible: true }).fill("ana");
    await button(page, "Join").tap();
    await players(host, ["Cy 3", "ana 1"]);
  });

  test("when the host removes its guest and admits them again", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    const squares = await join(page);
    await host.say("remove Ana");
    await page.reload();
    await sees(page, "type “admit Ana”");
    expect(await faults(page)).toEqual([]);
    await host.say("admit ana");
    await expect.poll(() => squaresOn(page).allTextContents()).toEqual(squares);
  });

  test("and gets one as soon as a closed door opens", async () => {
    const { host, url } = await hosting();
    await host.say("close");
    const page = await phoneAt(url);
    await page.getByLabel("Your name").fill("Ana");
    await button(page, "Join").tap();
    await sees(page, "Keep this page open");
    await host.say("open");
    await button(page, "Bingo!").waitFor();
  });

  test("and says what to do once the evening is over, or another has its address", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(url);
    await join(page);
    host.write("quit");
    await sees(page, "you can close this page");
    await host.exited;
    await running(`bingo host --room --listen 127.0.0.1 --port ${new URL(url).port}`);
    await sees(page, "Another game is at this address");
    await page.reload();
    await sees(page, "No game is at this address");
    expect([await faults(page), await page.evaluate("innerWidth")]).toEqual([[], 320]);
  });

  test.each([{ before: "CSS.supports = () => false" }, { javaScriptEnabled: false }])(
    "and a browser that is too old is told so: %j",
    async (options) => {
      await sees(await phoneAt((await hosting()).url, options), "This browser cannot play");
    },
  );
});
