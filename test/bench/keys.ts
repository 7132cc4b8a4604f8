import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../machines/core/lists.ts";
import { freshSeed, randomStream, shuffled } from "../../src/lib/random.ts";
import { inHome } from "../../src/storage/home.ts";
import { CELLS, cellName } from "../support/games.ts";
import { KEY } from "../support/keys.ts";
import { parlor } from "../support/program.ts";
import { quantile, report, watchParlor } from "./measure.ts";

/** A fast typist's pause between keys. */
const PAUSE_MS = 15;

const random = randomStream(freshSeed(), "bench");
const repeated = (count: number, ...keys: string[]) => range(count).flatMap(() => keys);
const shots = (count: number) => shuffled(random, CELLS, count).map(cellName);
/** Forty draws, taken back and made again, so that no game is won on the way. */
export const draws = [...repeated(40, " "), ...repeated(30, "u\r"), ...repeated(30, " ")];

/** The 95th percentile of the time from a key to its frame, from a cold start. */
export async function p95(command: string, keys: string[], window, lead = "") {
  const program = await watchParlor(command, window);
  if (lead) await program.press(lead);
  // A pseudo-terminal reports its size once more as it starts, which draws a frame of its own.
  await sleep(300);
  const times = [];
  for (const key of keys) {
    await sleep(PAUSE_MS);
    times.push(await program.press(key));
  }
  await program.stop();
  return quantile(times, 0.95);
}

export async function keys() {
  const [cards, save] = [inHome("room.csv"), inHome("replayed.jsonl")];
  parlor(`bingo cards --count 10000 --csv ${cards}`);
  parlor(`bingo --goal blackout --save ${save}`, "d ".repeat(60));
  for (const [columns, rows] of [
    [80, 24],
    [200, 60],
  ]) {
    const screens = [
      ["home", "", repeated(50, KEY.down)],
      [
        "Bingo, typing calls",
        "bingo --goal blackout",
        shuffled(random, range(75, 1), 50).flatMap((ball) => [...`${ball}\r`]),
      ],
      ["Bingo, a call", "bingo", draws],
      ["Bingo, a call with 36 cards", "bingo --cards 36 --goal 5-lines", draws],
      ["hosting, a call with 10,000 cards", `bingo host ${cards} --goal line`, draws],
      ["the goals", "bingo host", [...repeated(40, KEY.down), ...repeated(40, KEY.up)]],
      ["replay", `replay ${save}`, [...repeated(60, KEY.right), ...repeated(60, KEY.left)]],
      ["placing a fleet", "battleship", repeated(60, " ")],
      [
        "Battleship, a shot",
        "battleship",
        shots(25).flatMap((cell) => [`${cell}\r`, "u\r", "r\r"]),
        KEY.enter,
      ],
      [
        "Battleship, typing shots at hard",
        "battleship --level hard",
        shots(25).flatMap((cell) => [...`${cell}\r`]),
        KEY.enter,
      ],
      [
        "advice, typing reports",
        "battleship advise",
        shots(12).flatMap((cell) => [...cell, " m", "\r"]),
      ],
    ];
    for (const [name, command, typed, lead] of screens) {
      report(
        `${columns}×${rows} p95: ${name}`,
        await p95(command, typed, { columns, rows }, lead),
        "ms",
        columns > 80 ? 16 : 10,
      );
    }
  }
}

/** Clock ticks of processor time so far, where the system tells. */
function ticks(pid: number) {
  const path = `/proc/${pid}/stat`;
  const fields = existsSync(path) ? readFileSync(path, "utf8").split(") ")[1].split(" ") : [];
  return Number(fields[11]) + Number(fields[12]);
}

export async function memory() {
  const games = [
    ["Bingo", "bingo --goal blackout", [...repeated(50, " "), ...repeated(50, "u\r")]],
    ["an evening", "bingo host --goal line", [...repeated(49, " "), "new\r"]],
  ];
  for (const [name, command, round] of games) {
    const program = await watchParlor(command);
    const megabytes = [];
    for (const count of range(5000, 1)) {
      await program.press(round[(count - 1) % round.length]);
      if (count % 2500 === 0) megabytes.push(Number(program.ps("rss")) / 1024);
    }
    report(`${name}: memory after 2,500 keys`, megabytes[0], "MB");
    report(`${name}: memory after 5,000 keys`, megabytes[1], "MB", 150);
    await program.stop();
  }

  const program = await watchParlor("battleship --level hard");
  for (const key of [KEY.enter, "a1\r"]) await program.press(key);
  // V8 tidies its heap a few times in the first half minute.
  await sleep(30_000);
  const before = ticks(program.pid);
  await sleep(10_000);
  if (!Number.isNaN(before)) {
    report("processor ticks in 10 idle seconds", ticks(program.pid) - before, "", 0);
  }
  await program.stop();
}
