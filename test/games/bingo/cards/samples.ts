import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export type Rows = readonly (readonly (number | string)[])[];

export const FIRST = [
  [3, 18, 44, 52, 70],
  [12, 25, 31, 47, 61],
  [7, 30, 38, 59, 66],
  [15, 16, 42, 46, 75],
  [1, 21, 35, 55, 68],
];

/** It has a free centre. */
export const SECOND = [
  [9, 22, 33, 60, 64],
  [4, 29, 45, 48, 73],
  [14, 17, 0, 53, 62],
  [2, 26, 39, 57, 71],
  [11, 20, 36, 50, 67],
];

export const TICKET = [
  [2, 0, 21, 0, 44, 0, 63, 0, 81],
  [0, 15, 0, 33, 48, 52, 0, 77, 0],
  [8, 0, 0, 39, 0, 0, 67, 79, 90],
];

/** Rows as lines of text. A zero is written as `blank`. */
export function written(rows: Rows, separator = " ", blank = "FREE"): string {
  return rows.map((row) => `${row.map((cell) => cell || blank).join(separator)}\n`).join("");
}

export function columnsOf(rows: number[][]): number[][] {
  return rows.map((_, column) => rows.map((row) => row[column]));
}

/** A new folder for one test, with Parlor's own folder inside it as `home`. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlor-cards-"));
  vi.stubEnv("PARLOR_HOME", join(folder, "home"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return folder;
}
