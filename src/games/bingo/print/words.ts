/** `parlor bingo words`. */

import { deckOf } from "../../../../machines/bingo/deck.ts";
import { blackout } from "../../../../machines/bingo/goal.ts";
import { range } from "../../../../machines/core/lists.ts";
import { type OutputOptions, printResult } from "../../../cli/output.ts";
import { type ListOptions, readWords } from "../files/lists/read.ts";
import { tellCertainTies, tellList } from "../text/list.ts";

export async function printWords(options: ListOptions & OutputOptions): Promise<void> {
  const reading = await readWords(options);
  const deck = deckOf(reading.list);
  const notes = [
    ...reading.notes,
    ...tellCertainTies([blackout(deck)], deck, options.free ?? false),
  ];
  const balls = range(deck.count, 1);
  const clues = deck.hasClues ? balls.map(deck.cluesOf) : undefined;
  printResult(options, { words: reading.list.words, clues, notes }, () => [
    ...tellList(deck, notes),
    "",
    ...balls.map((ball) =>
      [deck.face(ball), deck.cluesOf(ball).join(" | ")].filter(Boolean).join("  ←  "),
    ),
  ]);
}
