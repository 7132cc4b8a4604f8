/** The page that a guest's phone opens. With `/board` after its URL it is a television's. */

import { tidyName } from "../../../lib/text.ts";
import { Connection } from "../../../network/connection.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import type { VisitState } from "../net/visit.ts";
import { tellAbsence, tellSittingOut, Visit } from "../net/visit.ts";
import { drawBoard } from "./board.ts";
import { makeCards, markCards } from "./cards.ts";
import { byId, setText } from "./dom.ts";
import type { Memory } from "./memory.ts";
import { recall, remember } from "./memory.ts";

const isTelevision = /\/board\/?$/i.test(location.pathname);
const memory = recall();
const visit = new Visit(
  isTelevision ? {} : { token: memory.token },
  (listener) => new Connection(location.origin + location.pathname, listener),
);

function draw(state: VisitState, before?: VisitState): void {
  const { about, standings, hand, doorIsOpen, verdict, claimedIn, ended } = state;
  const isShutOut = doorIsOpen === false && !isTelevision;
  setText("link", tellAbsence(state) ?? (isShutOut ? REFUSALS.closed : tellSittingOut(state)));
  drawBoard(state);
  byId("join").hidden = isTelevision || !doorIsOpen || ended !== undefined;
  byId("cards").hidden = byId("claiming").hidden = !hand || ended !== undefined;
  byId("many").hidden = (about?.cardsEach ?? 1) === 1;
  for (const option of byId<HTMLSelectElement>("wanted").options)
    option.hidden = option.disabled = Number(option.value) > (about?.cardsEach ?? 1);
  setText("verdict", verdict?.message ?? (claimedIn === undefined ? "" : "Claiming…"));
  byId("verdict").className = verdict?.valid === false ? "bad" : "good";
  if (!hand || !about || !standings) return;
  if (memory.round !== standings.round) turnRound(standings.round);
  if (JSON.stringify(hand) !== JSON.stringify(before?.hand))
    byId("cards").replaceChildren(...makeCards(hand, about));
  setText("who", hand.name);
  markCards(hand, state, memory);
}

/** A new round has a clean card. The old daubs are put by, in case the host undoes it. */
function turnRound(round: number): void {
  const { daubs, put } = memory;
  memory.daubs = put?.round === round ? put.daubs : [];
  memory.put = { round: memory.round, daubs };
  memory.round = round;
  remember(memory);
}

function keep(change: Partial<Memory>): void {
  remember(Object.assign(memory, change));
  draw(visit.state, visit.state);
}

document.body.classList.toggle("television", isTelevision);
byId<HTMLDetailsElement>("history").open = isTelevision;
byId<HTMLInputElement>("automatic").checked = memory.automatic;

byId("name").addEventListener("input", () => {
  const field = byId<HTMLInputElement>("name");
  field.setCustomValidity(tidyName(field.value) ? "" : "Type a name that others can see.");
});
byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  // The token is kept before it is used, so that a reload at any moment finds the same seat.
  remember(memory);
  visit.join({
    name: byId<HTMLInputElement>("name").value,
    cards: Number(byId<HTMLSelectElement>("wanted").value),
  });
});
byId("cards").addEventListener("click", ({ target }) => {
  const key = target instanceof HTMLElement && target.dataset.daub;
  const { daubs } = memory;
  if (key)
    keep({ daubs: daubs.includes(key) ? daubs.filter((other) => other !== key) : [...daubs, key] });
});
byId("automatic").addEventListener("change", () =>
  keep({ automatic: byId<HTMLInputElement>("automatic").checked }),
);
byId("bingo").addEventListener("click", () => visit.claim());

// A phone that wakes or changes network may hold a connection that has long been dead.
document.addEventListener("visibilitychange", () => visit.connection.check());
for (const change of ["online", "offline"])
  addEventListener(change, () => visit.state.ended ?? visit.connection.reconnect());

visit.watch(draw);
draw(visit.state);
