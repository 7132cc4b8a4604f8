import { type Balls, type Card, MAX_CARDS } from "../../../machines/bingo/card.ts";
import { Problem } from "../../errors.ts";
import type { FileKind } from "../../files.ts";
import { figure, printable, quote } from "../../text.ts";
import { readText } from "../../text-file.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { bareName, type Line } from "./cells.ts";
import { unescapeCell } from "./csv.ts";
import { Flaw } from "./flaw.ts";
import { readGrid } from "./grid.ts";
import { type Draft, fits, nameCards, tidy } from "./ids.ts";
import { jsonLines } from "./json-lines.ts";
import { parseTree } from "./json-tree.ts";
import { rowsOf } from "./rows.ts";
import { ballsOf } from "./shape.ts";
import { tableLines } from "./table-lines.ts";

export interface CardSet {
  cards: Card[];
  balls: Balls;
  /** The code that is printed on every card of the set. */
  code?: string;
  /** How many cards the set has, where these are only some of them. */
  outOf?: number;
}

const CARD_FILE: FileKind = { noun: "a card file", megabytes: 32 };

const TOO_MANY_CARDS = `there are over ${figure(MAX_CARDS)} cards, the limit for a card file`;
const NO_CARDS = "no card was found. Write one as 5 rows of 5 numbers, or 3 rows of 9 squares";

/** A title such as "[Spring fair]" is not JSON. */
const JSON_START = /^\s*(?:\/\/.*\n\s*){0,20}(?:\{\s*["'}/]|\[\s*(?:[[{\]"/]|\d+\s*,))/;

/** Byte-order marks, which joined files have in mid-text, and the fence around pasted Markdown. */
const NOT_CONTENT = /\uFEFF|^```\w*$/gm;

export function readCards(path: string, anyColumn: boolean, balls?: Balls): CardSet {
  return parseCards(readText(path, CARD_FILE), anyColumn, printable(path), balls);
}

/**
 * Every card of a text, or a `Problem` that names `source`, the line and the cause. `balls` is the
 * user's word on the kind of card, and counts only where the text leaves that open.
 */
export function parseCards(
  text: string,
  anyColumn: boolean,
  source = "The card file",
  balls?: Balls,
): CardSet {
  try {
    return readSet(linesOf(text), anyColumn, balls);
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    throw new Problem(`${source}, line ${error.line}: ${error.message}.`);
  }
}

/** Lines are made as they are read, and so are made afresh for each reading. */
function linesOf(raw: string): () => Iterable<Line> {
  const text = raw.replace(NOT_CONTENT, "");
  if (!JSON_START.test(text.slice(0, 1000))) return () => tableLines(text);
  const tree = parseTree(text);
  return () => jsonLines(tree);
}

/** The one rule: lines become rows, rows are counted off into blocks, and each block is a card. */
function readSet(lines: () => Iterable<Line>, anyColumn: boolean, said?: Balls): CardSet {
  const balls = ballsOf(rowsOf(lines()), said);
  const drafts: Draft[] = [];
  let code: string | undefined;
  for (const block of blocksOf(rowsOf(lines()), balls)) {
    const { line, id, heading } = block[0];
    if (drafts.length === MAX_CARDS) throw new Flaw(line, TOO_MANY_CARDS);
    const { squares, label } = readGrid(block, balls, anyColumn);
    drafts.push({
      line,
      squares,
      id: id ? unescapeCell(id) : label,
      heading: otherName(block) ?? heading?.text,
    });
    code = sameCode(code, block);
  }
  if (drafts.length === 0) throw new Flaw(1, NO_CARDS);
  return { cards: nameCards(drafts), balls, code: code && tidy(unescapeCell(code)) };
}

/** A column of unknown meaning may name a card, unless it changes from row to row. */
function otherName(block: Block): string | undefined {
  const name = block[0].other;
  return name && block.every(({ other }) => !other || other === name) ? name : undefined;
}

/** A host checks the code on a winner's card against the one on screen, so a file has only one. */
function sameCode(known: string | undefined, block: Block): string | undefined {
  let shared = known;
  for (const { line, code } of block) {
    if (!code || code === shared) continue;
    if (!fits(code)) throw new Flaw(line, `${quote(code)} is too long for a set code`);
    if (shared && bareName(shared) !== bareName(code)) {
      const sets = `${quote(shared)} and ${quote(code)}`;
      throw new Flaw(line, `the sets ${sets} are mixed. Keep one, or delete the set column`);
    }
    shared ??= code;
  }
  return shared;
}
