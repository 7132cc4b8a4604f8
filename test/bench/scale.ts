import { appendFileSync, copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DECK_75 } from "../../machines/bingo/deck.ts";
import { linesGoal } from "../../machines/bingo/goal.ts";
import { range } from "../../machines/core/lists.ts";
import { oddsOf } from "../../src/games/bingo/odds/exact.ts";
import { inHome } from "../../src/storage/home.ts";
import { CELLS, cellName } from "../support/games.ts";
import { KEY } from "../support/keys.ts";
import { parlor } from "../support/program.ts";
import { firstFrame, lineTime, medians, quantile, report, timed, watchParlor } from "./measure.ts";

export async function cards() {
  report(
    "an odds curve for three lines, cold",
    await timed(() => oddsOf(linesGoal(3), DECK_75, 0, 75)),
    "ms",
    50,
  );
  const [small, large] = [inHome("10000.csv"), inHome("100000.csv")];
  parlor(`bingo cards --count 10000 --csv ${small}`);
  report("making 100,000 cards", await lineTime(`bingo cards --count 100000 --csv ${large}`), "ms");
  const host = (file) => watchParlor(`bingo host ${file} --goal line`);
  const times = await medians(3, {
    playSmall: () => lineTime(`bingo --cards ${small}`),
    playLarge: () => lineTime(`bingo --cards ${large}`),
    hostSmall: () => firstFrame(host(small)),
    hostLarge: () => firstFrame(host(large)),
    pdf: () => lineTime(`bingo cards --count 1000 --force --pdf ${inHome("cards.pdf")}`),
  });
  report("reading 10,000 cards to play them", times.playSmall, "ms");
  report("reading 100,000, against 10,000", times.playLarge / times.playSmall, "×", 12);
  report("a host's first frame with 10,000 cards", times.hostSmall, "ms", 1000);
  report("with 100,000, against 10,000", times.hostLarge / times.hostSmall, "×", 12);
  const program = await host(large);
  for (const _ of range(60)) await program.press(" ");
  report("a host's memory with 100,000 cards", Number(program.ps("rss")) / 1024, "MB", 500);
  await program.stop();
  report("a PDF of 1,000 cards", times.pdf, "ms", 3000);
}

export async function saves() {
  const [none, many] = ["none", "many"].map((name) => ({ PARLOR_HOME: inHome(name) }));
  mkdirSync(many.PARLOR_HOME);
  const played = range(20).map((n) => {
    const path = inHome(`whole-${n}.jsonl`);
    if (n % 2) parlor(`battleship --save ${path}`, CELLS.map(cellName).join("\n"));
    else parlor(`bingo --save ${path}`, "d ".repeat(75));
    return path;
  });
  for (const n of range(2000)) {
    copyFileSync(played[n % played.length], join(many.PARLOR_HOME, `game-${n}.jsonl`));
  }
  report("making the summaries of 2,000 saves, once", await lineTime("saves", "", many), "ms");
  const times = await medians(15, {
    homeNone: () => firstFrame(watchParlor("", { env: none })),
    homeMany: () => firstFrame(watchParlor("", { env: many })),
    newNone: () => lineTime("bingo", "", none),
    newMany: () => lineTime("bingo", "", many),
    hardNone: () => lineTime("battleship --level hard", "", none),
    hardMany: () => lineTime("battleship --level hard", "", many),
    saves: () => lineTime("saves", "", many),
    stats: () => lineTime("stats", "", many),
  });
  report("home with 2,000 saves, against none", times.homeMany / times.homeNone, "×", 1.15);
  report("a new game with 2,000 saves, against none", times.newMany / times.newNone, "×", 1.15);
  report("a new game at hard, which learns from them", times.hardMany / times.hardNone, "×", 2);
  report("saves with 2,000, against a line-mode start", times.saves / times.newNone, "×", 2);
  report("stats with 2,000, against a line-mode start", times.stats / times.newNone, "×", 2);
}

export async function logs() {
  const [short, long] = [1000, 10_000].map((records) => {
    const path = inHome(`${records}.jsonl`);
    parlor(`bingo --save ${path}`, `${"7 -7 ".repeat(250)}\n`.repeat(records / 500));
    return path;
  });
  const times = await medians(5, {
    short: () => lineTime(`resume ${short}`),
    long: () => lineTime(`resume ${long}`),
  });
  report("resuming 1,000 records", times.short, "ms");
  report("resuming 10,000, against 1,000", times.long / times.short, "×", 12);

  const evening = inHome("evening.jsonl");
  parlor(`bingo host --save ${evening}`, "7\nnew\n");
  const round = readFileSync(evening, "utf8").split("\n").slice(2).join("\n");
  for (const rounds of [8000, 16_000]) {
    appendFileSync(evening, round.repeat(8000));
    const resumed = await watchParlor(`resume ${evening}`);
    report(`memory after resuming ${rounds} rounds`, Number(resumed.ps("rss")) / 1024, "MB");
    await resumed.stop();
  }

  const replay = await watchParlor(`replay ${long}`);
  const steps = { [KEY.end]: [], [KEY.home]: [] };
  for (const _ of range(4)) {
    for (const [jump, step] of [
      [KEY.end, KEY.left],
      [KEY.home, KEY.right],
    ]) {
      await replay.press(jump);
      for (const _ of range(40)) steps[jump].push(await replay.press(step));
    }
  }
  await replay.stop();
  report(
    "a replay step at turn 10,000, against turn 1",
    quantile(steps[KEY.end], 0.5) / quantile(steps[KEY.home], 0.5),
    "×",
    1.3,
  );
}
