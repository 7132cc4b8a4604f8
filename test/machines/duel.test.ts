import fc from "fast-check";
import { expect, test } from "vitest";
import { duelling, owed } from "../../machines/battleship/duel/view.ts";
import { shipsOf } from "../../machines/battleship/rule-set.ts";

import { opening, step } from "../../machines/core/game.ts";
import { range } from "../../machines/core/lists.ts";
import { doubtIn, scoreOf, sealFleet } from "../../src/games/battleship/net/proof.ts";
import { runs } from "../support/games.ts";

const RULES = { rows: 5, columns: 5, ships: shipsOf([2, 1], []), noTouch: false, tell: "sinking" };

/** One machine of a duel, whose events wait in `sent` until the test delivers them. */
function machine(rules) {
  const side = { position: opening(duelling, rules), sent: [], take };
  function take(event) {
    const result = step(duelling, side.position, event);
    if (!result.ok) return false;
    side.position = result.value;
    if (event.by === 0) side.sent.push({ ...event, by: 1, secret: undefined });
    return !side.position.hasTag("replying") || take(owed(side.position));
  }
  take({ type: "satDown", name: "name" });
  return side;
}

const MIRRORED = { weAsk: "theyAsk", theyAsk: "weAsk", ours: "theirs", theirs: "ours" };

const deed = fc.oneof(
  { weight: 12, arbitrary: fc.constant("deliver") },
  { weight: 8, arbitrary: fc.constant("aimed") },
  {
    weight: 6,
    arbitrary: fc.constantFrom("askedUndo", "yes", "no", "tookHint", "sealed", "declined"),
  },
  { weight: 1, arbitrary: fc.constant("resigned") },
);

test("however events cross, none is refused on arrival and the two sides agree", () => {
  const deeds = fc.array(fc.tuple(fc.constantFrom(0, 1), deed), { maxLength: 250, size: "max" });
  fc.assert(
    fc.property(deeds, fc.boolean(), fc.boolean(), (done, salvo, goAgain) => {
      const sides = ["guest", "inviter"].map((opponent) =>
        machine({ ...RULES, opponent, salvo, goAgain }),
      );
      const deliver = (from) => {
        const event = sides[from].sent.shift();
        if (event) expect(sides[1 - from].take(event), JSON.stringify(event)).toBe(true);
      };
      for (const [who, what] of [[0, "sealed"], [1, "sealed"], ...done]) {
        const { rules, duel, shots, due, waiting } = duelling.viewFor(sides[who].position);
        const game = waiting ? 0 : duel.earlier.length + 1;
        const events = {
          aimed: { cells: range(due, shots.length) },
          yes: { type: "ruled", granted: true },
          no: { type: "ruled", granted: false },
          sealed: sealFleet(rules, "name", game, [[0, 1], [3 + who]]),
        };
        if (what === "deliver") deliver(who);
        else sides[who].take({ type: what, by: 0, ...events[what] });
      }
      while (sides.some(({ sent }) => sent.length > 0)) for (const from of [0, 1]) deliver(from);

      const [one, other] = sides.map(({ position }) => duelling.viewFor(position));
      expect([one.shots, one.incoming, 1 - one.shooter]).toEqual([
        other.incoming,
        other.shots,
        other.shooter,
      ]);
      const { undo, offer } = other.phase;
      expect([one.phase.undo, one.phase.offer]).toEqual(
        [undo, offer].map((it) => MIRRORED[it] ?? it),
      );
      expect(scoreOf(one)).toEqual(scoreOf(other).reverse());
      if (one.status !== "playing")
        for (const { rules, duel } of [one, other]) expect(doubtIn(duel, rules)).toBeUndefined();
    }),
    runs(400),
  );
});
