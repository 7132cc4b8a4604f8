import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import which from "which";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

// Under any name but localhost a page is no secure context, as on a real network.
const NAME = "party.test";

let browser: Browser;

export function inBrowser(title: string, tests: () => void) {
  describe.runIf(executablePath || process.env.PARLOR_NEEDS_BROWSER)(
    title,
    { timeout: 60_000 },
    () => {
      beforeAll(async () => {
        const args = [
          `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND`,
          "--no-proxy-server",
        ];
        browser = await chromium.launch({ executablePath, args });
      }, 60_000);
      afterAll(() => browser?.close());
      tests();
    },
  );
}

/** A browser of its own, at a URL. `before` is a script that runs ahead of the page's. */
export async function phoneAt(
  url: string,
  { size = [320, 568], before = "", textSize = "", ...options } = {},
) {
  const viewport = { width: size[0], height: size[1] };
  const context = await browser.newContext({
    viewport,
    hasTouch: true,
    reducedMotion: "reduce",
    ...options,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(15_000);
  await context.addInitScript(before);
  const page = await context.newPage();
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url.replace("127.0.0.1", NAME));
  await page.evaluate(`document.documentElement.style.fontSize = "${textSize}"`);
  return Object.assign(page, { requested: requests, errors });
}

export const button = (page, name: string) => page.getByRole("button", { name });
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const losesSightOf = (page, text) =>
  page.getByText(text).first().waitFor({ state: "hidden" });
export const squaresOn = (page) => page.getByRole("grid").getByRole("button");
export const daubed = (page) => page.locator('[aria-pressed="true"]').allTextContents();

/** Joins, and returns what stands on the squares. */
export async function join(page, name = "Ana", cards?: number) {
  await page.getByLabel("Your name").fill(name);
  if (cards) await page.getByLabel("Cards").selectOption(`${cards}`);
  await button(page, "Join").tap();
  await page.getByRole("grid", { name }).first().waitFor();
  return squaresOn(page).allTextContents();
}

/** What axe finds, and any part of the page that is wider than the window. */
export async function faults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const overflow = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(overflow > 0 ? ["too wide"] : []),
  ];
}
