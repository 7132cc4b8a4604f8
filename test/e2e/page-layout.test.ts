import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import doiuse from "doiuse";
import postcss from "postcss";
import { expect, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { button, faults, inBrowser, join, phoneAt, sees, squaresOn } from "../support/browser.ts";
import { writeInHome } from "../support/games.ts";
import { draws, hosting, joining, topRow } from "../support/room.ts";

const PHRASES = [
  "WOMAN",
  "Internationalization",
  "Somebody's dog barks in the background all through the demo",
  "مرحبا بالعالم!",
  "🎉",
  ...range(20).map((n) => `Next slide ${n}`),
];
const phrases = () => `--words ${writeInHome("phrases.txt", PHRASES.join("\n"))}`;

/** The text that is drawn outside the window, or is cut off by a box that does not scroll. */
const overflowing = (page) =>
  page.evaluate(`[...document.querySelectorAll("[data-fit]:not(.misfit), li, .card, .qr, h1")]
    .filter((element) => {
      const [own, box] = [element, element.parentElement].map((each) => each.getBoundingClientRect());
      return own.bottom > Math.min(box.bottom, innerHeight) + 1 || own.right > Math.min(box.right, innerWidth) + 1;
    })
    .map((element) => element.outerHTML.slice(0, 80))`);

inBrowser("a phone can be read and tapped", () => {
  test.each([
    ["--goal x --free", "light"],
    ["--balls 90", "dark"],
    ["--words seaside", "dark"],
  ])("with %s, each panel fits 320 px and passes axe in %s", async (options, colorScheme) => {
    const { host, url } = await hosting(options);
    const page = await phoneAt(url, { colorScheme });
    await sees(page, "Your name");
    expect(await faults(page)).toEqual([]);
    await join(page);
    await squaresOn(page).first().tap();
    await host.say("d d d d d d u");
    await sees(page, "Taken back");
    for (const name of ["Bingo!", "Calls:", "Round 1", "Menu"]) {
      await button(page, name).tap();
      expect([name, await faults(page)]).toEqual([name, []]);
    }
  });

  test.each([
    [[390, 844], "100%"],
    [[320, 568], "200%"],
    [[844, 390], "100%"],
    [[667, 320], "200%"],
  ])(
    "at %j with text at %s, nothing moves and the call and Bingo! stay in sight",
    async (size, textSize) => {
      const { host, url } = await hosting("--cards-each 6 --goal line,blackout");
      const page = await phoneAt(url, { size, textSize });
      await join(page, "Ana", 6);
      const bo = await joining(url, "Bo");
      await squaresOn(page).last().tap();
      const parts = [page.locator(".call"), button(page, "Bingo!"), squaresOn(page).last()];
      const places = () => Promise.all(parts.map((part) => part.boundingBox()));
      const before = await places();
      await host.say(`${topRow(bo).join(" ")}`);
      await bo.say("bingo", ({ message }) => message);
      await host.say("d d u");
      await sees(page, "Taken back");
      await button(page, "Bingo!").tap();
      await sees(page, "is not valid");
      expect(await places()).toEqual(before);
      expect(await page.locator(".news.scrolls").count()).toBe(0);
      for (const { x, y, width, height } of before)
        expect(
          Math.min(x, y, size[0] - x - width, size[1] - y - height, height - 43),
        ).toBeGreaterThanOrEqual(0);
    },
  );

  test("no word is under 11 px or broken, and one that cannot fit is written under the card", async () => {
    const page = await phoneAt((await hosting(phrases())).url, { size: [390, 844] });
    await join(page);
    const drawn = await page.evaluate(`Object.fromEntries(
      [...document.querySelectorAll(".square > [data-fit]:not(.misfit), .notes span")].map((text) => {
        const range = document.createRange();
        range.selectNodeContents(text);
        const { fontSize, direction } = getComputedStyle(text);
        return [text.textContent, { size: parseFloat(fontSize), lines: range.getClientRects().length, direction }];
      }))`);
    expect(Object.keys(drawn).sort()).toEqual(PHRASES.toSorted());
    expect(Math.min(...Object.values(drawn).map(({ size }) => size))).toBeGreaterThanOrEqual(11);
    expect([
      drawn.WOMAN.lines,
      drawn.Internationalization.lines,
      drawn[PHRASES[3]].direction,
    ]).toEqual([1, 1, "rtl"]);
    expect(drawn["🎉"].size).toBeGreaterThan(40);
    await page.locator(".notes button", { hasText: "Internationalization" }).tap();
    await page.getByRole("button", { name: "Internationalization", pressed: true }).waitFor();
  });

  test("a card has rows and columns, arrows move within it, and Tab passes over it", async () => {
    const page = await phoneAt((await hosting("--free --cards-each 6")).url);
    const squares = await join(page, "Ana", 6);
    const card = page.getByRole("grid").first();
    expect([
      await card.getByRole("row").count(),
      await card.getByRole("columnheader").count(),
    ]).toEqual([6, 5]);
    await squaresOn(page).first().focus();
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return page.evaluate("document.activeElement.textContent");
    };
    expect(await after("ArrowLeft", "ArrowRight", "ArrowDown", "ArrowDown")).toBe(squares[11]);
    expect(await after("ArrowRight")).toBe(squares[12]);
    expect(await after(...Array(7).fill("Tab"))).toBe("Bingo!");
  });

  test("a call is animated, unless motion is to be reduced", async () => {
    const { url } = await hosting();
    const animationWith = async (reducedMotion) => {
      const page = await phoneAt(url, { reducedMotion });
      await join(page);
      return page.locator(".call > *").evaluate((text) => getComputedStyle(text).animationName);
    };
    expect([await animationWith("no-preference"), await animationWith("reduce")]).toEqual([
      "arrive",
      "none",
    ]);
  });
});

inBrowser("a television", () => {
  test("shows the code large until play starts, and small while the door is open", async () => {
    const { host, url } = await hosting();
    const page = await phoneAt(`${url}/board`, { size: [1280, 720] });
    const code = page.getByRole("img", { name: "The code to scan" });
    expect((await code.boundingBox()).height).toBeGreaterThan(500);
    expect((await page.locator(".address").textContent()).replace("\u200b", "")).toContain(url);
    await host.say("7 22");
    await sees(page, "I 22");
    expect((await code.boundingBox()).height).toBeLessThan(300);
    expect([host.state().room.players, await faults(page), await overflowing(page)]).toEqual([
      [],
      [],
      [],
    ]);
    await host.say("close");
    await code.waitFor({ state: "detached" });
  });

  test.each([
    [() => "", 75],
    [() => "--balls 90", 90],
    [phrases, 25],
  ])(
    "shows a three-way tie by name and card, and nothing overflows: %s",
    async (options, count) => {
      const { host, url } = await hosting(options());
      const page = await phoneAt(`${url}/board`, { size: [1280, 720] });
      const names = ["Ana", "Bo", "W".repeat(30)];
      const guests = await Promise.all(names.map((name) => joining(url, name)));
      await host.say(draws(count), ({ calls }) => calls.length === count);
      await sees(page, `Calls so far: ${count}`);
      expect(await overflowing(page)).toEqual([]);
      for (const guest of guests) await guest.say("bingo", ({ message }) => message);
      await sees(page, `Bingo! Ana, Bo and ${names[2]}`);
      expect([await page.getByRole("grid").count(), await overflowing(page)]).toEqual([3, []]);
    },
  );
});

async function served() {
  const response = await fetch((await hosting()).url);
  const page = await response.text();
  const inside = (tag) => new RegExp(`<${tag}>(.*)</${tag}>`, "s").exec(page)[1];
  return { response, page, script: inside("script"), style: inside("style") };
}

test("the page is under 60 KB as it is sent", async () => {
  const { response, page } = await served();
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(gzipSync(page).length).toBeLessThan(60_000);
});

test("its script has nothing newer than Chromium 79 and iOS 15.0", async () => {
  const check = (script) =>
    spawnSync("npx", ["es-check", "es2020", writeInHome("page.js", script), "--checkFeatures"], {
      encoding: "utf8",
    });
  const { status, stdout, stderr } = check((await served()).script);
  expect(status, stdout + stderr).toBe(0);
  expect(check("[1].at(0); Object.hasOwn({}, 1);").status).toBe(1);
});

test("nor has its style", async () => {
  async function lacking(style) {
    const features = [];
    const onFeatureUsage = ({ feature, featureData }) =>
      featureData.missing && features.push(feature);
    await postcss(doiuse({ browsers: ["chrome 79", "ios_saf 15.0"], onFeatureUsage })).process(
      style,
      { from: undefined },
    );
    return [...new Set(features)];
  }
  expect(await lacking((await served()).style)).toEqual([]);
  expect(await lacking("a { display: flex; gap: 1px }")).toEqual(["flexbox-gap"]);
});
