import { type CardSet, MAX_CARDS } from "../../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../../machines/bingo/deck.ts";
import { figure, listed, quote } from "../../../../lib/text.ts";
import type { FileKind } from "../../../../storage/files.ts";
import { type Block, blocksOf, likelyDeck } from "./blocks.ts";
import { readGrid } from "./card-grid.ts";
import { bareName, type FileLine, Flaw, NUMERAL, placingFlaws } from "./cell.ts";
import { csvLines, unescapeCell } from "./csv.ts";
import { assignIds, type Draft, isShortEnough, tidy } from "./ids.ts";
import { jsonLines, parseTree } from "./json.ts";
import { readRows } from "./rows.ts";

export const CARD_FILE: FileKind = { noun: "a card file", megabytes: 32 };

const TOO_MANY_CARDS = `there are over ${figure(MAX_CARDS)} cards, the limit for a card file`;
const ID_OR_NUMBER_MISSING = "other cards have an id, and this one lacks its id or a number";
const NO_CARDS = "no card was found. Write one as 5 rows of 5 numbers, or 3 rows of 9 squares";

/** A title such as "[Spring fair]" is not JSON. */
const JSON_START = /^\s*(?:\/\/.*\n\s*){0,20}(?:\{\s*["'}/]|\[\s*(?:[[{\]"/]|\d+\s*,))/;

/** Byte-order marks, which joined files have in mid-text, and the fence around pasted Markdown. */
const NOT_CONTENT = /\uFEFF|^```\w*$/gm;

/**
 * Every card of a text, or a `Problem` that names `source`, the line and the cause. `deck` is the
 * user's word on the kind of card, and counts if the text is not of the kind it looks.
 */
export function parseCards(
  text: string,
  anyColumn: boolean,
  source = "The card file",
  deck?: Deck,
): CardSet {
  return placingFlaws(source, () => {
    const lines = lineReader(text);
    const likely = likelyDeck(readRows(lines()));
    try {
      return readSet(lines(), likely, anyColumn);
    } catch (error) {
      if (!(error instanceof Flaw) || !deck || deck === likely) throw error;
      return readSet(lines(), deck, anyColumn);
    }
  });
}

/** Lines are made as they are read, and so are made afresh for each reading. */
function lineReader(raw: string): () => Iterable<FileLine> {
  const text = raw.replace(NOT_CONTENT, "");
  if (!JSON_START.test(text.slice(0, 1000))) return () => csvLines(text);
  const tree = parseTree(text);
  return () => jsonLines(tree);
}

/** The one rule: lines become rows, rows are counted off into blocks, and each block is a card. */
function readSet(lines: Iterable<FileLine>, deck: Deck, anyColumn: boolean): CardSet {
  const drafts: Draft[] = [];
  let code: string | undefined;
  let idColumn: number | undefined;
  let unnumbered: FileLine | undefined;
  for (const block of blocksOf(readRows(lines), deck)) {
    const { number: line, id, heading } = block[0];
    if (drafts.length === MAX_CARDS) throw new Flaw(line, TOO_MANY_CARDS);
    const { squares, label, labelColumn, endsInDoubt } = readGrid(block, deck, anyColumn);
    const extras = sharedExtras(block);
    drafts.push({ line, squares, id: id ? unescapeCell(id) : label, heading, extras });
    code = sameCode(code, block);

    // A card that has lost a number can look whole, with its id for a square.
    idColumn = labelColumn ?? idColumn;
    if (endsInDoubt && !label) unnumbered = block[0];
    if (idColumn !== undefined && unnumbered && unnumbered.cells[idColumn] !== "") {
      throw new Flaw(unnumbered.number, ID_OR_NUMBER_MISSING);
    }
  }
  if (drafts.length === 0) throw new Flaw(1, NO_CARDS);
  return { cards: assignIds(drafts), deck, code: code && tidy(unescapeCell(code)) };
}

/** What changes with each row, as an index does, cannot name the card. One odd number is a slip. */
function sharedExtras(block: Block): FileLine["extras"] {
  if (!block[0].extras) return undefined;
  const shared = Object.keys(block[0].extras).map((name) => {
    const texts = [...new Set(block.flatMap(({ extras }) => extras?.[name] || []))];
    if (texts.length === 2 && texts.some((text) => NUMERAL.test(text))) {
      throw new Flaw(block[0].number, `one card has ${listed(texts.map(quote))} as ${quote(name)}`);
    }
    return [name, texts.length === 1 ? texts[0] : ""];
  });
  return Object.fromEntries(shared);
}

/** A host checks the code on a winner's card against the one on screen, so a file has only one. */
function sameCode(known: string | undefined, block: Block): string | undefined {
  let shared = known;
  for (const { number: line, code } of block) {
    if (!code || code === shared) continue;
    if (!isShortEnough(code)) throw new Flaw(line, `${quote(code)} is too long for a set code`);
    if (shared && bareName(shared) !== bareName(code)) {
      const sets = `${quote(shared)} and ${quote(code)}`;
      throw new Flaw(line, `the sets ${sets} are mixed. Keep one, or delete the set column`);
    }
    shared ??= code;
  }
  return shared;
}
