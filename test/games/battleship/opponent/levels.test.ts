import { expect, test } from "vitest";
import { LEVELS } from "../../../../machines/battleship/events.ts";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { range } from "../../../../machines/core/lists.ts";
import { deduce } from "../../../../src/games/battleship/engine/deduction.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { aim, playOut } from "../../../../src/games/battleship/opponent/levels.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { smallRules } from "../engine/positions.ts";

test.each(LEVELS)(
  "%s sinks a fleet under any rules, with the shots due and none twice",
  (level) => {
    const random = randomStream("levels", "rules");
    for (const game of range(30)) {
      const rules = smallRules(random);
      const known = range(game % 3).map(() => randomFleet(rules, random));
      const salvo = game % 2 === 0 ? 1 : 3;
      playOut(rules, randomFleet(rules, random), (reports) => {
        const due = Math.min(salvo, rules.rows * rules.columns - reports.length);
        const cells = aim({ level, seed: `${game}`, rules, reports, known, due });
        expect(cells).toHaveLength(due);
        expect(new Set(cells.filter((cell) => !wasShot(reports, cell))).size).toBe(due);
        if (level !== "easy") expect(deduce(rules, reports).ruledOut).not.toContain(cells[0]);
        return cells;
      });
    }
  },
);
