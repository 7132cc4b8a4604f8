/**
 * A chart's specification: situations, and exactly which moves each allows. It is run against the
 * chart, and then against every copy of the chart that lacks one transition or one guard.
 */

import { describe, expect, test } from "vitest";
import { and, createMachine } from "xstate";
import { opening, step } from "../../machines/core/game.ts";

interface Situation {
  /** Moves by name, between spaces. */
  after: string;
  allows?: string;
  shows?: object;
  rules?: object;
  /** A part of the view that the last move must leave as the very same object. */
  keeps?(view): object;
}

const namesIn = (text: string) => text.split(/\s+/).filter(Boolean);

/** `moves` make an event by name from the view. Each situation tries those in `tried`. */
export function specify(
  game,
  { rules, seat, moves, tried = Object.keys(moves) },
  situations: Record<string, Situation>,
) {
  function check(chart, { after, allows, shows = {}, keeps, ...situation }: Situation) {
    const variant = { ...game, chart };
    const viewOf = (position) => game.viewFor(position, seat, {});
    const take = (position, name) => step(variant, position, moves[name](viewOf(position)));
    const past = [];
    const position = namesIn(after).reduce(
      (before, name) => {
        past.push(before);
        const result = take(before, name);
        if (!result.ok) throw new Error(`${name} is refused, in: ${after}`);
        return result.value;
      },
      opening(variant, { ...rules, ...situation.rules }),
    );
    expect(viewOf(position)).toMatchObject(shows);
    if (keeps) expect(keeps(viewOf(position))).toBe(keeps(viewOf(past.at(-1))));
    if (allows !== undefined)
      expect(tried.filter((name) => take(position, name).ok).sort()).toEqual(
        namesIn(allows).sort(),
      );
  }

  function isNoticed(config) {
    const chart = createMachine(
      { ...config, options: { maxIterations: 100 } },
      game.chart.implementations,
    );
    try {
      for (const situation of Object.values(situations)) check(chart, situation);
      return false;
    } catch {
      return true;
    }
  }

  describe(`the chart of ${game.chart.id}`, () => {
    test.each(Object.entries(situations))("%s", (_, situation) => check(game.chart, situation));

    test("has no transition or guard that could go unnoticed", () => {
      expect(isNoticed(game.chart.config)).toBe(false);
      const all = [...mutantsOf(game.chart.config, game.chart.id)];
      expect(all.length).toBeGreaterThan(5);
      expect(all.flatMap(([name, config]) => (isNoticed(config) ? [] : name))).toEqual([]);
    });
  });
}

function* mutantsOf(state, path: string) {
  for (const [type, transitions] of Object.entries(state.on ?? {})) {
    for (const [name, fewer] of weakened(transitions))
      yield [`${path} ${type}${name}`, { ...state, on: { ...state.on, [type]: fewer } }];
  }
  for (const [name, always] of weakened(state.always ?? []))
    yield [`${path} always${name}`, { ...state, always }];
  for (const [key, child] of Object.entries(state.states ?? {})) {
    for (const [name, mutant] of mutantsOf(child, `${path}.${key}`))
      yield [name, { ...state, states: { ...state.states, [key]: mutant } }];
  }
}

function* weakened(transitions) {
  const all = [transitions].flat();
  for (const [index, transition] of all.entries()) {
    yield [` #${index}`, all.toSpliced(index, 1)];
    const guards = transition.guard?.guards ?? [transition.guard ?? []].flat();
    for (const [n, guard] of guards.entries()) {
      yield [
        ` #${index} [${guard}]`,
        all.with(index, { ...transition, guard: and(guards.toSpliced(n, 1)) }),
      ];
    }
  }
}
