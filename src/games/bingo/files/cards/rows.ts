import { BOARD_WIDTH } from "../../../../../machines/bingo/deck.ts";
import { quote } from "../../../../lib/text.ts";
import { countOf, type FileLine, Flaw, hasContent, isNumber, isText, wordsOf } from "./cell.ts";
import { applyHeader, type Headings, headerIn } from "./header.ts";
import { idInHeading } from "./ids.ts";

/** A line that holds squares. Its cells may still include labels and padding. */
export interface FileRow extends FileLine {
  /** The line of text above, if there is one between this row and the last. */
  readonly heading?: string;
  /** Whether a blank line, a rule or any text parts this row from the last. */
  readonly afterGap: boolean;
  /** Whether a header has a column for each of its squares. */
  readonly fitsHeader: boolean;
}

interface Caption {
  readonly line: number;
  readonly text: string;
}

/** A file of some other kind is refused at its start, and not read to its end. */
const MAX_TEXT_KB = 64;

const DATE_OR_TIME = /\d\d?:\d\d(?::\d\d)?|\d{4}-\d\d-\d\d/g;
const FIVE_NUMBERS = /(?<!\d)(?:\d\d?[^\p{L}\d]{1,3}){4}\d\d?(?!\d)/u;

/** Sorts lines into rows, headers, headings and gaps, and tells each row what stood above it. */
export function* readRows(lines: Iterable<FileLine>): Generator<FileRow> {
  let header: Headings | undefined;
  let heading: Caption | undefined;
  let afterGap = true;
  let textLength = 0;
  for (const line of lines) {
    // A line that the file's delimiter does not cut is cut at its spaces.
    const filled = countOf(line.cells, Boolean);
    const cells = filled === 1 ? wordsOf(line.cells.join("")) : line.cells;
    if (filled === 0 || cells.length === 0) {
      afterGap = true;
      continue;
    }
    // Only delimiters show which cell a short line lacks.
    const inColumns = cells === line.cells || header?.squares.every((at) => at < cells.length);
    const fields = header && inColumns ? applyHeader(header, line, cells) : undefined;
    const written = fields?.cells ?? cells;
    const words = countOf(written, isText);
    const squares = words > 0 ? written.flatMap(partCell) : written;
    const holdsRow = isRow(squares);
    // "B1 B2 … O5" and "1 2 … 9" look like rows. Other rows are spared the cost of the full test.
    const mayBeHeader = words >= BOARD_WIDTH || (squares.includes("2") && squares.includes("3"));
    const named = !holdsRow || mayBeHeader ? headerIn(cells) : undefined;
    if (holdsRow && !named) {
      const { number, id, code, extras } = fields ?? line;
      const fitsHeader = squares.findLastIndex(Boolean) < (header?.squares.length ?? 0);
      const above = { heading: heading?.text, afterGap, fitsHeader };
      yield { number, cells: squares, id, code, extras, ...above };
      heading = undefined;
      afterGap = false;
      textLength = 0;
    } else {
      textLength += line.cells.join().length;
      if (textLength > MAX_TEXT_KB * 1024) {
        throw new Flaw(line.number, `over ${MAX_TEXT_KB} KB of text holds no card`);
      }
      header = named ?? header;
      // "Card 12" may share its line with the letters.
      const text = named
        ? (named.extras.map(([name]) => name).find(idInHeading) ?? "")
        : textOf(line);
      if (hasContent(text)) heading = nextHeading(heading, { line: line.number, text });
      afterGap = true;
    }
  }
  if (heading && idInHeading(heading.text)) throw cardless(heading);
  if (heading && isNumber(heading.text)) {
    throw new Flaw(heading.line, `${quote(heading.text)} stands alone. Put each row on a line`);
  }
}

/** Parts "B: 14", and numbers that have only a space or another delimiter between them. */
function partCell(cell: string): string[] {
  const words = isText(cell) ? wordsOf(cell) : [];
  const numbers = countOf(words, isNumber);
  const labelled = numbers > 0 && words.at(-2)?.endsWith(":") && !/\d:\d\d/.test(cell);
  return labelled || (numbers > 1 && !words.some(isText)) ? words : [cell];
}

/**
 * Two numbers are enough, so that a row cut short is refused and not taken for a title, unless
 * words stand among them as in "12 March 27" or "Cards 1 - 50".
 */
function isRow(cells: readonly string[]): boolean {
  const numbers = countOf(cells, isNumber);
  if (numbers >= BOARD_WIDTH - 1) return true;
  if (numbers > 2) return countOf(cells, isText) < numbers;
  return numbers === 2 && (!cells.some(isText) || cells.filter(Boolean).slice(1).every(isNumber));
}

/** The text of a title or a heading. Nothing that could be a row is passed over as one. */
function textOf({ number, cells }: FileLine): string {
  const text = cells.filter(Boolean).join(" ");
  if (FIVE_NUMBERS.test(text.replace(DATE_OR_TIME, "T"))) {
    throw new Flaw(number, `put spaces or commas between the numbers of ${quote(text)}`);
  }
  return text;
}

/** Of several lines above a card, one like "Card 12" counts; failing that, the nearest. */
function nextHeading(upper: Caption | undefined, lower: Caption): Caption {
  if (!upper || !idInHeading(upper.text)) return lower;
  if (idInHeading(lower.text)) throw cardless(upper);
  return upper;
}

function cardless({ line, text }: Caption): Flaw {
  return new Flaw(line, `${quote(text)} has no card below it`);
}
