import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLASSIC } from "../../machines/battleship/rule-set.ts";
import { PAGE, withDiagrams } from "../../scripts/diagrams.ts";
import { parseFleet } from "../../src/games/battleship/files/fleet.ts";
import { ruleSetOf } from "../../src/games/battleship/setup.ts";
import { parseDrawing } from "../../src/games/bingo/goals/drawing.ts";
import { inHome } from "../../src/storage/home.ts";
import { writeInHome } from "../support/games.ts";
import { BIN, environment, LOOPBACK, parlor, states } from "../support/program.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

function blocks(page, language) {
  const fenced = [...readFileSync(page, "utf8").matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)];
  return fenced.filter(([, given]) => given === language).map(([, , text]) => text);
}

const commandsIn = (page) =>
  blocks(page, "sh").flatMap((block) =>
    block.split("\n").filter((line) => /(^|\| )parlor\b/.test(line)),
  );

test.each(PAGES.filter((page) => commandsIn(page).length > 0))(
  "the commands in %s run, in order",
  (page) => {
    parlor("bingo host", "7\n");
    parlor("bingo", "7 22\n");
    parlor(`bingo cards --count 2 --csv ${inHome("cards.csv")}`);
    for (const command of commandsIn(page)) {
      // Measuring a level at full length is no part of checking that its command is right.
      const short = command
        .replace(/--games \d+/, "--games 2")
        .replace(/(--room|--invite)[^#]*/, `$& ${LOOPBACK} `);
      const script = `parlor() { "${process.execPath}" "${BIN}" "$@"; }\n${short}`;
      const options = { cwd: inHome(), env: environment(), input: "", encoding: "utf8" } as const;
      const { status, stderr } = spawnSync("bash", ["-c", script], options);
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  },
);

test("the docs link only to files that exist", () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets).toContain("docs/saves.md");
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test("the diagrams are those of the charts", () => {
  const page = readFileSync(PAGE, "utf8");
  expect(page).toContain("stageWon --> checking");
  expect(withDiagrams(page)).toBe(page);
});

test("the example save, fleet and pattern can be read", () => {
  const small = { board: { rows: 5, columns: 5 }, ships: [3, 2, 2] };
  expect(
    states(["replay", writeInHome("example.jsonl", blocks("docs/saves.md", "json")[0])])[0].calls,
  ).toEqual([27]);
  expect(parseFleet(blocks("docs/battleship.md", "json")[0], CLASSIC)).toHaveLength(5);
  expect(parseFleet(blocks("docs/battleship.md", "text")[0], ruleSetOf(small))).toHaveLength(3);
  expect(parseDrawing(blocks("docs/bingo.md", "")[0], "docs")).toHaveLength(8);
});
