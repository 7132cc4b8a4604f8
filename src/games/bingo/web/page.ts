/** The page that a guest's phone opens. With `/board` after its URL it is a television's. */

import { createActor } from "xstate";
import { tidyName } from "../../../lib/text.ts";
import { Connection } from "../../../network/connection.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import { stateOf, tellHeadStart } from "../net/visit.ts";
import { visitChart } from "../net/visit-chart.ts";
import { drawBoard } from "./board.ts";
import { makeCards, markCards } from "./cards.ts";
import { byId, setText } from "./dom.ts";
import { type Memory, recall, remember } from "./memory.ts";

const isTelevision = /\/board\/?$/i.test(location.pathname);
const memory = recall();
const visit = createActor(visitChart, {
  input: {
    visitor: isTelevision ? {} : { token: memory.token },
    connect: (listener) => new Connection(location.origin + location.pathname, listener),
  },
});
let drawnHand = "";

function draw(): void {
  const state = stateOf(visit.getSnapshot());
  const { about, standings, hand, door, absence, verdict, isClaiming, ended } = state;
  const isShutOut = door === "closed" && !isTelevision;
  setText("link", absence ?? (isShutOut ? REFUSALS.closed : tellHeadStart(state)));
  drawBoard(state);
  byId("join").hidden = isTelevision || door !== "open" || ended !== undefined;
  byId("cards").hidden = byId("claiming").hidden = !hand || ended !== undefined;
  byId("many").hidden = (about?.cardsEach ?? 1) === 1;
  for (const option of byId<HTMLSelectElement>("wanted").options)
    option.hidden = option.disabled = Number(option.value) > (about?.cardsEach ?? 1);
  const setback =
    isClaiming || verdict
      ? ""
      : (state.fates.filter(({ fate }) => fate !== "won").pop()?.text ?? "");
  setText("verdict", verdict?.message ?? (isClaiming ? "Claiming…" : setback));
  byId("verdict").className = verdict?.valid === false || setback ? "bad" : "good";
  if (!hand || !about || !standings) return;
  if (memory.round !== standings.round) turnRound(standings.round);
  if (JSON.stringify(hand) !== drawnHand) byId("cards").replaceChildren(...makeCards(hand, about));
  drawnHand = JSON.stringify(hand);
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
  draw();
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
  const [name, cards] = [
    byId<HTMLInputElement>("name").value,
    Number(byId<HTMLSelectElement>("wanted").value),
  ];
  visit.send({ type: "join", visitor: { name, cards } });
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
byId("bingo").addEventListener("click", () => visit.send({ type: "claim" }));

// A phone that wakes or changes network may hold a connection that has long been dead.
document.addEventListener("visibilitychange", () => visit.send({ type: "woke" }));
for (const change of ["online", "offline"])
  addEventListener(change, () => visit.send({ type: "networkChanged" }));

visit.subscribe(draw);
visit.start();
