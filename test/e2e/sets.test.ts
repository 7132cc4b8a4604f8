import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parlor } from "../support/program.ts";

const file = (name: string): string => join(`${process.env.PARLOR_HOME}`, name);
const rowsIn = (name: string): string[] =>
  readFileSync(file(name), "utf8").trim().split("\n").slice(1);

/** Runs `parlor bingo` on one of several computers, each with a folder of its own. */
function on(computer: string, ...words: string[]): ReturnType<typeof parlor> {
  return parlor(["bingo", ...words], "", { PARLOR_HOME: file(computer) });
}

/** Prints a batch, and returns the code of its set. */
function print(computer: string, count: number, csv: string, ...more: string[]): string {
  const run = on(computer, "cards", "--json", "--count", `${count}`, "--csv", file(csv), ...more);
  expect(run.stderr).toBe("");
  return JSON.parse(run.stdout).code;
}

test.each(["75", "90"])("two computers extend a %s-ball set to the same cards", (balls) => {
  const code = print("here", 3, "first.csv", "--balls", balls);
  print("here", 5, "all.csv", "--extend", code, "--seed", "1");
  print("there", 2, "some.csv", "--extend", file("first.csv"), "--seed", "2");
  print("there", 3, "rest.csv", "--extend", code);
  expect([...rowsIn("some.csv"), ...rowsIn("rest.csv")]).toEqual(rowsIn("all.csv"));
  expect(on("here", "host", file("rest.csv")).status).toBe(0);
});

test("a batch from another computer can be hosted, and extended", () => {
  print("here", 3, "first.csv");
  print("there", 2, "second.csv", "--extend", file("first.csv"));
  expect(on("here", "host", file("second.csv")).status).toBe(0);
  print("here", 1, "third.csv", "--extend", file("second.csv"));
  expect(rowsIn("third.csv")[0]).toMatch(/^6,/);
});

test("a host is refused a file that disagrees with the kept set, and the ways out work", () => {
  const code = print("here", 3, "first.csv");
  const swapped = readFileSync(file("first.csv"), "utf8").replace(/^[23],/gm, (id) =>
    id === "2," ? "3," : "2,",
  );
  writeFileSync(file("other.csv"), swapped);
  const { status, stderr } = on("here", "host", file("other.csv"));
  expect(status).toBe(1);
  expect(stderr).toContain(`other.csv and the set ${code} kept here hold different cards`);
  expect(stderr).toMatch(/card 3\..*parlor bingo host \w{5}.*delete its set column/);
  expect(on("here", "host", code).status).toBe(0);
  writeFileSync(file("other.csv"), swapped.replace(/,\w+$/gm, ""));
  expect(on("here", "host", file("other.csv")).status).toBe(0);
});
