import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { FREE } from "../../../../machines/bingo/card.ts";
import { CENTRE, DECK_75 } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import { findCards, keepSet, readCards } from "../../../../src/games/bingo/files/kept.ts";
import type { PrintOptions } from "../../../../src/games/bingo/print/batch.ts";
import { type Printed, printCards } from "../../../../src/games/bingo/print/cli.ts";
import { Misuse, Problem } from "../../../../src/lib/errors.ts";
import { FIRST, scratchFolder, written } from "../cards/samples.ts";

beforeEach(() => {
  const before = process.cwd();
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(before));
});

function print(options: PrintOptions): Promise<Printed> {
  return printCards({ seed: "1", ...options }, () => {});
}

const filesHere = (): string[] => readdirSync(".").filter((name) => name !== "home");
const idsIn = (name: string): number[] => findCards(name, false).cards.map(({ id }) => Number(id));

describe("a first batch", () => {
  test("is kept, and written in both forms under its code", async () => {
    const { code, kept, ...printed } = await print({ count: 5, free: true });
    const [csv, pdf] = [`bingo-${code}.csv`, `bingo-${code}.pdf`];
    expect(code).toMatch(/^[^AEIOU\d]{5}$/);
    expect(printed).toEqual({ balls: 75, cards: 5, firstId: 1, lastId: 5, csv, pdf });
    expect(filesHere()).toEqual([csv, pdf]);
    expect(readCards(csv, false)).toEqual(readCards(kept, false));
    expect(findCards(code, false).cards[4].squares[CENTRE]).toBe(FREE);
  });

  test("of 90 balls is counted in strips", async () => {
    const { code } = await print({ count: 2, balls: 90, csv: "a.csv" });
    expect(idsIn(code)).toEqual(range(12, 1));
  });

  test("is kept before a page is drawn, and tells its progress", async () => {
    const seen: unknown[] = [];
    await printCards({ count: 9, pdf: "a.pdf" }, (done, total) => {
      seen.push([done, total, readdirSync("home/sets").some((name) => name.endsWith(".csv"))]);
    });
    expect(seen).toEqual([
      [4, 9, true],
      [8, 9, true],
      [9, 9, true],
    ]);
  });

  test("can be repeated from its seed without losing a later batch", async () => {
    const { code } = await print({ count: 3, csv: "a.csv" });
    await print({ count: 2, csv: "b.csv", extend: code });
    await print({ count: 3, csv: "c.csv" });
    expect(readFileSync("c.csv")).toEqual(readFileSync("a.csv"));
    expect(idsIn(code)).toEqual(range(5, 1));
  });

  test("never takes the code of other cards", async () => {
    const { code } = await print({ count: 1, csv: "a.csv" });
    const other = { code, deck: DECK_75, cards: [{ id: "1", squares: FIRST.flat() }] };
    keepSet(other);
    expect((await print({ count: 1, csv: "b.csv" })).code).not.toBe(code);
    expect(findCards(code, false)).toEqual(other);
  });
});

describe("a later batch", () => {
  test("numbers on, with no repeats from the same seed, and is of its set's kind", async () => {
    const { code } = await print({ count: 20, free: true });
    const batch = await print({ count: 20, extend: code.toLowerCase() });
    expect(batch).toMatchObject({
      code,
      firstId: 21,
      lastId: 40,
      csv: `bingo-${code}-from-21.csv`,
    });
    expect(idsIn(`bingo-${code}-from-21.csv`)).toEqual(range(20, 21));
    const { cards } = findCards(code, false);
    expect(new Set(cards.map(({ squares }) => String(squares.toSorted()))).size).toBe(40);
    expect(cards[39].squares[CENTRE]).toBe(FREE);
  });

  test("skips a card that the set already has, in any order", async () => {
    const { code } = await print({ count: 1, csv: "a.csv" });
    await print({ count: 1, csv: "b.csv", extend: code });
    const [{ squares }] = readCards("b.csv", false).cards;
    const rolled = [...squares.slice(5), ...squares.slice(0, 5)];
    keepSet({ code, deck: DECK_75, cards: [{ id: "1", squares: rolled }] });
    await print({ count: 1, csv: "c.csv", extend: code });
    expect(readCards("c.csv", false).cards[0].squares).not.toEqual(squares);
  });

  test("follows the whole kept set, even from the first batch's file or at once", async () => {
    const { code } = await print({ count: 2, csv: "a.csv" });
    const runs = ["b.pdf", "c.pdf"].map((pdf) => print({ count: 2, pdf, extend: "a.csv" }));
    expect((await Promise.all(runs)).map(({ firstId }) => firstId).sort()).toEqual([3, 5]);
    expect(idsIn(code)).toEqual(range(6, 1));
  });

  test("on another computer needs the whole set", async () => {
    const { code } = await print({ count: 2, csv: "a.csv" });
    await print({ count: 2, csv: "b.csv", extend: code });
    rmSync("home", { recursive: true });
    await expect(print({ count: 1, extend: "b.csv" })).rejects.toThrow("only part of the set");
    expect(await print({ count: 1, extend: "a.csv" })).toMatchObject({ code, firstId: 3 });
  });

  test("is refused where it would not match its set", async () => {
    const { code, kept } = await print({ count: 2, csv: "a.csv" });
    writeFileSync("plain.txt", written(FIRST));
    writeFileSync(
      "edited.csv",
      `id,B,I,N,G,O,set\n${written(
        FIRST.map((row) => [1, ...row, code]),
        ",",
      )}`,
    );
    const refusals: [Partial<PrintOptions>, string][] = [
      [{ balls: 90 }, "is for 75 balls"],
      [{ free: true }, "has no free square"],
      [{ count: 99_999 }, "room for 99,998 cards"],
      [{ extend: "plain.txt" }, "has no set code"],
      [{ extend: "edited.csv" }, "hold different cards"],
      [{ csv: kept, force: true }, "among the sets that Parlor keeps"],
    ];
    for (const [options, cause] of refusals) {
      await expect(print({ count: 1, extend: code, ...options })).rejects.toThrow(cause);
    }
    expect(idsIn(code)).toEqual([1, 2]);
  });
});

describe("files", () => {
  test.each<[string, Partial<PrintOptions>, typeof Problem]>([
    ["already exists", { csv: "new.csv", pdf: "old.pdf" }, Problem],
    ["no such file or directory", { pdf: "nowhere/a.pdf" }, Problem],
    ["is a folder", { pdf: "folder", force: true }, Problem],
    ["name the same file", { csv: "a", pdf: "./folder/../a" }, Misuse],
    ["room for 100,000 cards", { count: 100_001 }, Misuse],
    ["room for 16,666 strips", { count: 16_667, balls: 90 }, Misuse],
    ["Say how many", { count: 0 }, Misuse],
    ["has no free square", { balls: 90, free: true }, Misuse],
    ['the font has no "宾" (U+5BBE)', { title: "宾果", pdf: "a.pdf" }, Problem],
  ])("nothing is written when the answer is: %s", async (cause, options, kind) => {
    writeFileSync("old.pdf", "old");
    mkdirSync("folder");
    const run = print({ count: 1, ...options });
    await expect(run).rejects.toThrow(cause);
    await expect(run).rejects.toBeInstanceOf(kind);
    expect(readdirSync(".")).toEqual(["folder", "old.pdf"]);
  });

  test("one is replaced only by force", async () => {
    const { csv } = await print({ count: 1 });
    await expect(print({ count: 1 })).rejects.toThrow(`${csv} already exists`);
    writeFileSync("a.csv", "old");
    await print({ count: 1, csv: "a.csv", force: true });
    expect(idsIn("a.csv")).toEqual([1]);
  });

  test("one that appears during the run is left alone", async () => {
    const run = printCards({ count: 8, pdf: "a.pdf" }, () => writeFileSync("a.pdf", "theirs"));
    await expect(run).rejects.toThrow(Problem);
    expect(filesHere()).toEqual(["a.pdf"]);
    expect(readFileSync("a.pdf", "utf8")).toBe("theirs");
  });

  test.skipIf(process.platform === "win32")("Ctrl+C leaves none", () => {
    const script = `
      const { printCards } = await import("./src/games/bingo/print/cli.ts");
      process.chdir(process.argv[1]);
      await printCards({ count: 2000 }, (done) => done === 4 && process.kill(process.pid, "SIGINT"));`;
    const options = ["--import=tsx", "--input-type=module", "--eval", script, process.cwd()];
    const run = spawnSync(process.execPath, options, {
      cwd: new URL("../../../..", import.meta.url),
    });
    expect(run.signal).toBe("SIGINT");
    expect(filesHere()).toEqual([]);
  });

  test("a failure part of the way leaves none", async () => {
    const run = printCards({ count: 8 }, () => {
      throw new Error("stopped");
    });
    await expect(run).rejects.toThrow("stopped");
    expect(filesHere()).toEqual([]);
    expect(existsSync("home/sets")).toBe(true);
  });
});
