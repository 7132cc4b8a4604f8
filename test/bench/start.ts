import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inHome } from "../../src/storage/home.ts";
import { parlor } from "../support/program.ts";
import { firstFrame, lineTime, medians, nodeTime, report, watch, watchParlor } from "./measure.ts";

const PLAIN_INK = fileURLToPath(new URL("plain-ink.mjs", import.meta.url));
const SCREENS = [
  "",
  "bingo",
  "bingo host --goal line",
  "battleship",
  "battleship --solo",
  "battleship --rules sea-battle",
  "battleship advise",
  "resume",
  "replay",
];
const LINES = [
  "bingo",
  "bingo host",
  "bingo odds",
  "battleship",
  "battleship --level hard",
  "battleship advise",
  "resume",
  "replay",
  "saves",
  "stats",
  "--help",
];

export async function start() {
  const [save, empty] = [inHome("played.jsonl"), inHome("empty.cjs")];
  writeFileSync(empty, "");
  parlor(`bingo --save ${save}`, "d ".repeat(30));
  let fresh = 0;
  const uncached = () => ({ PARLOR_CACHE: inHome(`cache-${fresh++}`) });
  const jobs = {
    bare: () => nodeTime([empty]),
    coldFrame: () => firstFrame(watchParlor("bingo", { env: uncached() })),
    coldLines: () => lineTime("bingo", "", uncached()),
    ink: () => firstFrame(watch([PLAIN_INK], { marker: "ready", env: { CI: "false" } })),
    ...Object.fromEntries(
      SCREENS.map((command) => [
        `first frame: parlor ${command}`,
        () => firstFrame(watchParlor(command)),
      ]),
    ),
    ...Object.fromEntries(
      LINES.map((command) => [`line mode: parlor ${command}`, () => lineTime(command)]),
    ),
  };
  // The code cache fills over the first runs.
  await medians(8, jobs);
  const { bare, ink, coldFrame, coldLines, ...commands } = await medians(11, jobs);
  report("bare node", bare, "ms");
  for (const [name, time] of Object.entries(commands)) {
    report(name, time / bare, "×", name.startsWith("first") ? 5 : 3);
  }
  report("with no code cache yet, first frame: parlor bingo", coldFrame / bare, "×");
  report("with no code cache yet, line mode: parlor bingo", coldLines / bare, "×");
  report("first frame of a plain Ink program", ink / bare, "×");
  report(
    "Parlor's first frame, as a share of that",
    (100 * commands["first frame: parlor "]) / ink,
    "%",
    50,
  );
}
