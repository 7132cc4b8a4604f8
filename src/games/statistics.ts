import { sum } from "../../machines/core/lists.ts";
import { columnChart, histogram } from "../lib/histogram.ts";
import { figure, plural } from "../lib/text.ts";
import type { Listing, Summary } from "../storage/summaries.ts";
import { GAMES } from "./saved.ts";

interface Totals {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  readonly assisted: number;
}

/** Games that can be compared, summed up. `best` and `mean` come from unassisted wins alone. */
interface Kind extends Totals {
  readonly kind: string;
  readonly unit: string;
  readonly contest: boolean;
  readonly best: number | null;
  readonly mean: number | null;
  /** The calls or shots of each unassisted win, the latest first. */
  readonly scores: readonly number[];
}

export interface Statistics {
  readonly games: Record<string, Totals & { readonly kinds: readonly Kind[] }>;
  readonly unreadable: number;
}

const BIN_WIDTH = 5;

export function statisticsOf(listings: readonly Listing[]): Statistics {
  const readable = listings.filter((listing) => listing.status !== "damaged");
  const games = GAMES.map(({ name }) => {
    const played = readable
      .filter(({ game, unplayed }) => game === name && !unplayed)
      .flatMap((last) => [
        last,
        ...(last.earlier ?? []).map((game) => ({ ...last, ...game })).reverse(),
      ]);
    const kinds = [...new Set(played.map(({ kind }) => kind))]
      .map((kind) => kindOf(played.filter((game) => game.kind === kind)))
      .sort((a, b) => b.games - a.games);
    return [name, { ...totalsOf(played), kinds }];
  });
  return { games: Object.fromEntries(games), unreadable: listings.length - readable.length };
}

function totalsOf(games: readonly Summary[]): Totals {
  const count = (test: (game: Summary) => boolean): number => games.filter(test).length;
  return {
    games: games.length,
    won: count(({ contest, status }) => contest && status === "won"),
    lost: count(({ contest, status }) => contest && status === "lost"),
    unfinished: count(({ contest, status }) => contest && status === "playing"),
    assisted: count(({ assisted }) => assisted),
  };
}

function kindOf(games: readonly Summary[]): Kind {
  const scores = games
    .filter(
      ({ contest, status, assisted, walkover }) =>
        contest && status === "won" && !assisted && !walkover,
    )
    .map(({ length }) => length);
  const [best, mean] =
    scores.length > 0
      ? [scores.reduce((a, b) => Math.min(a, b)), sum(scores) / scores.length]
      : [null, null];
  const [{ kind, unit, contest }] = games;
  return { kind, unit, contest, ...totalsOf(games), best, mean, scores };
}

export function makeStatistics({ games, unreadable }: Statistics): string[] {
  const sections = GAMES.flatMap(({ name, title }) => {
    const { games: count, won, lost, unfinished, assisted, kinds } = games[name];
    if (count === 0) return [`${title}: no games yet.`, ""];
    const heading = `${title}: ${plural(count, "game")}, ${figure(won)} won, ${figure(lost)} lost, ${unfinished > 0 ? `${figure(unfinished)} unfinished, ` : ""}${figure(assisted)} assisted.`;
    return [heading, ...kinds.flatMap(makeKind), ""];
  });
  const skipped =
    unreadable > 0 ? [`${plural(unreadable, "save")} could not be read; see "parlor saves".`] : [];
  return [...sections, "Best, mean and the charts leave out assisted games.", ...skipped];
}

function makeKind({
  kind,
  unit,
  contest,
  games,
  won,
  lost,
  unfinished,
  best,
  mean,
  scores,
}: Kind): string[] {
  if (!contest) return [`  ${kind}: ${figure(games)} played`];
  const undecided = games - won - lost - unfinished;
  const parts = [
    won + lost > 0 && `won ${figure(won)} of ${figure(won + lost)}`,
    undecided > 0 && `${figure(undecided)} with no result`,
    unfinished > 0 && `${figure(unfinished)} unfinished`,
  ];
  const tally = `  ${kind}: ${parts.filter(Boolean).join(", ")}`;
  if (best === null || mean === null) return [tally];
  const bins = histogram(scores, BIN_WIDTH);
  const [chart] = columnChart(
    bins.flatMap(({ count }) => [count, count]),
    1,
  );
  return [
    `${tally}; best ${plural(best, unit)}, mean ${mean.toFixed(1)}`,
    `    ${bins[0].from} ${chart} ${bins.at(-1)?.to} ${unit}s`,
  ];
}
