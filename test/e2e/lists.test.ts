import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { inHome } from "../../src/storage/home.ts";
import { button, inBrowser, join, phoneAt, sees } from "../support/browser.ts";
import { writeInHome } from "../support/games.ts";
import { KEY } from "../support/keys.ts";
import { pictureFolder, png } from "../support/pictures.ts";
import { parlor, states } from "../support/program.ts";
import { draws, hosting } from "../support/room.ts";
import { onScreen } from "../support/terminal.ts";

const TABLES = range(12, 1).flatMap((a) => range(12, 1).map((b) => `${a} x ${b},${a * b}`));
const tables = () => writeInHome("tables.csv", TABLES.join("\n"));
const list = (entries) => writeInHome("list.txt", entries.join("\n"));
const plain = (count) => range(count).map((n) => `thing ${n}`);

test("a times table has each answer once, with all of its clues", () => {
  const [{ words, clues, notes }] = states(`bingo words ${tables()}`);
  expect([words.length, clues.flat().length, notes]).toEqual([59, 144, []]);
  expect(clues[words.indexOf("56")]).toEqual(["7 x 8", "8 x 7"]);
});

test("any clue calls its answer, is told as it was typed, and is so again after a resume", () => {
  const all = states(`bingo host --words ${tables()}`, "8x7\n7x8\n2x6\n2 x 6=6x4\n");
  expect(all[2].refused).toBe("8 x 7 was already called, as call 1.");
  expect(states("resume")[0]).toMatchObject({ calls: ["56", "24"], clues: ["8 x 7", "6 x 4"] });
});

test("draws take each answer once, and not always by its first clue", () => {
  const { calls, clues } = states(`bingo host --words ${tables()} --seed 1`, `${draws(59)}\n`).at(
    -1,
  );
  expect(new Set(calls).size).toBe(59);
  expect(clues.map((clue) => `${clue.split(" x ").reduce((a, b) => a * b)}`)).toEqual(calls);
  expect(clues.some((clue) => clue.split(" x ").reduce((a, b) => a - b) > 0)).toBe(true);
});

test("entries that differ only in case are called apart, and survive their set", () => {
  const [{ code }] = states(
    `bingo cards --words ${list([..."EeFfGgIiJj"])} --count 2 --csv ${inHome("a.csv")}`,
  );
  expect(states(`bingo host ${code}`, "f, F\n").at(-1).calls).toEqual(["f", "F"]);
});

test("the point of a decimal that is typed counts", () => {
  const all = states(`bingo host --words ${list(["0.5", "2.5", "0.25", ...plain(6)])}`, ".5\n25\n");
  expect([all[2].calls, all[2].refused]).toEqual([
    ["0.5"],
    expect.stringContaining("not on the list"),
  ]);
});

test("line mode says how a list was read, and that its blackout must be a tie", () => {
  const { stderr } = parlor(`bingo host --words ${list(plain(25))} --goal line,blackout`);
  expect(stderr).toMatch(
    /25 entries, for cards of 5×5: "thing 0".*Blackout will be a tie of everyone/,
  );
  expect(parlor(`bingo host --words ${list(plain(26))} --goal blackout`).stderr).not.toContain(
    "tie",
  );
});

test("on screen a list that is unclear is shown, and its columns can be chosen there", async () => {
  const screen = onScreen(`bingo --words ${list(range(9).map((n) => `a${n},b${n},c${n}`))}`);
  onTestFinished(() => screen.pty.kill());
  await screen.until("not clear what to");
  screen.type(KEY.right + KEY.right);
  await screen.until('9 entries, for cards of 3×3: "b0"');
  screen.type(KEY.down + KEY.left);
  await screen.until('such as "c0" for "b0"');
  screen.type(KEY.enter);
  expect(await screen.until("0 calls")).toContain("b8");
});

test("on screen a list can be pasted, and corrected once it has been seen", async () => {
  const screen = onScreen("");
  onTestFinished(() => screen.pty.kill());
  await screen.until("Host Bingo");
  screen.type(KEY.right + KEY.down + KEY.down + KEY.left + KEY.enter);
  await screen.until("Type or paste");
  screen.type(`\x1b[200~${plain(8).join("\r")}\r\x1b[201~\x04`);
  await screen.until("8 entries, too few");
  screen.type("\x1b");
  await screen.until("8 lines");
  screen.type("quiz\x04");
  await screen.until("9 entries, for");
  screen.type(KEY.enter);
  expect(await screen.until("0 calls")).toContain("quiz");
});

test("text that would print too small is named", () => {
  const words = list([...plain(24), "Mississippi ".repeat(12).trim()]);
  const command = `bingo cards --words ${words} --count 1 --force --pdf ${inHome("a.pdf")}`;
  expect(parlor(command).stdout).toMatch(/too small to read: "Mississippi.*--per-page/);
  expect(parlor(`${command} --per-page 1`).stdout).not.toContain("too small");
});

test("each picture is stored once in a PDF, also when it is reprinted with the folder gone", () => {
  const [folder, pdf] = [pictureFolder(), inHome("a.pdf")];
  const [{ code }] = states(`bingo cards --words ${folder} --count 20 --csv ${inHome("a.csv")}`);
  rmSync(folder, { recursive: true });
  expect(parlor(`bingo cards --reprint ${code} --pdf ${pdf}`).status).toBe(0);
  const text = readFileSync(pdf, "latin1");
  // Each has a second image, for its transparency.
  expect([text.match(/\/Subtype \/Image/g).length, text.trimEnd().slice(-5)]).toEqual([
    18,
    "%%EOF",
  ]);
});

test.each([
  ["cut.png", png(1).subarray(0, 80), "is damaged"],
  ["altered.png", png(1).fill(7, 60, 62), "is damaged"],
  ["text.jpg", "hello", "is damaged"],
  ["vast.png", png(1, 40, 700_000), "is over 25 megapixels"],
  ["heavy.png", Buffer.alloc(6 * 2 ** 20), "is over 5 MB"],
  ["disc 1.png", png(1), "the same name"],
])("the picture %s is refused by name", (name, bytes, cause) => {
  const folder = pictureFolder();
  writeFileSync(joinPath(folder, name), bytes);
  const { status, stderr } = parlor(`bingo host --words ${folder}`);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`${name.replace(" ", ".")}.*${cause}`),
  ]);
});

inBrowser("in a browser", () => {
  test("a phone fetches each picture once, and shows names for those that are gone", async () => {
    const { host, url } = await hosting(`--words ${pictureFolder()} --cards-each 3 --no-captions`);
    const page = await phoneAt(url);
    await join(page, "Ana", 3);
    await host.say("disc 4");
    await sees(page, "disc 4");
    await expect
      .poll(() => page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)"))
      .toBe(true);
    expect([
      await page.locator("img").count(),
      page.requested.length,
      await page.getByRole("main").textContent(),
    ]).toEqual([27, 10, expect.not.stringContaining("disc")]);
    rmSync(joinPath(host.home, "pictures"), { recursive: true });
    const other = await phoneAt(url);
    await join(other, "Bo");
    await expect.poll(() => button(other, "disc 7").textContent()).toBe("disc 7");
  });

  test("the television shows a picture that is called, if it has captions", async () => {
    const { host, url } = await hosting(`--words ${pictureFolder()}`);
    const page = await phoneAt(`${url}/board`, { size: [1280, 720] });
    await host.say("disc 4");
    await expect
      .poll(() => page.evaluate("document.querySelector('.now img')?.naturalWidth"))
      .toBe(40);
  });

  test("words that a PDF lacks are printed from a page, where they stay text", async () => {
    const words = ["宾果", "🦦", "قطة", "बिल्ली", "</script><b>x", ...plain(3)];
    const { stdout } = parlor(
      `bingo cards --words ${list(words)} --count 5 --free-text Ours`,
      "",
      {},
      inHome(),
    );
    const [, file] = /Wrote (\S+\.html)/.exec(stdout);
    expect(existsSync(inHome(file.replace(".html", ".pdf")))).toBe(false);
    const page = await phoneAt(`file://${inHome(file)}`, { size: [900, 900] });
    const squares = await page.getByRole("grid").first().getByRole("gridcell").allTextContents();
    expect([squares.toSorted(), page.errors, page.requested.length]).toEqual([
      [...words, "Ours"].sort(),
      [],
      1,
    ]);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  });
});
