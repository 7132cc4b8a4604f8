/** What a phone's players have in front of them, worked out from their visits and its memory. */

import { has, type Squares, sizeOf, squaresOf } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { completed, isPattern, waysOf } from "../../../../machines/bingo/goal.ts";
import type { Called, SquareValue } from "../../../../machines/bingo/guest-view.ts";
import { minBy, range } from "../../../../machines/core/lists.ts";
import {
  type AboutRoom,
  type CardFace,
  deckIn,
  type Hand,
  pictureName,
  type Standings,
} from "../net/protocol.ts";
import { fateOf, type VisitState } from "../net/visit.ts";
import type { Memory, Player } from "./memory.ts";
import type { PhoneContext } from "./phone-chart.ts";

/** What anyone in the room knows. */
export interface Room {
  readonly about: AboutRoom;
  readonly deck: Deck;
  readonly standings: Standings;
  readonly calls: readonly Called[];
  readonly pictures?: Pictures;
}

export interface Attendee extends Player {
  readonly visit?: VisitState;
}

export interface Sitter extends Attendee {
  readonly visit: VisitState;
  readonly hand: Hand;
}

export interface Table extends Room {
  readonly memory: Memory;
  readonly sitters: readonly Sitter[];
  /** The other players of this phone. One with no name is still to join. */
  readonly unseated: readonly Attendee[];
}

export interface Pictures {
  readonly captions: boolean;
  urlOf(word: string): string | undefined;
}

/** How each square of a card is drawn. */
export interface Marking {
  readonly daubed: Squares;
  /** The squares of the goal's pattern, and of a win. */
  readonly wanted?: Squares;
  readonly winning?: Squares;
  /** Called and then taken back. */
  readonly struck?: Squares;
  /** Daubed but never called, which is shown once a claim has failed. */
  readonly doubted?: Squares;
}

export function roomOf(visit?: VisitState): Room | undefined {
  const { about, standings, calls = [] } = visit ?? {};
  const room = location.pathname.replace(/(?:\/board)?\/?$/i, "");
  const pictures = about?.pictures && {
    captions: about.pictures === "captioned",
    urlOf: (word: string) => `${room}/${pictureName(word)}`,
  };
  return about && standings && { about, deck: deckIn(about), standings, calls, pictures };
}

export function attendeesOf({ memory, visits }: PhoneContext): Attendee[] {
  return memory.players.map((player) => ({ ...player, visit: visits[player.token] }));
}

/** Nothing until someone has a seat. */
export function tableOf(context: PhoneContext): Table | undefined {
  const sitters = attendeesOf(context).flatMap(({ visit, ...player }) =>
    visit?.seat === "seated" && visit.hand ? { ...player, visit, hand: visit.hand } : [],
  );
  const room = roomOf(sitters[0]?.visit);
  const unseated = attendeesOf(context).filter(({ visit }) => visit?.seat !== "seated");
  return room && { ...room, memory: context.memory, sitters, unseated };
}

/** The name of a square in the memory. */
export function daubOf({ id }: CardFace, square: number): string {
  return `${id} ${square}`;
}

function squaresWhere(
  { squares }: CardFace,
  test: (value: SquareValue, square: number) => boolean,
): Squares {
  return squaresOf(range(squares.length).filter((square) => test(squares[square], square)));
}

function squaresCalled(card: CardFace, calls: readonly Called[]): Squares {
  return squaresWhere(card, (value) => calls.some((call) => call.value === value));
}

function daubsOn(card: CardFace, { memory, standings }: Table): Squares {
  const daubs = memory.daubs[standings.edition] ?? [];
  return squaresWhere(card, (_, square) => daubs.includes(daubOf(card, square)));
}

/** A daub counts for nothing while its ball is taken back, and again if that is called after all. */
export function markingOf(card: CardFace, { visit }: Sitter, table: Table): Marking {
  const { about, deck, calls, standings, memory } = table;
  const { goal, takenBack } = standings;
  const [called, struck] = [squaresCalled(card, calls), squaresCalled(card, takenBack)];
  const free = squaresWhere(card, (value) => value === 0);
  const byHand = daubsOn(card, table) & ~struck;
  const daubed = free | byHand | (memory.automatic ? called : 0);
  const hasFailed =
    visit.verdict?.valid === false &&
    visit.link === "connected" &&
    !visit.isUnanswered &&
    !about.clues;
  return {
    daubed,
    struck,
    wanted: isPattern(goal, deck) ? minBy(waysOf(goal, deck), (way) => sizeOf(way & ~daubed)) : 0,
    winning: fateOf(card.id, visit) === "won" ? completed(goal, free | called, deck) : 0,
    doubted: hasFailed ? byHand & ~called : 0,
  };
}

/** The squares that have been called and not daubed by hand. `count` is how many calls to look at. */
export function undaubed(
  table: Table,
  count = (_: Hand["cards"][number]) => table.calls.length,
): string[] {
  return table.sitters.flatMap(({ hand }) =>
    hand.cards.flatMap((card) => {
      const due = squaresCalled(card, table.calls.slice(0, count(card))) & ~daubsOn(card, table);
      return range(card.squares.length).flatMap((square) =>
        has(due, square) ? daubOf(card, square) : [],
      );
    }),
  );
}
