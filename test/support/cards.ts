import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** A card whose squares are easy to name: row r holds r, 15 + r, 30 + r, 45 + r and 60 + r. */
export const row = (r: number) => [0, 15, 30, 45, 60].map((base) => base + r);
export const card = (id = "1", firstRow = 1) => ({
  id,
  squares: [0, 1, 2, 3, 4].flatMap((r) => row(firstRow + r)),
});

/** Writes cards to a file in the test's folder, and returns its path. */
export function cardFile(cards = [card()], name = "cards.json") {
  const path = join(process.env.PARLOR_HOME, name);
  writeFileSync(path, JSON.stringify(cards));
  return path;
}
