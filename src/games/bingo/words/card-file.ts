/** Word cards as CSV: a header, then each row of each card between its id and its set's code. */

import type { WordList } from "../../../../machines/bingo/balls.ts";
import { MAX_ENTRY_LENGTH, MAX_WORDS } from "../../../../machines/bingo/balls.ts";
import type { Card } from "../../../../machines/bingo/card.ts";
import { cardFault, FREE, rowsOf } from "../../../../machines/bingo/card.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { figure, quote } from "../../../lib/text.ts";
import { explainCardFault } from "../cards/names.ts";
import { Flaw } from "../cards/reader/cell.ts";
import { escapeCell } from "../cards/reader/csv.ts";
import type { CardSet } from "../cards/reader/read.ts";
import { parseTable, textIn } from "../table.ts";

const HEADING = /^word \d$/i;

/** Whether the start of a file has the header that `makeWordCsv` writes. */
export function holdsWordCards(text: string): boolean {
  return /^"?id"? *[,;\t] *"?word 1\b/im.test(text.slice(0, 1000));
}

/** The set's code, which ends every row. */
export function codeOfWordCards(text: string): string | undefined {
  return /^"?\d+\b.*[,;\t] *"?([a-z]{5})"?[,;\t ]*$/im.exec(text.slice(0, 2000))?.[1];
}

export function makeWordCsv({ cards, code = "" }: CardSet, list: WordList): string {
  const cells = ["", ...list.words.map(escapeCell)];
  const rows = cards.flatMap((card) =>
    rowsOf(card, list).map(
      (row) => `${escapeCell(card.id)},${row.map((n) => cells[n])},${escapeCell(code)}\n`,
    ),
  );
  return `id,${range(list.size, 1).map((n) => `word ${n}`)},set\n${rows.join("")}`;
}

/** Without a `list`, the words to call are those that stand on the cards. */
export function parseWordCards(text: string, path: string, list?: WordList): CardSet {
  return parseTable(text, path, (all) => {
    const at = all.findIndex(({ cells }) => HEADING.test(cells[1] ?? ""));
    const size = ([3, 4, 5] as const).find(
      (side) => side === all[at]?.cells.filter((cell) => HEADING.test(cell)).length,
    );
    const rows = all.slice(at + 1);
    if (!size || rows.length === 0)
      throw new Flaw(1, "no word card of 3, 4 or 5 columns was found");
    const words = [...(list?.words ?? [])];
    const balls = { size, words, clues: list?.clues };
    const numbers = new Map(words.map((word, n) => [word.toLowerCase(), n + 1]));
    const ballOf = (cell: string, line: number): number => {
      if (!cell) return FREE;
      const word = textIn(cell, line, MAX_ENTRY_LENGTH);
      const known = numbers.get(word.toLowerCase());
      if (known) return known;
      if (list) throw new Flaw(line, `${quote(word)} is not on the word list`);
      if (words.length === MAX_WORDS)
        throw new Flaw(line, `there are over ${figure(MAX_WORDS)} words, the limit`);
      numbers.set(word.toLowerCase(), words.push(word));
      return words.length;
    };
    const cards = chunks(rows, size).map((block): Card => {
      const [
        {
          line,
          cells: [id],
        },
      ] = block;
      if (block.length < size || block.some(({ cells }) => cells[0] !== id))
        throw new Flaw(line, `card ${quote(id)} needs ${size} rows`);
      const squares = block.flatMap((row) =>
        range(size, 1).map((n) => ballOf(row.cells[n] ?? "", row.line)),
      );
      const fault = cardFault(squares, balls, true);
      if (fault) throw new Flaw(line, explainCardFault(fault, balls));
      return { id: textIn(id, line, MAX_ENTRY_LENGTH), squares };
    });
    const code = rows[0].cells.at(size + 1);
    return { cards, balls, code: code && textIn(code, rows[0].line, MAX_ENTRY_LENGTH) };
  });
}
