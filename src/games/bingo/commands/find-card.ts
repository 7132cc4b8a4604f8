/** Finding the card that a host has named. */

import { type Card, withFreeCentre } from "../../../../machines/bingo/card.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { plural, quote } from "../../../lib/text.ts";
import type { Occasion } from "../../../match/definition.ts";
import { rosterOf } from "../net/roster.ts";

/** The cards of the deal, and any that have been added to their printed set since. */
export async function roomsCards(view: View): Promise<readonly Card[]> {
  const { cards, set } = view;
  const kept = set ? ((await import("../files/kept.ts")).keptSet(set)?.cards ?? []) : [];
  const dealt = new Map(cards.map(({ id, squares }) => [bareId(id), squares]));
  const printed = view.rules.free ? kept.map(withFreeCentre) : kept;
  const same = ({ id, squares }: Card): boolean => `${dealt.get(id) ?? squares}` === `${squares}`;
  return printed.every(same) ? [...cards, ...printed.filter(({ id }) => !dealt.has(id))] : cards;
}

/** An id without what a host may leave out or add: letter case, "card", "#" and zeros. */
function bareId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(?:card|ticket|no\.?)?[ #]*0*(?=\d)/, "")
    .replace(/\s+/g, " ");
}

/**
 * From the strictest reading of an id to the loosest, which is the number in "Cartella 2". A
 * guest's "P2" is never taken for the paper card 2.
 */
const READINGS = [String, bareId, (id: string) => /^(?!P+\d)\D*0*(\d+)\D*$/.exec(id)?.[1]];

/** In words. */
const LONGEST_ID = 8;

/** For each reading, the cards by how it reads their ids. A tie of thousands is checked one by one. */
const indexesOf = oncePer((cards: readonly Card[]) =>
  READINGS.map((read) => {
    const index = new Map<string | undefined, Card[]>();
    for (const card of cards) {
      const id = read(card.id);
      if (!index.get(id)?.push(card)) index.set(id, [card]);
    }
    return index;
  }),
);

function cardsCalled(typed: string, lists: readonly (readonly Card[])[]): Card[] {
  for (const reading of READINGS.keys()) {
    const wanted = reading === 0 ? typed : bareId(typed);
    const matches = lists.flatMap((cards) => indexesOf(cards)[reading].get(wanted) ?? []);
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The cards whose id starts a text, and the rest of that text. An id may hold spaces too. */
export function cardsNamedIn(text: string, ...lists: (readonly Card[])[]): [Card[], rest: string] {
  const words = text.split(" ");
  for (let count = Math.min(words.length, LONGEST_ID); count > 0; count--) {
    const found = cardsCalled(
      words
        .slice(0, count)
        .join(" ")
        .replace(/(?<=\d)[,:]$/, ""),
      lists,
    );
    if (found.length > 0) return [found, words.slice(count).join(" ")];
  }
  return [[], text];
}

/** The card with an id as a host would type it, and any name that follows. */
export async function findCard(
  typed: string,
  { view, log }: Occasion<Bingo>,
): Promise<[Card, name: string]> {
  const { set, deck } = view;
  const roster = rosterOf(log);
  const found = cardsNamedIn(typed, view.cards, roster.cardsInPlay);
  const isSure = found[0].length > 0;
  const paper = isSure ? view.cards : await roomsCards(view);
  const [matches, name] = isSure ? found : cardsNamedIn(typed, paper);
  if (matches.length === 1)
    return [matches[0], name || (roster.holders.get(matches[0].id)?.name ?? "")];
  if (matches.length > 1) {
    throw new Refused(
      `${quote(typed)} could be ${quote(matches[0].id)} or ${quote(matches[1].id)}. Type it as printed.`,
    );
  }
  const noun = deck.nouns.card;
  if (cardsNamedIn(typed, roster.cards)[0].length > 0)
    throw new Refused(`The guest who had that ${noun} has no seat now.`);
  const advice = set ? ` of set ${set}. Check the set code on the ${noun}` : "";
  throw new Refused(
    `There is no ${noun} ${quote(/^\d+(?= )/.exec(typed)?.[0] ?? typed)} among the ${plural(paper.length + (set ? 0 : roster.cardsInPlay.length), noun)}${advice}.`,
  );
}
