import type { Fleet } from "../../machines/battleship/fleet.ts";
import type { Cell } from "../../machines/battleship/grid.ts";
import { CLASSIC, RULE_SETS, type RuleSet } from "../../machines/battleship/rule-set.ts";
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
  turnsToSink,
} from "../games/battleship/opponent/players.ts";

type Placer = (random: Random) => Fleet;

/** Plays one game and returns its figure. */
type Trial = (game: number) => number;

const uniform: Placer = (random) => randomFleet(CLASSIC, random);
const hidden: Placer = (random) => hideFleet(CLASSIC, random);

const seedOf = (game: number): string => `strength ${game}`;

function shots(shooter: Shooter, place: Placer): Trial {
  return (game) =>
    turnsToSink(CLASSIC, place(randomStream(seedOf(game), "fleet")), shooter, seedOf(game));
}

/** The shooter takes turns between two seeds, so that games share their costly first counts. */
function shotsSharingMoves(shooter: Shooter): Trial {
  const moves = new Map<string, Cell[]>();
  const remembering: Shooter = (rules, reports, due, seed) => {
    const key = `${seed} ${reports.map(({ result, ship }) => ship ?? result[0]).join("")}`;
    const cells = moves.get(key) ?? shooter(rules, reports, due, seed);
    moves.set(key, cells);
    return cells;
  };
  return (game) =>
    turnsToSink(
      CLASSIC,
      uniform(randomStream(`fresh ${game}`, "fleet")),
      remembering,
      `shooter ${game % 2}`,
    );
}

/** How many more turns one fleet takes the hard level than it takes the likeliest cells. */
function changeFromLikeliest(rules: RuleSet, salvo = 1): Trial {
  return (game) => {
    const fleet = randomFleet(rules, randomStream(seedOf(game), "fleet"));
    const turns = (shooter: Shooter) => turnsToSink(rules, fleet, shooter, seedOf(game), salvo);
    return turns(hard()) - turns(likeliest());
  };
}

/** How many more shots one fleet takes once the hard level has seen these earlier ones. */
function changeByLearning(
  place: Placer,
  earlier: (fleet: Fleet, random: Random) => Fleet[],
): Trial {
  return (game) => {
    const random = randomStream(seedOf(game), "fleet");
    const fleet = place(random);
    const turns = (shooter: Shooter) => turnsToSink(CLASSIC, fleet, shooter, seedOf(game));
    return turns(hard(learnHabits(CLASSIC, earlier(fleet, random)))) - turns(hard());
  };
}

function afterTenGames(place: Placer): Trial {
  return changeByLearning(place, (_, random) => range(10).map(() => place(random)));
}

const ROWS: Record<string, { games: number; trial: Trial }> = {
  hard: { games: 20_000, trial: shotsSharingMoves(hard()) },
  likeliest: { games: 10_000, trial: shots(likeliest(), uniform) },
  hasbro: { games: 800, trial: changeFromLikeliest(RULE_SETS.hasbro) },
  "sea-battle": { games: 300, trial: changeFromLikeliest(RULE_SETS["sea-battle"]) },
  salvo: { games: 300, trial: changeFromLikeliest(CLASSIC, 5) },
  "learn-edge": { games: 250, trial: afterTenGames(edgeFleet) },
  "learn-uniform": { games: 250, trial: afterTenGames(uniform) },
  "learn-repeat": { games: 30, trial: changeByLearning(uniform, (fleet) => [fleet, fleet]) },
  "hide-likeliest": { games: 2000, trial: shots(likeliest(), hidden) },
  "hide-edge-seeker": { games: 2000, trial: shots(edgeSeeker, hidden) },
  "edge-seeker": { games: 1000, trial: shots(edgeSeeker, uniform) },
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
  const figures = range(games).map(trial);
  console.log(`${name.padEnd(17)} ${meanWithError(figures).padStart(13)} turns, ${games} games`);
}
