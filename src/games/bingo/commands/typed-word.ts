/** Finding the word that someone has typed. */

import { closest, distance } from "fastest-levenshtein";
import { type Deck, MAX_ENTRY_LENGTH } from "../../../../machines/bingo/deck.ts";
import { keepingLatest, range } from "../../../../machines/core/lists.ts";
import { Refused, Unclear } from "../../../lib/errors.ts";
import { listed, quote } from "../../../lib/text.ts";

/** From the strictest reading of a text to the loosest, which drops accents, spaces and marks. */
const FOLDS: ((text: string) => string)[] = [
  (text) => text.normalize().toLowerCase(),
  unaccented,
  (text) =>
    unaccented(text)
      .replace(/[×*]/g, "x")
      .replaceAll("÷", "/")
      .replaceAll("−", "-")
      .replace(/[\s'’"“”.,!?¿¡]|(?<=\p{L})-/gu, ""),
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

/** For each reading, the clues and then the words. The list is searched on every key. */
const foldedTexts = keepingLatest((deck: Deck) => {
  const entries = range(deck.count, 1);
  const texts = [...(deck.hasClues ? entries.map(deck.call) : []), ...entries.map(deck.face)];
  return FOLDS.map((fold) => texts.map(fold));
});

function ballsWhere(deck: Deck, reading: number, test: (text: string) => boolean): number[] {
  const places = foldedTexts(deck)[reading].flatMap((text, place) => (test(text) ? place : []));
  return [...new Set(places.map((place) => (place % deck.count) + 1))];
}

/** The balls whose word or clue is the whole of what was typed. */
export function ballsSpelled(typed: string, deck: Deck): number[] {
  const found = FOLDS.map((fold, reading) => {
    const wanted = fold(typed);
    return wanted ? ballsWhere(deck, reading, (text) => text === wanted) : [];
  });
  return found.find(({ length }) => length > 0) ?? [];
}

/** The one ball that a word, a clue, or the first letters of either stand for. */
export function parseWord(text: string, deck: Deck): number {
  const typed = text.trim();
  const spelled = ballsSpelled(typed, deck);
  const start = FOLDS[2](typed);
  // The start of a number is another number: 5 must not call 56.
  const completes = (word: string): boolean =>
    word.startsWith(start) && !/^\d\d/.test(word.slice(start.length - 1));
  // "chat" will do for "le chat", if nothing starts that way.
  const inside = (text: string): boolean =>
    /\p{L}/u.test(start) &&
    text
      .split(/[ '’]/)
      .slice(1)
      .some((_, n, words) => completes(FOLDS[2](words.slice(n).join(" "))));
  const searches = start
    ? [() => ballsWhere(deck, 2, completes), () => ballsWhere(deck, 1, inside)]
    : [];
  const all = searches.reduce<number[]>(
    (found, search) => (found.length > 0 ? found : search()),
    spelled,
  );
  // Where one entry's clue is another's answer, it is the clue that is called.
  const asClue = all.filter(
    (ball) => deck.hasClues && deck.call(ball).toLowerCase() === typed.toLowerCase(),
  );
  const found = asClue.length > 0 ? asClue : all;
  if (found.length === 1) return found[0];
  const names = found.map((ball) => quote(deck.call(ball)));
  if (found.length > 1) throw new Unclear(`Which one: ${listed(names, "or", 5)}?`);
  const texts = foldedTexts(deck)[2];
  const nearest = closest(start.slice(0, MAX_ENTRY_LENGTH), texts);
  const isNear = distance(start, nearest) <= Math.ceil(start.length / 3);
  const guess = deck.call((texts.indexOf(nearest) % deck.count) + 1);
  throw new Refused(
    `${quote(typed)} is not on the list.${isNear ? ` The nearest is ${quote(guess)}.` : ""}`,
  );
}
