import { type Card, MAX_CARDS } from "../../../machines/bingo/card.ts";
import { printable, quote } from "../../text.ts";
import { Flaw } from "./flaw.ts";
import type { Heading } from "./rows.ts";

const MAX_ID_LENGTH = 40;

/** What a decoder leaves where a file's bytes were not UTF-8. */
const UNREADABLE = "\uFFFD";

/** "Card 12 of 50" names a card, but "No. 1 Bingo Club" does not: only the first may run on. */
const CARD_HEADING =
  /^(?:bingo )?(?:card|ticket)(?: ?(?:no\.?|number|id))?[ :#_-]{0,3}([a-z]{0,3}-?\d[\w.-]*?|\b[a-z]$)(?:$|[.:,]? )/i;
const NUMBER_HEADING = /^(?:no\.?|nr\.?|№|id:|#(?! )) ?([a-z]{0,3}-?\d[\w.-]*)$/i;

/** What stands around a heading: rules, stars, brackets, or the hashes of Markdown. */
const DECORATION = /^(?:#+ (?!\d)|[^\p{L}\p{N}#№])+|(?<![^\p{L}\p{N})])[^\p{L}\p{N})]+$/gu;
const EACH_ID_HEADING = /(?:(?:card|ticket|no\.?) ?#?|#) ?\d+/gi;

/** A card as it was read, with everything that might name it. */
export interface Draft {
  readonly line: number;
  readonly squares: readonly number[];
  /** From a column or key that holds ids, or a label beside the squares. */
  readonly id?: string;
  /** From the line above, or from a column of unknown meaning. */
  readonly heading?: string;
}

/** The id in a line such as "Card 12", "No. 12" or "#12". */
export function idInHeading(text: string): string | undefined {
  const plain = undecorated(text);
  return (CARD_HEADING.exec(plain) ?? NUMBER_HEADING.exec(plain))?.[1];
}

/** A heading for each of the cards that stand side by side under one line, if it has them. */
export function headingsAcross(heading: Heading | undefined, cards: number): Heading[] {
  if (!heading) return [];
  const texts = heading.text.match(EACH_ID_HEADING) ?? heading.text.split(/\s+/);
  return texts.length === cards ? texts.map((text) => ({ line: heading.line, text })) : [];
}

/** Gives each card its id, or failing that its place in the file. Repeated ids are refused. */
export function nameCards(drafts: readonly Draft[]): Card[] {
  const headingsAreIds = everyCardIsHeaded(drafts);
  const lineOf = new Map<string, number>();
  return drafts.map(({ line, squares, id: given, heading = "" }, index) => {
    const above = heading && (idInHeading(heading) ?? (headingsAreIds ? undecorated(heading) : ""));
    const written = given || above || String(index + 1);
    let id = tidy(written);
    if (!fits(id)) {
      throw new Flaw(line, `the id ${quote(id)} is over ${MAX_ID_LENGTH} characters, the limit`);
    }
    // Ids that differed only in their unreadable letters are told apart by their places.
    if (written.includes(UNREADABLE) && lineOf.has(id.toLowerCase())) {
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

/** Users' text as it is kept: safe to show, and as it would be typed. */
export function tidy(text: string): string {
  return printable(text.normalize().replace(/\s+/g, " ").trim()).replaceAll(UNREADABLE, "?");
}

/** Counted in characters, of which each is at most two units of a string. */
export function fits(name: string): boolean {
  return name.length <= 2 * MAX_ID_LENGTH && [...name].length <= MAX_ID_LENGTH;
}

/** The same line above every card is a title, and so is a long one. */
function everyCardIsHeaded(drafts: readonly Draft[]): boolean {
  return (
    drafts.every(({ heading }) => heading && fits(undecorated(heading))) &&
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
