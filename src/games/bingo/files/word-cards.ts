/** Word cards as CSV: a header, then each row of each card between its id and its set's code. */

import { type Card, type CardSet, cardFault, FREE } from "../../../../machines/bingo/card.ts";
import type { WordList } from "../../../../machines/bingo/deck.ts";
import { deckOf, MAX_ENTRY_LENGTH, MAX_WORDS } from "../../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { figure, quote } from "../../../lib/text.ts";
import { explainCardFault } from "../text/cards.ts";
import { Flaw } from "./cards/cell.ts";
import { parseTable, type TableRow, textIn } from "./spreadsheet.ts";

/** Whether the start of a file has the header that `makeCardFile` writes. */
export function holdsWordCards(text: string): boolean {
  return /[,;\t|] *"?word [12]"? *[,;\t|]/i.test(text.slice(0, 1000));
}

/** If `listOf` has no list for the set's code, the words to call are those on the cards. */
export function parseWordCards(
  text: string,
  path: string,
  listOf: (code?: string) => WordList | undefined,
): CardSet {
  return parseTable(text, path, (all) => {
    const at = all.findIndex(({ cells }) => cells.some((cell) => /^word 1$/i.test(cell)));
    const headings = all[at]?.cells.map((cell) => cell.toLowerCase()) ?? [];
    const columns = range(6, 1)
      .map((n) => headings.indexOf(`word ${n}`))
      .filter((column) => column >= 0);
    const size = ([3, 4, 5] as const).find((side) => side === columns.length);
    const rows = all.slice(at + 1);
    if (!size || rows.length === 0)
      throw new Flaw(1, "no word card of 3, 4 or 5 columns was found");
    if (!headings.includes("id")) throw new Flaw(all[at].line, "word cards need an id column");
    // A spreadsheet may save 12 as 12.0.
    const idOf = ({ cells }: TableRow): string =>
      (cells[headings.indexOf("id")] ?? "").replace(/^(\d+)\.0+$/, "$1");
    const code = rows[0].cells[headings.indexOf("set")];
    const list = listOf(code);
    const words = [...(list?.words ?? [])];
    const found = { ...list, size, words };
    let deck = deckOf(found);
    // A spreadsheet may change a word's case, as it does for "true", but two words may differ only in that.
    const numbers = new Map(
      [...words.map((word) => word.toLowerCase()), ...words].map((word, n) => [
        word,
        (n % words.length) + 1,
      ]),
    );
    const ballOf = (cell: string, line: number): number => {
      if (!cell) return FREE;
      const word = textIn(cell, line, MAX_ENTRY_LENGTH);
      const known = numbers.get(word) ?? (list && numbers.get(word.toLowerCase()));
      if (known) return known;
      if (list) throw new Flaw(line, `${quote(word)} is not on the word list`);
      if (words.length === MAX_WORDS)
        throw new Flaw(line, `there are over ${figure(MAX_WORDS)} words, the limit`);
      numbers.set(word, words.push(word));
      return words.length;
    };
    const cards = chunks(rows, size).map((block): Card => {
      const [{ line }, id] = [block[0], idOf(block[0])];
      if (!id) throw new Flaw(line, "this card has no id");
      if (block.length < size || block.some((row) => idOf(row) !== id))
        throw new Flaw(line, `card ${quote(id)} needs ${size} rows`);
      const squares = block.flatMap((row) =>
        columns.map((n) => ballOf(row.cells[n] ?? "", row.line)),
      );
      // A deck counts its words once, and this card may have brought new ones.
      if (deck.count < words.length) deck = deckOf(found);
      const fault = cardFault(squares, deck, true);
      if (fault) throw new Flaw(line, explainCardFault(fault, deck));
      return { id: textIn(id, line, MAX_ENTRY_LENGTH), squares };
    });
    return { cards, deck, code: code && textIn(code, rows[0].line, MAX_ENTRY_LENGTH) };
  });
}
