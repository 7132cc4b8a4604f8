import { range } from "../../../../machines/core/lists.ts";
import { startBingo } from "../../../../src/games/bingo/cli.ts";
import { writeInHome } from "../../../support/games.ts";

/** Nine, so that every 3×3 card holds them all. */
export const WORDS = ["café", "cat", "cattle", "Ice cream", "next", "owl", "Straße", "-5", "x = 2"];

export const SUMS = range(9, 2).map((n) => `7 × ${n},${7 * n}`);

export const numbered = (count: number) => range(count, 1).map((n) => `thing ${n}`);

export const listFile = (lines: string[] = WORDS) => writeInHome("list.txt", lines.join("\n"));

export const wordGame = (options = {}, lines = WORDS) =>
  startBingo({ seed: "1", words: listFile(lines), ...options });
