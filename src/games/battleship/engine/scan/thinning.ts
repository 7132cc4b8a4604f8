import { range } from "../../../../../machines/core/lists.ts";
import type { Puzzle } from "../spots.ts";
import { type Frontier, fleets, openHits, room } from "./frontier.ts";
import { lattice, reweigh, waysTo } from "./lattice.ts";

const LOG_FACTORIALS = [0];
for (const n of range(256, 1)) LOG_FACTORIALS.push(LOG_FACTORIALS[n - 1] + Math.log(n));

/**
 * Cuts the latest layer down to about `width` states, and returns how many are left. A state stays
 * with a chance in proportion to a guess at its layouts, and then stands for those that went, so
 * that every count is still right on average. `offset` is a random fraction.
 */
export function thin(
  puzzle: Puzzle,
  frontier: Frontier,
  cell: number,
  width: number,
  offset: number,
): number {
  const guesses = guessLayouts(puzzle, frontier, cell);
  const cutoff = cutoffFor(guesses, width);
  let [due, kept] = [offset, 0];
  for (let n = 0; n < guesses.length; n++) {
    const chance = guesses[n] > 0 ? Math.min(1, guesses[n] / cutoff) : 0;
    due += chance;
    const stays = due >= 1;
    reweigh(frontier.first + n, stays ? 1 / chance : 0);
    if (stays) {
      due--;
      kept++;
    }
  }
  return kept;
}

/** The guess that earns a sure place, if the chances are to add up to nearly `width`. */
function cutoffFor(guesses: Float64Array, width: number): number {
  let cutoff = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 4; round++) {
    let [sure, rest] = [0, 0];
    for (let n = 0; n < guesses.length; n++) {
      if (guesses[n] >= cutoff) sure++;
      else rest += guesses[n];
    }
    if (rest === 0 || sure >= width) break;
    cutoff = rest / (width - sure);
  }
  return cutoff;
}

/**
 * A guess at how many layouts pass through each state. It places the ships to come freely, and
 * asks how often as many cells, thrown at random, would be distinct, free and on every open hit.
 */
function guessLayouts(puzzle: Puzzle, frontier: Frontier, cell: number): Float64Array {
  const logWays = logWaysByFleet(puzzle, frontier, cell);
  const logAhead = Math.log(frontier.starts.length - cell);
  // Footprints are larger than the ships under no-touch, so crowding tells about twice as much.
  const crowding = puzzle.rules.noTouch ? 2 : 1;
  const guesses = new Float64Array(lattice.states - frontier.first);
  for (let n = 0; n < guesses.length; n++) {
    const state = frontier.first + n;
    const area = frontier.areas[fleets[state]];
    const apart = logFalling(room[state], area) - area * logAhead;
    const covering = logFalling(area, openHits[state]) - logFalling(room[state], openHits[state]);
    guesses[n] = waysTo[state] * Math.exp(logWays[fleets[state]] + crowding * apart + covering);
  }
  return guesses;
}

function logWaysByFleet({ kinds, spots }: Puzzle, frontier: Frontier, cell: number): Float64Array {
  const ahead = kinds.map(() => 0);
  for (const spot of spots) if (spot.cells[0] >= cell) ahead[spot.kind] += spot.weight;
  const logWays = new Float64Array(frontier.areas.length);
  for (const [kind, logOptions] of ahead.map(Math.log).entries()) {
    for (let fleet = 0; fleet < logWays.length; fleet++) {
      const count = frontier.countIn(fleet, kind);
      if (count > 0) logWays[fleet] += count * logOptions - LOG_FACTORIALS[count];
    }
  }
  return logWays;
}

/** The logarithm of n × (n − 1) × …, to this many factors. */
function logFalling(n: number, factors: number): number {
  return LOG_FACTORIALS[n] - LOG_FACTORIALS[n - factors];
}
