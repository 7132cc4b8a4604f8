import fc from "fast-check";
import { expect, test } from "vitest";
import { strikeAll } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import { TELLINGS } from "../../../machines/battleship/rule-set.ts";
import { duelDefinition as definition } from "../../../src/games/battleship/definition.ts";
import { sealFleet } from "../../../src/games/battleship/net/proof.ts";
import { rulesOf } from "../../../src/games/battleship/setup.ts";
import { narrate } from "../../../src/match/narration.ts";
import { recordingOf } from "../../../src/match/recording.ts";
import { newMatch } from "../../../src/match/start.ts";
import { readSave } from "../../../src/storage/format.ts";
import { json, runs } from "../../support/games.ts";

const answer = fc.record({
  result: fc.constantFrom("miss", "hit", "hit", "sunk"),
  ship: fc.nat(2),
});

test("whatever the other side answers, the game can be shown and reviewed, and a lie forfeits it", async () => {
  const cases = fc.tuple(
    fc.constantFrom(...TELLINGS),
    fc.boolean(),
    fc.array(answer, { minLength: 1, maxLength: 12 }),
  );
  await fc.assert(
    fc.asyncProperty(cases, async ([tell, touch, answers]) => {
      const rules = rulesOf({
        invite: true,
        board: { rows: 5, columns: 5 },
        ships: [3, 2, 1],
        tell,
        touch,
        goAgain: true,
      });
      const turns = [[{ type: "satDown", name: "Ana" }, sealFleet(rules, "Ana", 0)]];
      const match = await newMatch(definition, { rules, settings: {}, turns }, { seed: "1" });
      const hear = (event) => match.dispatch(1, () => [{ intent: "", event: { ...event, by: 1 } }]);
      const { secret, ...sealed } = sealFleet({ ...rules, opponent: "inviter" }, "Bo", 0);
      await hear(sealed);
      for (const [cell, { result, ship }] of answers.entries()) {
        if (match.view.shooter === 1)
          await hear({ type: "aimed", cells: [match.view.incoming.length] });
        await match.submit(makeCell(rules, cell));
        for (const name of [undefined, rules.ships[ship].name])
          await hear({ type: "answered", reports: [{ cell, result, ship: name }] });
        for (const line of ["show", "ships", "hits", "hint"])
          narrate(definition, await match.submit(line));
      }
      await match.submit("resign");
      await hear({ type: "revealed", ...secret });
      match.close();

      const { shots } = match.view;
      const truth = strikeAll(
        rules,
        secret.fleet,
        [],
        shots.map(({ cell }) => cell),
      );
      const lied = JSON.stringify(truth) !== JSON.stringify(shots);
      const { steps } = await recordingOf(definition, readSave(match.sitting.store.path));
      await definition.replay.review(steps, false);
      expect(definition.text.overview(match.view).join()).toContain(lied ? "Forfeit" : "Verified");
      if (lied)
        expect(json(match)).toMatchObject({ status: "won", verified: false, score: [1, 0] });
    }),
    runs(60),
  );
});
