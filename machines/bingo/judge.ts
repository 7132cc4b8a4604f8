/**
 * Who has won each stage of a round. It is worked out afresh from the calls, claims and advances in
 * force, so a slip that is put right leaves no trace in it.
 */
import type { Card } from "./card.ts";
import type { Goal } from "./goal.ts";
import { check, makeTable, type Table, wonAt } from "./marks.ts";
import type { StageResult, State, Win } from "./types.ts";

type Facts = Omit<State, "stage" | "results">;

/** A win counts from the call that makes it or, in a hosted game, from its claim. */
interface Bid extends Win {
  readonly after: number;
}

const NEVER = Number.POSITIVE_INFINITY;

export function judge(facts: Facts): Pick<State, "stage" | "results"> {
  const all = decideStages(facts);
  const results: StageResult[] = [];
  for (const [stage, result] of all.entries()) {
    if (!result) return { stage, results };
    results.push(result);
    if (!all[stage + 1] && waits(results, facts)) return { stage, results };
  }
  return { stage: all.length - 1, results };
}

/** A stage ends with its first win, or when the room is known to be past it. */
function decideStages(facts: Facts): (StageResult | undefined)[] {
  const { rules, round, goals, advances } = facts;
  const results: (StageResult | undefined)[] = [];
  let passedAt = NEVER;
  for (let stage = goals.length - 1; stage >= 0; stage--) {
    const bids = rules.hosted ? trueClaims(facts, stage) : firstWins(facts, goals[stage]);
    const conceded = advances.find((advance) => advance.stage === stage && advance.conceded);
    passedAt = Math.min(passedAt, conceded?.after ?? NEVER);
    const calls = bids.reduce((first, { after }) => Math.min(first, after), passedAt);
    // A later goal can be met on the way to this one, but it is claimed only once it is in play.
    if (rules.hosted) passedAt = calls;
    const winners = bids.filter((bid) => bid.wonAt <= calls);
    const won = winners.some(({ card }) => !facts.deal?.rivals.includes(card));
    results[stage] =
      calls === NEVER ? undefined : { round, goal: goals[stage], calls, winners, won };
  }
  return results;
}

/** A win stays on show until play moves on from it. Nobody waits on someone else's. */
function waits(results: readonly StageResult[], { advances }: Facts): boolean {
  const stage = results.length - 1;
  const since = Math.max(...results.map((result) => result.calls));
  const left = advances.some((advance) => advance.stage >= stage && advance.after >= since);
  return results[stage].won && !left;
}

/** The claims that the calls made before them bear out, one for each card. */
function trueClaims({ rules, goals, calls, claims }: Facts, stage: number): Bid[] {
  const bids = new Map<string, Bid>();
  for (const { card, after } of claims.filter((claim) => claim.stage === stage)) {
    const count = wonAt(card, makeTable(rules.balls, goals[stage], calls.slice(0, after)));
    if (count && !bids.has(card.id)) bids.set(card.id, { card, wonAt: count, after });
  }
  return [...bids.values()];
}

/** The cards that met a goal first. A tie with a rival is the player's. */
function firstWins({ rules, deal, calls }: Facts, goal: Goal): Bid[] {
  const table = makeTable(rules.balls, goal, calls);
  const [own, rivals] = [earliest(deal?.cards ?? [], table), earliest(deal?.rivals ?? [], table)];
  return (own[0]?.wonAt ?? NEVER) <= (rivals[0]?.wonAt ?? NEVER) ? own : rivals;
}

/** Each win found cuts the calls short, so that most cards need only the quick `check`. */
function earliest(cards: readonly Card[], whole: Table): Bid[] {
  let table = whole;
  let bids: Bid[] = [];
  for (const card of cards) {
    const count = check(card, table) && wonAt(card, table);
    if (!count) continue;
    if (count < table.calls.length) {
      table = makeTable(table.balls, table.goal, table.calls.slice(0, count));
      bids = [];
    }
    bids.push({ card, wonAt: count, after: count });
  }
  return bids;
}

/** The table that a stage is judged on: its goal, and the calls up to its end. */
export function stageTable({ rules, goals, calls, results }: State, stage: number): Table {
  return makeTable(rules.balls, goals[stage], calls.slice(0, results[stage]?.calls));
}

/**
 * The stage that a card's claim is held against: the one in play, unless the card misses that and
 * had met an earlier one which it has not claimed.
 */
export function stageClaimed(state: State, card: Card): number {
  const meets = (stage: number): boolean => check(card, stageTable(state, stage));
  if (meets(state.stage)) return state.stage;
  const missed = state.results.findLastIndex(
    (result, stage) => meets(stage) && !isWinner(result, card),
  );
  return missed < 0 ? state.stage : missed;
}

export function isWinner(result: StageResult | undefined, { id }: Card): boolean {
  return result?.winners.some(({ card }) => card.id === id) ?? false;
}
