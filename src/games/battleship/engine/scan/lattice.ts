import type { Random } from "../../../../lib/random.ts";
import { fraction } from "../fraction.ts";
import type { Chart, Spot } from "../spots.ts";

/**
 * The states of a scan and the steps between them. Each layout is one path from the first state to
 * the last. Every scan reuses these buffers, and touches only as much of them as it needs.
 */
export const MAX_STEPS = 1_000_000;

/** In place of a spot's index, for a step that starts no ship. */
export const NO_SPOT = -1;

/** By state, the ways to reach it. */
export const before = new Float64Array(MAX_STEPS + 1);
/** By state, the ways to finish from it. */
const after = new Float64Array(MAX_STEPS + 1);
/** By state, how many like it it stands for: 1 unless its layer was thinned. */
const standsFor = new Float32Array(MAX_STEPS + 1);

const sources = new Int32Array(MAX_STEPS);
const targets = new Int32Array(MAX_STEPS);
const started = new Int16Array(MAX_STEPS);

export const lattice = { states: 0, steps: 0 };

export function startLattice(): void {
  lattice.states = 0;
  lattice.steps = 0;
  before[newState()] = 1;
}

export function newState(): number {
  before[lattice.states] = 0;
  standsFor[lattice.states] = 1;
  return lattice.states++;
}

export function addStep(source: number, target: number, spot: number, weight: number): void {
  before[target] += before[source] * weight;
  sources[lattice.steps] = source;
  targets[lattice.steps] = target;
  started[lattice.steps++] = spot;
}

/** Lets a state stand for this many like it, or with 0 drops it. */
export function reweigh(state: number, factor: number): void {
  standsFor[state] = factor;
  before[state] *= standsFor[state];
}

/** For each spot, the layouts that use it: the ways to reach its steps times the ways to finish. */
export function shareOut({ spots }: Chart): Float64Array {
  const bySpot = new Float64Array(spots.length);
  after.fill(0, 0, lattice.states);
  after[lattice.states - 1] = 1;
  for (let step = lattice.steps - 1; step >= 0; step--) {
    let ways = after[targets[step]] * standsFor[targets[step]];
    if (ways === 0) continue;
    if (started[step] !== NO_SPOT) {
      ways *= spots[started[step]].weight;
      bySpot[started[step]] += before[sources[step]] * ways;
    }
    after[sources[step]] += ways;
  }
  return bySpot;
}

/**
 * After `shareOut`, how many layouts drawn fairly would say as much as a thinned scan. Its variance
 * comes from the states that stayed by luck, each by the square of its share of the layouts.
 */
export function thinnedWorth(): number {
  const layouts = before[lattice.states - 1];
  let variance = Number.EPSILON;
  for (let state = 0; state < lattice.states; state++) {
    if (standsFor[state] <= 1) continue;
    variance += ((before[state] * after[state]) / layouts) ** 2 * (1 - 1 / standsFor[state]);
  }
  return 1 / variance;
}

/** One path, traced back from the last state. All are equally likely if the weights are even. */
export function drawPath({ spots }: Chart, random: Random): Spot[] {
  const layout: Spot[] = [];
  let step = lattice.steps - 1;
  for (let state = lattice.states - 1; state > 0; state = sources[step]) {
    let rest = (fraction(random) * before[state]) / standsFor[state];
    let chosen = step;
    for (; step >= 0 && rest >= 0; step--) {
      if (targets[step] !== state) continue;
      chosen = step;
      rest -= before[sources[step]];
    }
    step = chosen;
    if (started[step] !== NO_SPOT) layout.push(spots[started[step]]);
  }
  return layout;
}
