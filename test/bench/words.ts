import { writeFileSync } from "node:fs";
import { squaresOf } from "../../machines/bingo/card.ts";
import { DECK_75 } from "../../machines/bingo/deck.ts";
import { range } from "../../machines/core/lists.ts";
import { oddsOf } from "../../src/games/bingo/odds/exact.ts";
import { randomStream, shuffled } from "../../src/lib/random.ts";
import { inHome } from "../../src/storage/home.ts";
import { writeInHome } from "../support/games.ts";
import { pictureFolder } from "../support/pictures.ts";
import { parlor } from "../support/program.ts";
import { draws, p95 } from "./keys.ts";
import { lineTime, medians, report, timed } from "./measure.ts";

export async function words() {
  // Between them these shapes cover the card, which makes the table of sets its largest.
  const random = randomStream("1", "bench");
  const shapes = range(64).map(() => squaresOf(shuffled(random, range(25), 6)));
  const odds = await timed(() => oddsOf({ name: "any", shapes }, DECK_75, 0, 75));
  report("an odds curve for 64 shapes, cold", odds, "ms", 50);

  const [list, cards] = [inHome("list.txt"), inHome("room.csv")];
  const phrases = range(200).map((n) => `${["gull", "beach hut", "fish and chips"][n % 3]} ${n}`);
  writeFileSync(list, phrases.join("\n"));
  const { pdf } = await medians(3, {
    pdf: () =>
      lineTime(`bingo cards --words ${list} --count 1000 --force --pdf ${inHome("a.pdf")}`),
  });
  report("a PDF of 1,000 word cards", pdf, "ms", 3000);

  const folder = pictureFolder(50, 400);
  const longest = writeInHome(
    "limits.csv",
    range(1000)
      .map((n) => `${`${n} `.padEnd(300, "clue ")},${`${n} `.padEnd(150, "word ")}`)
      .join("\n"),
  );
  const times = await medians(5, {
    pictures: () =>
      lineTime(`bingo cards --words ${folder} --count 1000 --force --pdf ${inHome("a.pdf")}`),
    longest: () => lineTime(`bingo words ${longest} --json`),
    shortest: () => lineTime("bingo words seaside --json"),
  });
  report("a PDF of 1,000 cards of 50 pictures", times.pictures, "ms", 3000);
  report(
    "reading a list at the limits, beyond a short one",
    times.longest - times.shortest,
    "ms",
    100,
  );

  parlor(`bingo cards --words ${list} --count 10000 --csv ${cards}`);
  for (const window of [
    { columns: 80, rows: 24 },
    { columns: 200, rows: 60 },
  ]) {
    const time = await p95(`bingo host ${cards} --goal line`, draws, window);
    report(`${window.columns}×${window.rows} p95: a call with 10,000 word cards`, time, "ms", 16);
  }
}
