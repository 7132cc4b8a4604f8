/** `npm run bench` runs every part; `npm run bench -- start keys` runs only those. */

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { scratchFolder } from "../support/program.ts";
import { engine } from "./engine.ts";
import { keys, memory } from "./keys.ts";
import { claims, duel, room, ties } from "./network.ts";
import { cards, logs, saves } from "./scale.ts";
import { start } from "./start.ts";
import { words } from "./words.ts";

const PARTS = { start, keys, memory, cards, words, saves, logs, engine, room, claims, ties, duel };
const wanted = process.argv.slice(2);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  const home = scratchFolder();
  process.env.PARLOR_HOME = home;
  try {
    await part();
  } finally {
    rmSync(home, { recursive: true });
  }
}
