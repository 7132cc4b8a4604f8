import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { parlor, scratchFolder } from "../test/support/program.ts";
import { onScreen } from "../test/support/terminal.ts";
import { pictureOfPhones } from "./phones.ts";
import { makeSvg } from "./svg.ts";

async function picture(
  name: string,
  command: string,
  steps: [keys: string, shows: string | RegExp][],
): Promise<void> {
  const game = onScreen(command);
  await game.until("quit");
  for (const [keys, shows] of steps) {
    game.type(keys);
    await game.until(shows);
  }
  writeFileSync(`docs/pictures/${name}.svg`, makeSvg(game.emulator));
  game.pty.kill();
  await game.exited;
}

process.env.PARLOR_HOME = scratchFolder();
mkdirSync("docs/pictures", { recursive: true });
const draws = (count: number): string => " ".repeat(count);
const cards = `${process.env.PARLOR_HOME}/cards.csv`;
parlor(`bingo cards --count 120 --seed 1 --title Fair --csv ${cards}`);

await picture("bingo", "bingo --seed 12", [[draws(44), "44 calls"]]);
await picture("cards", "bingo --seed 4 --cards 6 --free --goal line,2-lines,blackout", [
  [draws(19), "19 calls"],
]);
await picture("host", `bingo host ${cards} --seed 2 --goal kite`, [[draws(23), "23 calls"]]);
await picture("battleship", "battleship --seed 5", [
  ["\r", "Your turn"],
  [["e5", "f6", "d4", "g7", "c7", "h3", "b2", "i9", "e8", "hint", ""].join("\r"), "Best shot"],
]);
await pictureOfPhones("docs/pictures/phones.png");
rmSync(process.env.PARLOR_HOME, { recursive: true });
