/** What only a host can type: claims, names and prizes. */

import { type Card, FREE } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { claimOf, isWinner, stageClaimed } from "../../../../machines/bingo/judge.ts";
import { allResults, type Bingo, type View } from "../../../../machines/bingo/view.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { printable, quote } from "../../../lib/text.ts";
import type { Action, Move, Occasion } from "../../../match/definition.ts";
import { parseBall } from "../text/cards.ts";
import { nameCards } from "../text/results.ts";
import { cardsNamedIn, findCard } from "./find-card.ts";
import { readOutCard } from "./read-out.ts";
import { ballsSpelled, parseWord } from "./typed-word.ts";

type BingoMove = Move<Bingo>;

export const MAX_WINNER_NAME = 60;

export function askForClaim({ cards, rules, deck: { nouns } }: View): string {
  return `Which ${cards.length > 0 || rules.room ? nouns.card : `${nouns.face}s`}?`;
}

/** `check` and `look`, each with a card's id or with what was read out. A name may follow. */
export function parseCheck(command: "check" | "look", rest: string, view: View): BingoMove {
  const { deck } = view;
  // Beside the phones there may be paper that Parlor has not seen, whose claims are read out.
  const byId = view.cards.length > 0 || (view.rules.room && /^#?\d+(?: \D.*)?$/.test(rest));
  const noun = deck.nouns.card;

  const act = (card: Card, name: string, now: Occasion<Bingo>): Action<Bingo> =>
    command === "look"
      ? { note: { type: "looked", card } }
      : claim(card, shortText(name, "name"), now);
  if (byId) {
    return {
      intent: `find ${noun} ${printable(rest)}, and ${command === "look" ? "show" : "check"} it`,
      make: async (now) => act(...(await findCard(rest, now)), now),
    };
  }
  const [numbers, name] = deck.list ? wordsRead(rest, deck) : numbersRead(rest, deck);
  if (numbers.length < 2)
    throw new Refused(`There is no card file, so type what is read out: ${checkHint(view)[0]}.`);
  const repeated = numbers.find((n, index) => n !== FREE && numbers.indexOf(n) < index);
  if (repeated) throw new Refused(`${deck.face(repeated)} is in that claim twice.`);
  return { intent: "check this claim", make: (now) => act(readOutCard(numbers, now), name, now) };
}

const FREE_SQUARE = /^(?:free|f|\*|0+)$/i;

/** A name is what follows the last number. */
function numbersRead(text: string, deck: Deck): [number[], name: string] {
  const [, read, name = ""] = /^(.*?)(?:[ ,;]+(?!(?:free|f)\b)(\p{L}\D*))?$/iu.exec(text) ?? [];
  const items = read.match(/(?:[bingo] ?-? ?)?\d+(?=[ ,;]|$)|[^ ,;]+/gi) ?? [];
  return [items.map((item) => (FREE_SQUARE.test(item) ? FREE : parseBall(item, deck))), name];
}

function wordsRead(text: string, deck: Deck): [number[], name: string] {
  const items = text
    .split(/[,;]/.test(text) ? /[,;]/ : " ")
    .map((item) => item.trim())
    .filter(Boolean);
  const isFree = (item: string): boolean =>
    /^free$/i.test(item) && ballsSpelled(item, deck).length === 0;
  return [items.map((item) => (isFree(item) ? FREE : parseWord(item, deck).ball)), ""];
}

/** A claim that the chart would refuse is still kept, as a note, to settle any dispute. */
function claim(card: Card, name: string, { can, view }: Occasion<Bingo>): Action<Bingo> {
  const claimed = claimOf(card, view);
  const named = name ? [{ type: "named", round: view.round, id: card.id, name } as const] : [];
  if (can(claimed)) return { turn: [claimed, ...named] };
  const hasWon = isWinner(view.results.at(stageClaimed(view, card)), card);
  return hasWon && name ? { turn: named } : { note: { type: "checked", card } };
}

/** "name 44 Ana" for the latest win of that card, or "name Ana" for the latest win of any. */
export function parseName(rest: string, view: View): BingoMove {
  const wins = allResults(view).flatMap(({ round, winners }) =>
    [...winners.values()].map(({ card }) => ({ round, card })),
  );
  const [cards, name] = cardsNamedIn(
    rest,
    wins.map(({ card }) => card),
  );
  const win = wins.findLast(({ card }) => cards.length === 0 || cards.includes(card));
  if (!win) throw new Refused("Nobody has won yet, so there is no one to name.");
  if (cards.length === 0 && /^#?\d/.test(rest))
    throw new Refused(`No ${view.deck.nouns.card} ${quote(rest.split(" ")[0])} has won.`);
  if (!name) throw new Refused(`Add the name, as in: name ${win.card.id} Ana.`);
  return {
    intent: `name the winner with ${nameCards([win.card])} in round ${win.round}`,
    event: { type: "named", round: win.round, id: win.card.id, name: shortText(name, "name") },
  };
}

export function parsePrize(rest: string): BingoMove {
  return {
    intent: "play for this prize",
    event: { type: "prizeSet", prize: shortText(rest, "prize") },
  };
}

function shortText(text: string, what: string): string {
  if ([...text].length <= MAX_WINNER_NAME) return printable(text);
  throw new Refused(`That ${what} is over ${MAX_WINNER_NAME} characters, the limit.`);
}

/** "check 5, 6" and "check 5 Ana, 6 Bo" are each two claims, which may tie. */
export function severalChecks(item: string): string[] {
  const [, list] = /^c(?:heck)? ?(#?p?\d+(?:[ ,;].*)?)$/i.exec(item) ?? [];
  const claims =
    list?.split(/(?:[,;] ?(?:check |and )?| (?:check|and) |(?<=\d) )(?=#?p?\d+(?:[ ,;]|$))/i) ?? [];
  return claims.length > 1 ? claims.map((claim) => `check ${claim}`) : [item];
}

export function checkHint({ cards, deck }: View): Hint {
  if (cards.length > 0)
    return ["check 117 Ana", `check the claim of ${deck.nouns.card} 117; the name is optional`];
  const example = deck.list ? "cat, dog, owl" : "3 18 33 48 63";
  return [`check ${example}`, `check a claim by its winning ${deck.nouns.face}s`];
}
