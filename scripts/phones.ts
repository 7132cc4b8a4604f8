/** The picture of the room's page, taken in Chromium. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import which from "which";
import { BIN, LOOPBACK, words } from "../test/support/program.ts";

const PHONE = { width: 340, height: 660 };

const SCENES = [
  { options: "--title Fair", colorScheme: "light", calls: 0 },
  { options: "--title Fair --free --goal x", colorScheme: "dark", calls: 24 },
  { options: "--title Seaside --words seaside --size 4", colorScheme: "light", calls: 9 },
] as const;

export async function pictureOfPhones(path: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: which.sync("chromium") });
  const shots: string[] = [];
  for (const { options, colorScheme, calls } of SCENES) {
    const command = `bingo host --room ${LOOPBACK} --seed 3 --json ${options}`;
    const host = spawn(process.execPath, [BIN, ...words(command)]);
    const [state] = `${await once(host.stdout, "data")}`.split("\n");
    const page = await browser.newPage({ viewport: PHONE, colorScheme, reducedMotion: "reduce" });
    await page.goto(JSON.parse(state).room.url);
    await page.getByLabel("Your name").fill("Ana");
    if (calls > 0) {
      await page.getByRole("button", { name: "Join" }).click();
      await page.getByLabel("Daub for me").check();
      host.stdin.write(`${"d ".repeat(calls)}\n`);
      await page.getByText(`Calls: ${calls}`).waitFor();
    }
    shots.push((await page.screenshot()).toString("base64"));
    host.kill();
    await once(host, "exit");
  }
  const sheet = await browser.newPage({
    viewport: { width: 3 * (PHONE.width + 16), height: PHONE.height + 16 },
  });
  const images = shots.map(
    (shot) =>
      `<img style="margin:4px;border:4px solid #555;border-radius:22px" src="data:image/png;base64,${shot}">`,
  );
  await sheet.setContent(`<body style="margin:0;display:flex">${images.join("")}`);
  await sheet.screenshot({ path, omitBackground: true });
  await browser.close();
}
