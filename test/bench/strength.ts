import type { Fleet } from "../../machines/battleship/fleet.ts";
import { range, sum } from "../../machines/core/lists.ts";
import { randomFleet } from "../../src/games/battleship/engine/random-fleet.ts";
import { learnHabits } from "../../src/games/battleship/opponent/habits.ts";
import { hideFleet } from "../../src/games/battleship/opponent/hiding.ts";
import { type Random, randomStream } from "../../src/lib/random.ts";
import {
  edgeFleet,
  edgeSeeker,
  hard,
  likeliest,
  type Shooter,
  shotsToSink,
} from "../games/battleship/opponent/players.ts";

type Placer = (random: Random) => Fleet;

/** Plays one game and returns its figure. */
type Trial = (seed: string) => number;

function shots(shooter: Shooter, place: Placer): Trial {
  return (seed) => shotsToSink(place(randomStream(seed, "fleet")), shooter, seed);
}

/** How many more shots one fleet takes once the hard level has seen these earlier ones. */
function changeByLearning(
  place: Placer,
  earlier: (fleet: Fleet, random: Random) => Fleet[],
): Trial {
  return (seed) => {
    const random = randomStream(seed, "fleet");
    const fleet = place(random);
    const habits = learnHabits(earlier(fleet, random));
    return shotsToSink(fleet, hard(habits), seed) - shotsToSink(fleet, hard(), seed);
  };
}

function afterTenGames(place: Placer): Trial {
  return changeByLearning(place, (_, random) => range(10).map(() => place(random)));
}

const ROWS: Record<string, { games: number; trial: Trial }> = {
  hard: { games: 20_000, trial: shots(hard(), randomFleet) },
  likeliest: { games: 10_000, trial: shots(likeliest(), randomFleet) },
  "learn-edge": { games: 1500, trial: afterTenGames(edgeFleet) },
  "learn-uniform": { games: 1500, trial: afterTenGames(randomFleet) },
  "learn-repeat": { games: 200, trial: changeByLearning(randomFleet, (fleet) => [fleet, fleet]) },
  "hide-likeliest": { games: 2000, trial: shots(likeliest(), hideFleet) },
  "hide-edge-seeker": { games: 2000, trial: shots(edgeSeeker, hideFleet) },
  "edge-seeker": { games: 1000, trial: shots(edgeSeeker, randomFleet) },
};

function meanWithError(figures: readonly number[]): string {
  const mean = sum(figures) / figures.length;
  const variance = sum(figures.map((figure) => (figure - mean) ** 2)) / (figures.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / figures.length).toFixed(2)}`;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) {
  const { games, trial } = ROWS[name];
  const figures = range(games).map((game) => trial(`strength ${game}`));
  console.log(`${name.padEnd(17)} ${meanWithError(figures).padStart(13)} shots, ${games} games`);
}
