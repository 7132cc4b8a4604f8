import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseFleet } from "../../src/battleship/fleet-file.ts";
import { parseDrawing } from "../../src/bingo/goals/drawing.ts";
import { inHome } from "../../src/folder.ts";
import { writeInHome } from "../support/games.ts";
import { BIN, environment, parlor, states } from "../support/program.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

function blocks(page, language) {
  const fenced = [...readFileSync(page, "utf8").matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)];
  return fenced.filter(([, given]) => given === language).map(([, , text]) => text);
}

describe.each(PAGES)("%s", (page) => {
  const commands = blocks(page, "sh").flatMap((block) =>
    block.split("\n").filter((line) => /(^|\| )parlor\b/.test(line)),
  );

  test.runIf(commands.length > 0)("has commands that run, in the order given", () => {
    parlor("bingo", "7 22\n");
    parlor(`bingo cards --count 2 --csv ${inHome("cards.csv")}`);
    for (const command of commands) {
      // Measuring a level at full length is no part of checking that its command is right.
      const script = `parlor() { "${process.execPath}" "${BIN}" "$@"; }\n${command.replace(/--games \d+/, "--games 2")}`;
      const { status, stderr } = spawnSync("bash", ["-c", script], {
        cwd: inHome(),
        env: environment(),
        input: "",
        encoding: "utf8",
      });
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  });

  test("links only to files that exist", () => {
    const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!http|#)([^)#]+)/g)].map(
      ([, link]) => link,
    );
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});

test("the example save, fleet and pattern can be read", () => {
  expect(
    states(["replay", writeInHome("example.jsonl", blocks("docs/saves.md", "json")[0])])[0].calls,
  ).toEqual([27]);
  expect(parseFleet(blocks("docs/battleship.md", "json")[0], true)).toHaveLength(5);
  expect(parseDrawing(blocks("docs/bingo.md", "")[0], "docs")).toHaveLength(8);
});
