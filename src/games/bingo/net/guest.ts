import { OrderedMap } from "immutable";
import type { View } from "../../../../machines/bingo/view.ts";
import { bingo, viewFor } from "../../../../machines/bingo/view.ts";
import { opening } from "../../../../machines/core/game.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import type { JoinOptions } from "../../../cli/network.ts";
import { Problem, Refused } from "../../../lib/errors.ts";
import { shellWord } from "../../../lib/text.ts";
import { makeHints, wordOf } from "../../../match/commands.ts";
import type { Hint } from "../../../match/definition.ts";
import { FAREWELL } from "../../../match/narration.ts";
import { connect } from "../../../network/client.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import { keepSeat } from "../../../network/seats.ts";
import type { Invitation } from "../../entrance.ts";
import { questionIn } from "../commands/questions.ts";
import { stakeTitle } from "../goals/names.ts";
import { outlookOf } from "../odds/outlook.ts";
import { whereIs } from "../text/events.ts";
import { json } from "../text/json.ts";
import type { SquareValue } from "./protocol.ts";
import { deckIn } from "./protocol.ts";
import type { VisitState } from "./visit.ts";
import { sittingOut, tellAbsence, tellCalled, tellSittingOut, Visit } from "./visit.ts";

export const GUEST_HELP: Hint[] = [
  ["bingo, b", "claim; the host's computer checks your cards"],
  ["show, last, calls, needs", "say everything, the last call, all calls, or how you stand"],
  ["row 2", "read out one row"],
  ["h, ?, help", "show this help"],
  ["q, quit, exit", "leave; join again to get your cards back"],
];

/** Resolves once the guest has cards. */
export function takeSeat({ url, seat }: Invitation, { cards }: JoinOptions): Promise<Visit> {
  keepSeat(url, seat);
  const visit = new Visit({ ...seat, cards }, (listener) => connect(url, listener));
  return new Promise((resolve, reject) => {
    visit.watch(({ hand, ended }) => {
      if (ended) reject(new Problem(REFUSALS[ended]));
      else if (hand) resolve(visit);
    });
  });
}

export const guestsView = oncePer(({ about, standings, calls, hand }: VisitState): View => {
  if (!about || !standings || !hand) throw new Error("The guest has no seat yet.");
  const { round, goal } = standings;

  // The guest knows only the words on its cards and those that were called, so they are its list.
  const called = calls.map(({ said, value }) => value ?? said);
  const words = [...new Set([...hand.cards.flatMap(({ squares }) => squares), ...called])].filter(
    (value) => typeof value === "string",
  );
  const balls = deckIn(about, words).saved;
  const ballOf = (value: SquareValue): number =>
    typeof value === "string" ? words.indexOf(value) + 1 : value;
  const rules = { balls, goals: [goal], free: false, anyColumn: false, hosted: false };
  const cards = hand.cards.map(({ id, squares }) => ({ id, squares: squares.map(ballOf) }));
  const blank = viewFor(opening(bingo, rules), "player");
  const wins = cards.filter(({ id }) => standings.winners.includes(id));
  const winners = OrderedMap(wins.map((card) => [card.id, { card, wonAt: calls.length }]));
  const result = { round, goal, calls: calls.length, winners, won: true };
  return {
    ...blank,
    results: wins.length > 0 ? [result] : [],
    round,
    goals: rules.goals,
    calls: called.map(ballOf),
    cards,
    knowsFewWords: !blank.deck.numbered,
  };
});

export function guestsJson(state: VisitState): object {
  const { connected, hand, standings } = state;
  const { status, round, winners = [], news } = standings ?? {};
  return { ...json(guestsView(state)), status, round, winners, news, name: hand?.name, connected };
}

/** What a typed line asks for. A claim has no answer of its own: the room gives that. */
export async function obeyGuest(
  line: string,
  visit: Visit,
): Promise<{ answer: string[]; claims?: true; quits?: true }> {
  const [command, rest = ""] = line.trim().toLowerCase().replace(/!+$/, "").split(/ +/);
  const view = guestsView(visit.state);
  if (!command || wordOf(line) === "quit") return { answer: [], quits: command ? true : undefined };
  if (wordOf(line) === "help") return { answer: makeHints(GUEST_HELP) };
  if (["bingo", "b", "house", "claim"].includes(command)) return { answer: [], claims: true };
  const question = ["goal", "odds", "winners", "summary", "programme"].includes(command)
    ? undefined
    : questionIn(command, rest, view);
  if (question) return { answer: await question.answer(view, []) };
  throw new Refused(`Only the host calls. Type "bingo" to claim, or "help".`);
}

export const TIME_TO_CLAIM = 'You have the goal! Type "bingo" to claim it.';

export function mayClaim(state: VisitState): boolean {
  const { cards } = outlookOf(guestsView(state));
  const { winners = [], refused = [] } = state.standings ?? {};
  const out = [...winners, ...refused, ...sittingOut(state)];
  return cards.some(({ card, needs }) => needs === 0 && !out.includes(card.id));
}

/** What has changed for a guest, in a sentence or two. */
export function tellVisit(state: VisitState, before: VisitState): string[] {
  const view = guestsView(state);
  const stake = ({ standings }: VisitState): string | undefined =>
    standings && `Round ${standings.round}, for ${stakeTitle(standings.goal, view.deck)}.`;
  const ifChanged = (tell: (state: VisitState) => string | undefined): string[] =>
    [tell(state) ?? []].flat().filter((text) => text !== tell(before));
  const isNewRound = state.standings?.round !== before.standings?.round;
  const known = new Set(isNewRound ? [] : before.calls.map(tellCalled));
  const calls = state.calls.flatMap((call, n) => {
    const text = tellCalled(call);
    if (known.has(text)) return [];
    return call.value === undefined ? `${text}.` : `${text} ${whereIs(view.calls[n], view)}.`;
  });
  return [
    ...ifChanged((each) => tellAbsence(each) ?? "Back in touch."),
    ...ifChanged(stake),
    ...ifChanged(tellSittingOut),
    ...ifChanged(({ takenBack }) => takenBack),
    ...calls,
    ...ifChanged(({ standings }) => standings?.news),
    ...(mayClaim(state) && !mayClaim(before) ? [TIME_TO_CLAIM] : []),
  ];
}

export function guestsFarewell(url: string): string[] {
  return [`To return to your seat: parlor join ${shellWord(url)}`, FAREWELL];
}
