/**
 * A guest's cards, as buttons to daub. They are made once, so that a call never moves the focus.
 */

import { has } from "../../../../machines/bingo/card.ts";
import { type AboutRoom, deckIn, type Hand } from "../net/protocol.ts";
import type { VisitState } from "../net/visit.ts";
import { byId, element } from "./dom.ts";
import type { Memory } from "./memory.ts";

export function makeCards({ cards }: Hand, about: AboutRoom): HTMLElement[] {
  const deck = deckIn(about);
  const noun = deck.nouns.card.replace(/^./, (first) => first.toUpperCase());
  return cards.map(({ id, squares }) => {
    const letters = deck.letters.map((letter, n) =>
      element("b", { class: `c${n}`, "aria-hidden": "true" }, letter),
    );
    const faces = squares.map((value, square) => {
      if (value === 0)
        return deck.hasBlanks
          ? element("i", { class: "blank" })
          : element("span", { class: "free" }, "FREE");
      const name = typeof value === "number" ? deck.call(value) : value;
      const longest = Math.max(...`${value}`.split(/[ -]/).map(({ length }) => length));
      const size = `${value}`.length > 20 ? Math.max(longest, 10) : longest;
      const button = element(
        "button",
        { type: "button", "data-daub": `${id} ${square}`, "aria-label": name },
        `${value}`,
      );
      button.style.setProperty("--letters", `${Math.min(size, 13)}`);
      return button;
    });
    const style = `card kind${about.kind}${deck.numbered ? "" : " words"}`;
    const grid = element("div", { class: style }, ...letters, ...faces);
    const title = `${noun} ${id}`;
    return element("section", { "aria-label": title }, grid, element("h2", {}, title));
  });
}

export function markCards({ cards }: Hand, { calls, standings }: VisitState, memory: Memory): void {
  const called = new Set(calls.map(({ value }) => value));
  const shapes = standings && "shapes" in standings.goal ? standings.goal.shapes : [];
  const isPattern = shapes.length === 1 && standings?.goal.name !== "blackout";
  for (const button of byId("cards").querySelectorAll("button")) {
    const key = button.dataset.daub ?? "";
    const [id, square] = key.split(" ");
    const value = cards.find((card) => card.id === id)?.squares[Number(square)];
    button.setAttribute(
      "aria-pressed",
      String(memory.daubs.includes(key) || (memory.automatic && called.has(value))),
    );
    button.classList.toggle("wanted", isPattern && has(shapes[0], Number(square)));
  }
}
