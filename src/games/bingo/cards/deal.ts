import { type Balls, CENTRE, FREE, LAYOUTS, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Misuse } from "../../../lib/errors.ts";
import { type Random, shuffled } from "../../../lib/random.ts";
import { initStrip } from "./strip.ts";

/** Refuses `--free` for a kind of game that has no free square. */
export function checkFree(balls: Balls, free?: boolean): void {
  if (free && balls !== MAX_NUMBER) {
    throw new Misuse("A 90-ball ticket has no free square. Leave out --free.");
  }
}

/** The squares of a 75-ball card. Every legal card is equally likely. */
export function initCard(random: Random, free: boolean): number[] {
  const { width, height, columns } = LAYOUTS[MAX_NUMBER];
  const picked = columns.map((numbers) => shuffled(random, numbers, height));
  return range(width * height).map((square) =>
    free && square === CENTRE ? FREE : picked[square % width][Math.floor(square / width)],
  );
}

/** The squares of what is printed as one piece: a card, or the six tickets of a strip. */
export function initSheet(random: Random, balls: Balls, free: boolean): number[][] {
  return balls === MAX_NUMBER ? [initCard(random, free)] : initStrip(random);
}
