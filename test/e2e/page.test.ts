import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import which from "which";
import { running, unreliableLink } from "../support/network.ts";
import { LOOPBACK } from "../support/program.ts";
import { joining, topRow } from "../support/room.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

// Under any name but localhost a page is no secure context, as on a real network.
const NAME = "party.test";

describe.runIf(executablePath || process.env.PARLOR_NEEDS_BROWSER)(
  "in a browser",
  { timeout: 60_000 },
  () => {
    let browser: Browser;
    beforeAll(async () => {
      const args = [
        `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND`,
        "--no-proxy-server",
      ];
      browser = await chromium.launch({ executablePath, args });
    }, 60_000);
    afterAll(() => browser?.close());

    async function phone(
      options = "",
      { colorScheme = "light", path = "", route = async (url) => url } = {},
    ) {
      const host = await running(`bingo host --room ${LOOPBACK} --seed 7 ${options}`);
      const context = await browser.newContext({
        viewport: { width: 320, height: 568 },
        hasTouch: true,
        colorScheme,
      });
      onTestFinished(() => context.close());
      const page = await context.newPage();
      const [requests, errors] = [[], []];
      page.on("request", (request) => requests.push(request.url()));
      page.on("pageerror", (error) => errors.push(error));
      await page.goto((await route(host.state().room.url)).replace("127.0.0.1", NAME) + path);
      return { host, page, requests, errors };
    }

    async function join(page, name = "Ana") {
      await page.getByLabel("Your name").fill(name);
      await page.getByRole("button", { name: "Join" }).tap();
      await page.getByRole("button", { name: "Bingo!" }).waitFor();
      return page.locator(".card button");
    }

    async function faults(page) {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      const overflow = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...(overflow > 0 ? ["too wide"] : []),
      ];
    }

    const daubed = (page) => page.locator('[aria-pressed="true"]').count();

    test("a guest joins, daubs, claims and wins, with nothing loaded from elsewhere", async () => {
      const { host, page, requests, errors } = await phone();
      const squares = await join(page, "<img src=x>");
      await squares.nth(7).tap();
      await page.getByRole("button", { name: "Bingo!" }).tap();
      await page.getByText(/is not valid: it lacks/).waitFor();
      await host.say(
        (await squares.allTextContents()).slice(0, 5).join(" "),
        ({ calls }) => calls.length === 5,
      );
      await page.getByRole("button", { name: "Bingo!" }).tap();
      await page.getByText("won by card 1 (<img src=x>) on call 5").waitFor();
      expect([requests, errors, await page.evaluate("isSecureContext")]).toEqual([
        [page.url()],
        [],
        false,
      ]);
    });

    test("a reload, and a host that is killed and resumed, cost no card and no daub", async () => {
      const { host, page } = await phone();
      const squares = await join(page);
      const card = await squares.allTextContents();
      await squares.nth(3).tap();
      await page.reload();
      await squares.first().waitFor();
      await host.kill();
      await page.getByText("Out of touch").waitFor();
      const again = await running("resume", host.home);
      await page.getByText("Out of touch").waitFor({ state: "detached" });
      expect([await squares.allTextContents(), await daubed(page)]).toEqual([card, 1]);

      for (const [line, round, count] of [
        ["new", 2, 0],
        ["undo", 1, 1],
      ]) {
        await again.say(line);
        await page.getByText(`Round ${round}`).waitFor();
        expect(await daubed(page)).toBe(count);
      }
    });

    test("a phone at a closed door is told so, and can join once it opens", async () => {
      const { host, page } = await phone();
      host.write("close");
      await page.getByText("closed to new players").waitFor();
      host.write("open");
      expect(await (await join(page)).count()).toBe(25);
      host.write("7\n-7");
      await page.getByText("Taken back: B 7.").waitFor();
      host.write("quit");
      await page.getByText("The host has stopped").waitFor();
    });

    test("on a dead link Bingo! says to shout, and the claim is made when the link returns", async () => {
      const link = unreliableLink();
      const { host, page } = await phone("", { route: link.to });
      const squares = await join(page);
      await host.say((await squares.allTextContents()).slice(0, 5).join(" "));
      await page.getByText("Calls so far: 5").waitFor();
      link.silence(true);
      await page.getByRole("button", { name: "Bingo!" }).tap();
      await page.getByText("Shout!").waitFor();
      link.silence(false);
      await page.getByText("is valid").waitFor();
    });

    test("a verdict lasts through another guest's refusal, and goes when it is undone", async () => {
      const { host, page } = await phone();
      const squares = await (await join(page)).allTextContents();
      const bo = await joining(host.state().room.url, "Bo");
      const balls = [...new Set([...squares.slice(0, 5).map(Number), ...topRow(bo)])];
      await host.say(balls.join(" "), ({ calls }) => calls.length === balls.length);
      await page.getByRole("button", { name: "Bingo!" }).tap();
      await page.getByText("is valid").waitFor();
      await bo.say("bingo", ({ message }) => /is valid/.test(message));
      await host.say("refuse 1", ({ claims }) => claims.length === 1);
      const notice = page.getByText("has refused the claim");
      await notice.waitFor();
      await host.say("refuse Bo", ({ claims }) => claims.length === 0);
      await page.getByText("(Bo)").waitFor({ state: "hidden" });
      expect(await notice.isVisible()).toBe(true);
      await host.say("u u", ({ claims }) => claims.length === 2);
      await notice.waitFor({ state: "hidden" });
    });

    test("automatic daubs follow the calls, undo included", async () => {
      const { host, page } = await phone();
      const [first] = await (await join(page)).allTextContents();
      await page.getByLabel("Daub for me").check();
      host.write(first);
      await expect.poll(() => daubed(page)).toBe(1);
      host.write("undo");
      await expect.poll(() => daubed(page)).toBe(0);
    });

    test.each([
      ["--goal x --free", "light"],
      ["--balls 90", "dark"],
      ["--words docs/examples/seaside.txt", "dark"],
    ])("with %s it fits 320 px and passes axe in %s", async (options, colorScheme) => {
      const { host, page } = await phone(options, { colorScheme });
      await page.getByLabel("Your name").waitFor();
      expect(await faults(page)).toEqual([]);
      await (await join(page)).first().tap();
      host.write("d d d d d d");
      await page.getByText("Calls so far: 6").tap();
      expect(await faults(page)).toEqual([]);
    });

    test("the television's page shows the calls, and takes no seat", async () => {
      const { host, page } = await phone("", { path: "/board" });
      await page.setViewportSize({ width: 1280, height: 720 });
      await host.say("7 22");
      await page.getByText("I 22").waitFor();
      expect([
        await page.getByRole("button").count(),
        host.state().room.players,
        await faults(page),
      ]).toEqual([0, [], []]);
    });
  },
);

test("the page is under 60 KB as it is sent", async () => {
  const host = await running(`bingo host --room ${LOOPBACK}`);
  const response = await fetch(host.state().room.url);
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(gzipSync(await response.text()).length).toBeLessThan(60_000);
});
