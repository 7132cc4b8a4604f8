/** Finding the word that someone has typed. */

import { closest, distance } from "fastest-levenshtein";
import { type Deck, MAX_ENTRY_LENGTH } from "../../../../machines/bingo/deck.ts";
import { oncePer, range } from "../../../../machines/core/lists.ts";
import { Refused, Unclear } from "../../../lib/errors.ts";
import { listed, quote } from "../../../lib/text.ts";

/** From the strictest reading of a text to the loosest, which drops accents, spaces and marks. */
const FOLDS: ((text: string) => string)[] = [
  (text) => text.normalize(),
  (text) => text.normalize().toLowerCase(),
  unaccented,
  (text) =>
    unaccented(text)
      .replace(/[×*]/g, "x")
      .replaceAll("÷", "/")
      .replaceAll("−", "-")
      .replace(/^(-?)\.(?=\d)/, (_, sign) => `${sign}0.`)
      .replace(/[\s'’"“”!?¿¡]|[.,](?!\d)|(?<=\p{L})-/gu, ""),
];

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Partial<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

function unaccented(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);
}

const LOOSEST = FOLDS.length - 1;

/** A text that calls a ball: one of its clues, or the word itself. */
export interface Spelling {
  readonly ball: number;
  readonly clue?: number;
  readonly text: string;
}

/** The clues and then the words, in each reading. The list is searched on every key. */
const spellingsOf = oncePer((_: object, deck: Deck) => {
  const balls = range(deck.count, 1);
  const all: Spelling[] = [
    ...balls.flatMap((ball) => deck.cluesOf(ball).map((text, clue) => ({ ball, clue, text }))),
    ...balls.map((ball) => ({ ball, text: deck.face(ball) })),
  ];
  return { all, folded: FOLDS.map((fold) => all.map(({ text }) => fold(text))) };
});

/** One spelling for each ball that has any. */
function spellingsWhere(deck: Deck, reading: number, test: (text: string) => boolean): Spelling[] {
  const { all, folded } = spellingsOf(deck.list ?? deck, deck);
  const balls = new Set<number>();
  return all.filter(
    ({ ball }, n) => test(folded[reading][n]) && !balls.has(ball) && balls.add(ball),
  );
}

/** The balls whose word or clue is the whole of what was typed. */
export function ballsSpelled(typed: string, deck: Deck): Spelling[] {
  const found = FOLDS.map((fold, reading) => {
    const wanted = fold(typed);
    return wanted ? spellingsWhere(deck, reading, (text) => text === wanted) : [];
  });
  return found.find(({ length }) => length > 0) ?? [];
}

/** The one ball that a word, a clue, or the first letters of either stand for. */
export function parseWord(text: string, deck: Deck): Spelling {
  const typed = text.trim();
  const spelled = ballsSpelled(typed, deck);
  const start = FOLDS[LOOSEST](typed);
  // The start of a number is another number: 5 must not call 56.
  const completes = (word: string): boolean =>
    word.startsWith(start) && !/^\d\d/.test(word.slice(start.length - 1));
  // "chat" will do for "le chat", if nothing starts that way.
  const inside = (text: string): boolean =>
    /\p{L}/u.test(start) &&
    text
      .split(/[ '’]/)
      .slice(1)
      .some((_, n, words) => completes(FOLDS[LOOSEST](words.slice(n).join(" "))));
  const searches = start
    ? [
        () => spellingsWhere(deck, LOOSEST, completes),
        () => spellingsWhere(deck, LOOSEST - 1, inside),
      ]
    : [];
  const all = searches.reduce<Spelling[]>(
    (found, search) => (found.length > 0 ? found : search()),
    spelled,
  );
  // Where one entry's clue is another's answer, it is the clue that is called.
  const asClue = all.filter(
    ({ clue, text }) => clue !== undefined && text.toLowerCase() === typed.toLowerCase(),
  );
  const found = asClue.length > 0 ? asClue : all;
  if (found.length === 1) return found[0];
  const names = found.map(({ ball, clue = 0, text }) => quote(deck.cluesOf(ball)[clue] ?? text));
  if (found.length > 1) throw new Unclear(`Which one: ${listed(names, "or", 5)}?`);
  const { all: spellings, folded } = spellingsOf(deck.list ?? deck, deck);
  const texts = folded[LOOSEST];
  const nearest = closest(start.slice(0, MAX_ENTRY_LENGTH), texts);
  const isNear = distance(start, nearest) <= Math.ceil(start.length / 3);
  const guess = spellings[texts.indexOf(nearest)].text;
  throw new Refused(
    `${quote(typed)} is not on the list.${isNear ? ` The nearest is ${quote(guess)}.` : ""}`,
  );
}
