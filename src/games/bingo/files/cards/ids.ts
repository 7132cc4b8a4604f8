import { type Card, MAX_CARDS } from "../../../../../machines/bingo/card.ts";
import { listed, printable, quote } from "../../../../lib/text.ts";
import { type FileLine, Flaw, NUMERAL } from "./cell.ts";

const MAX_ID_LENGTH = 40;

/** What a decoder leaves where a file's bytes were not UTF-8. */
const UNREADABLE = "\uFFFD";

/** "Card 12 of 50" names a card, but "No. 1 Bingo Club" does not: only the first may run on. */
const CARD_HEADING =
  /^(?:bingo )?(?:card|ticket)(?: ?(?:no\.?|number|id))?[ :#_-]{0,3}([a-z]{0,3}-?\d[\w.-]*?|\b[a-z]$)(?:$|[.:,]? )/i;
const NUMBER_HEADING = /^(?:no\.?|nr\.?|№|id:|#(?! )) ?([a-z]{0,3}-?\d[\w.-]*)$/i;

/** "Cartella 2", "Carton n° 2", "Karte 2": the whole heading is the id. */
const OTHER_HEADING = /^((?:cart(?:ell?a|[oó]n|ão)|karte|kaart|tarjeta) \D{0,4}\d+)$/i;
const NO_ID = /^(?:|true|false)$/i;

/** What stands around a heading: rules, stars, brackets, or the hashes of Markdown. */
const DECORATION = /^(?:#+ (?!\d)|[^\p{L}\p{N}#№])+|(?<![^\p{L}\p{N})])[^\p{L}\p{N})]+$/gu;
const EACH_ID_HEADING = /(?:(?:card|ticket|no\.?) ?#?|#) ?\d+/gi;

/** A card as it was read, with everything that might name it. */
export interface Draft {
  readonly line: number;
  readonly squares: readonly number[];
  /** From a column or key that holds ids, or a label beside the squares. */
  readonly id?: string;
  readonly heading?: string;
  readonly extras?: FileLine["extras"];
}

/** The id in a line such as "Card 12", "No. 12" or "#12". */
export function idInHeading(text: string): string | undefined {
  const plain = undecorated(text);
  return (CARD_HEADING.exec(plain) ?? NUMBER_HEADING.exec(plain) ?? OTHER_HEADING.exec(plain))?.[1];
}

/** A heading for each of the cards that stand side by side under one line, if it has them. */
export function headingsAcross(heading: string, cards: number): string[] {
  const texts = heading.match(EACH_ID_HEADING) ?? heading.split(/\s+/);
  return texts.length === cards ? texts : [];
}

/** Gives each card its id, or failing that its place in the file. Repeated ids are refused. */
export function assignIds(drafts: readonly Draft[]): Card[] {
  const headingsAreIds = everyCardIsHeaded(drafts);
  const written = drafts.map(
    ({ id, heading }) =>
      id || (heading && (idInHeading(heading) ?? (headingsAreIds ? undecorated(heading) : ""))),
  );
  const extra = written.some(Boolean) ? [] : idsInExtras(drafts);
  const lineOf = new Map<string, number>();
  return drafts.map(({ line, squares }, index) => {
    const name = written[index] || extra[index] || String(index + 1);
    let id = tidy(name);
    if (!isShortEnough(id)) {
      throw new Flaw(line, `the id ${quote(id)} is over ${MAX_ID_LENGTH} characters, the limit`);
    }
    // Ids that differed only in their unreadable letters are told apart by their places.
    if (name.includes(UNREADABLE) && lineOf.has(id.toLowerCase())) {
      id = `${[...id].slice(0, MAX_ID_LENGTH - `-${MAX_CARDS}`.length).join("")}-${index + 1}`;
    }
    const earlier = lineOf.get(id.toLowerCase());
    if (earlier) {
      const cause = `the id ${quote(id)} is repeated: the card on line ${earlier} has it too`;
      throw new Flaw(line, cause);
    }
    lineOf.set(id.toLowerCase(), line);
    return { id, squares };
  });
}

/**
 * Whatever it is called, a column or key holds the ids if it tells the cards apart. Numbers need
 * only tell most of them apart, so that a repeat is refused and does not renumber the file.
 */
function idsInExtras(drafts: readonly Draft[]): string[] {
  const fields = Object.keys(drafts.find(({ extras }) => extras)?.extras ?? {}).map((name) => {
    const texts = drafts.map(({ extras }) => extras?.[name] ?? "");
    const ids = texts.map((text) => idInHeading(text) ?? text);
    return {
      name,
      ids,
      distinct: [...new Set(ids)].filter((id) => isShortEnough(id) && !NO_ID.test(id)),
    };
  });
  const numbers = fields.filter(
    ({ distinct }) =>
      distinct.length > drafts.length / 2 && distinct.every((id) => NUMERAL.test(id)),
  );
  if (numbers.length > 1) {
    const names = numbers.map(({ name }) => quote(name));
    throw new Flaw(drafts[0].line, `the id could be ${listed(names, "or")}. Rename one to "id"`);
  }
  const words = fields.find(({ distinct }) => distinct.length === Math.max(drafts.length, 2));
  return (numbers[0] ?? words)?.ids ?? [];
}

/** Users' text as it is kept: safe to show, and as it would be typed. */
export function tidy(text: string): string {
  return printable(text.normalize().replace(/\s+/g, " ").trim()).replaceAll(UNREADABLE, "?");
}

/** Counted in characters, of which each is at most two units of a string. */
export function isShortEnough(name: string): boolean {
  return name.length <= 2 * MAX_ID_LENGTH && [...name].length <= MAX_ID_LENGTH;
}

/** The same line above every card is a title, and so is a long one. */
function everyCardIsHeaded(drafts: readonly Draft[]): boolean {
  return (
    drafts.every(({ heading }) => heading && isShortEnough(undecorated(heading))) &&
    drafts.some(({ heading }) => heading !== drafts[0].heading)
  );
}

/** Clipped first, since the pattern would be slow on a very long line. */
function undecorated(text: string): string {
  return text
    .slice(0, 4 * MAX_ID_LENGTH)
    .replace(/\s+/g, " ")
    .replace(DECORATION, "");
}
