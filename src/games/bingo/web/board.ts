import { has } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import type { Called } from "../../../../machines/bingo/guest-view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { deckIn, type Standings } from "../net/protocol.ts";
import { tellCalled, type VisitState } from "../net/visit.ts";
import { byId, element, setText } from "./dom.ts";

export function drawBoard({ about, standings, calls, takenBack }: VisitState): void {
  if (!about || !standings) return;
  const { kind, title = "Bingo" } = about;
  const deck = deckIn(about);
  const { round, goal, goalTitle, results, next } = standings;
  const latest = calls.at(-1);
  document.title = title;
  setText("title", title);
  setText("goal", `Round ${round}: ${goalTitle}`);
  setText("prize", goal.prize && `for ${goal.prize}`);
  setText("next", next && `Next: ${next}`);
  setText("news", results.map(({ text }) => text).join(" "));
  setText("correction", takenBack);
  setText("call", latest ? tellCalled(latest) : "Eyes down");
  const length = latest && tellCalled(latest).length > 24 ? "wordy" : "";
  byId("call").className =
    typeof latest?.value === "number" ? `number c${deck.columnOf(latest.value) % 5}` : length;
  setText("recent", calls.slice(-5, -1).reverse().map(tellCalled).join(" · "));
  setText("count", `Calls so far: ${calls.length}`);
  byId("pattern").replaceChildren(...patternOf(standings, deck, calls.length));
  byId("pattern").className = `kind${kind}`;
  byId("calls").className = deck.numbered ? `board${kind}` : "list";
  byId("calls").replaceChildren(...(deck.numbered ? lights(calls, deck) : listOfCalls(calls)));
}

/** Each call shows another of a pattern's ways to win. */
function patternOf({ goal }: Standings, deck: Deck, turn: number): HTMLElement[] {
  if (!("shapes" in goal) || goal.name === "blackout") return [];
  const shape = goal.shapes[turn % goal.shapes.length];
  return range(Math.min(deck.width, 5) ** 2).map((square) =>
    element("i", { class: has(shape, square) ? "on" : "" }),
  );
}

function listOfCalls(calls: readonly Called[]): HTMLElement[] {
  return [...calls].reverse().map((call) => element("li", {}, tellCalled(call)));
}

/** A screen reader is given only the numbers that have been called. */
function lights(calls: readonly Called[], deck: Deck): HTMLElement[] {
  const called = calls.map(({ value }) => value);
  return range(deck.count, 1).map((ball) => {
    const lit = { class: `c${deck.columnOf(ball) % 5}${ball === called.at(-1) ? " latest" : ""}` };
    return element("li", called.includes(ball) ? lit : { "aria-hidden": "true" }, `${ball}`);
  });
}
