/** Parlor's own copies of pictures. Every set and save that has a picture shares the one copy. */

import { existsSync, readFileSync } from "node:fs";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { attempt } from "../../../lib/errors.ts";
import { printable } from "../../../lib/text.ts";
import { inHome } from "../../../storage/home.ts";
import { keepFile } from "../../../storage/whole-file.ts";
import type { Picture } from "./lists/pictures.ts";

export function keepPictures(pictures: readonly Picture[] = []): void {
  for (const { path, file } of pictures) {
    const copy = inHome("pictures", file);
    if (!existsSync(copy))
      keepFile(
        copy,
        attempt(`read ${printable(path)}`, () => readFileSync(path)),
      );
  }
}

/** Nothing if the deck has no pictures, or this one is gone. Its name then stands in for it. */
export function picturePath({ list }: Deck, ball: number): string | undefined {
  const file = list?.pictures?.[ball - 1];
  return file && existsSync(inHome("pictures", file)) ? inHome("pictures", file) : undefined;
}

export function pictureType(path: string): string {
  return path.endsWith(".png") ? "image/png" : "image/jpeg";
}
