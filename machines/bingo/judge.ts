import { OrderedMap } from "immutable";
import { range } from "../core/lists.ts";
import type { Card, Squares } from "./card.ts";
import type { EventOf } from "./events.ts";
import type { Goal } from "./goal.ts";
import { hasWon, makeRace, type Race, winsWithLatest, wonAt } from "./marks.ts";
import type { StageResult, State, Win } from "./state.ts";

/** What both the state and a view know of the stages. */
interface Stages
  extends Pick<State, "rules" | "deck" | "round" | "goals" | "stage" | "results" | "bars"> {
  readonly calls: readonly number[];
}

/** A win counts from the call that makes it or, in a hosted game, from its claim. */
interface Bid extends Win {
  readonly after: number;
  /** Its place among the claims of the round. */
  readonly order: number;
  readonly late?: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;

/**
 * The result of each stage that has one. A stage ends with its first win, or when the room is known
 * to be past it.
 */
export function judge(state: State): (StageResult | undefined)[] {
  const { rules, round, goals, advances } = state;
  const results: (StageResult | undefined)[] = [];
  let [passedAt, overtakenBy] = [NEVER, NEVER];
  for (let stage = goals.length - 1; stage >= 0; stage--) {
    const goal = goals[stage];
    const bids = rules.hosted ? standingClaims(state, stage) : firstWins(state, goal);
    const conceded = advances.find((advance) => advance.stage === stage && advance.conceded);
    passedAt = Math.min(passedAt, conceded?.after ?? NEVER);
    const calls = bids.reduce((first, { after }) => Math.min(first, after), passedAt);
    // A later goal can be met on the way to this one, but it is claimed only once it is in play.
    if (rules.hosted) passedAt = calls;
    const wins = bids.filter((bid) => bid.wonAt <= calls);
    const won = wins.some(({ card }) => !state.deal.rivals.includes(card));
    // A card that claims twice wins by the first.
    const winners = OrderedMap<string, Win>().withMutations((all) => {
      for (const { card, wonAt } of wins) if (!all.has(card.id)) all.set(card.id, { card, wonAt });
    });
    const hasLostClaim =
      bids.length < state.claims.count((claim) => claim.stage === stage) ||
      state.bars.some((bar) => bar.goal === goal.name);
    const reopened = hasLostClaim && !wins.some(({ order }) => order < overtakenBy);
    overtakenBy = Math.min(overtakenBy, wins[0]?.order ?? NEVER);
    results[stage] =
      calls === NEVER
        ? undefined
        : { round, goal, calls, winners, won, reopened, late: wins[0]?.late };
  }
  return results;
}

/** The results up to the stage in play. A later goal that happens to be met does not count yet. */
export function decided({ results, stage }: Stages): StageResult[] {
  return results.slice(0, stage + 1).filter((result) => result !== undefined);
}

/**
 * Whether a won stage waits for play to move on to an open one. Nobody waits on someone else's win.
 */
export function isOnShow(state: State): boolean {
  const { results, stage, goals, advances } = state;
  const since = Math.max(...decided(state).map((result) => result.calls));
  const left = advances.some((advance) => advance.stage >= stage && advance.after >= since);
  const nextIsOpen = stage + 1 < goals.length && !results[stage + 1];
  return results[stage]?.won === true && nextIsOpen && !left && !results[stage].late;
}

/** The claims that the calls made before them bear out. */
function standingClaims(state: State, stage: number): Bid[] {
  const { deck, goals, calls, claims } = state;
  return [...claims].flatMap(({ card, after, late, ...claim }, order) => {
    const race = claim.stage === stage && makeRace(deck, goals[stage], calls.slice(0, after));
    const wonAt = race && claimedAt(state, card, race);
    return wonAt ? { card, wonAt, after, order, late } : [];
  });
}

/** What was marked on a card as it was dealt, if that was in this round. */
export function headStart({ dealt }: Card, round: number): Squares {
  return dealt?.round === round ? (dealt.marks ?? 0) : 0;
}

/** The count of calls that a claim wins on, if it is true. */
export function claimedAt(
  { rules, round }: Pick<State, "rules" | "round">,
  card: Card,
  race: Race,
): number | undefined {
  const had = headStart(card, round);
  if (!rules.lastBall) return wonAt(card, race, had);
  return winsWithLatest(card, race, had) ? race.calls.length : undefined;
}

/** Why a card has no share in a stage, whatever is marked on it. */
export type Exclusion = "refused" | "dealt-too-late" | "dealt-a-winner";

export function exclusionOf(state: Stages, card: Card, stage: number): Exclusion | undefined {
  const { round, goals, bars, results } = state;
  const { dealt } = card;
  const goal = goals[stage];
  if (bars.some((bar) => bar.goal === goal.name && bar.id === card.id)) return "refused";
  if (dealt?.round !== round) return undefined;
  const race = stageRace(state, stage);
  if (!hasWon(card, race)) return undefined;
  // A stage that has been undone since, and played again, is one that the card was there for.
  const end = stage < dealt.decided ? results[stage]?.calls : undefined;
  if (end !== undefined && end === (dealt.ends?.[stage] ?? end)) return "dealt-too-late";
  return wonAt(card, race, dealt.marks) ? undefined : "dealt-a-winner";
}

/** Whether a card, claiming now, takes or shares a stage. Many cards can share one `race`. */
export function claimHolds(
  state: Stages,
  card: Card,
  stage: number,
  race = stageRace(state, stage),
): boolean {
  const inTime = !state.rules.lastBall || race.calls.length === state.calls.length;
  const wins = hasWon(card, race) && (!state.rules.lastBall || !!claimedAt(state, card, race));
  return inTime && wins && !exclusionOf(state, card, stage);
}

/** The cards that met a goal first. A tie with a rival is the player's. */
function firstWins({ deck, deal, calls }: State, goal: Goal): Bid[] {
  const race = makeRace(deck, goal, calls);
  const [own, rivals] = [earliest(deal.cards, race), earliest(deal.rivals, race)];
  return (own[0]?.wonAt ?? NEVER) <= (rivals[0]?.wonAt ?? NEVER) ? own : rivals;
}

/** Each win found cuts the calls short, so that most cards need only the quick `hasWon`. */
function earliest(cards: readonly Card[], whole: Race): Bid[] {
  let race = whole;
  let bids: Bid[] = [];
  for (const card of cards) {
    const count = hasWon(card, race) && wonAt(card, race);
    if (!count) continue;
    if (count < race.calls.length) {
      race = makeRace(race.deck, race.goal, race.calls.slice(0, count));
      bids = [];
    }
    bids.push({ card, wonAt: count, after: count, order: 0 });
  }
  return bids;
}

/** The race for a stage: its goal, and the calls up to its end. */
export function stageRace({ deck, goals, calls, results }: Stages, stage: number): Race {
  return makeRace(deck, goals[stage], calls.slice(0, results[stage]?.calls));
}

/**
 * The stage that a card's claim is held against: the one in play, if the card has that to claim.
 * Otherwise it may be a late tie for the stage before, while this one is open, or for any that has
 * been reopened or that ended on the latest call.
 */
export function stageClaimed(state: Stages, card: Card): number {
  const { stage, results, calls } = state;
  if (winsNextToo(state, card) && isWinner(results[stage], card)) return stage + 1;
  const isDue = (n: number): boolean =>
    !isWinner(results[n], card) && hasWon(card, stageRace(state, n));
  if (stage === 0 || (isDue(stage) && exclusionOf(state, card, stage) !== "refused")) return stage;
  const before = range(stage).filter(isDue);
  const open = before.filter((n) => results[n]?.reopened || results[n]?.calls === calls.length);
  const takes = open.findLast((n) => claimHolds(state, card, n));
  if (takes !== undefined) return takes;
  // Under the last-ball rule, only a claim that has just missed the stage before can be meant for it.
  const isPast = state.rules.lastBall && calls.length > (results[stage - 1]?.calls ?? 0) + 1;
  if (!results[stage]) return before.includes(stage - 1) && !isPast ? stage - 1 : stage;
  // With nothing to win, a card is best told why it cannot have the stage that it has met.
  return isWinner(results[stage], card) ? stage : (open.at(-1) ?? stage);
}

export function claimOf(card: Card, state: Stages): EventOf<"claimed"> {
  return { type: "claimed", card, late: stageClaimed(state, card) < state.stage || undefined };
}

/** Under the last-ball rule a card cannot wait for the next stage, so it may claim that at once. */
export function winsNextToo(state: Stages, card: Card): boolean {
  const { rules, goals, stage } = state;
  return !!rules.lastBall && stage + 1 < goals.length && claimHolds(state, card, stage + 1);
}

export function isWinner(result: StageResult | undefined, { id }: Card): boolean {
  return result?.winners.has(id) ?? false;
}
