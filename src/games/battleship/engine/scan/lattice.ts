import type { Random } from "../../../../lib/random.ts";
import type { Puzzle, Spot } from "../spots.ts";

/**
 * The states of a scan and the steps between them. Each layout is one path from the first state to
 * the last. Every scan reuses these buffers, and touches only as much of them as it needs.
 */
export const MAX_STEPS = 1_000_000;

/** In place of a spot's index, for a step that starts no ship. */
export const NO_SPOT = -1;

/** By state, the ways to reach it. */
export const waysTo = new Float64Array(MAX_STEPS + 1);
/** By state, the ways to finish from it. */
const waysFrom = new Float64Array(MAX_STEPS + 1);
/** By state, how many like it it stands for: 1 unless its layer was thinned. */
const standsFor = new Float32Array(MAX_STEPS + 1);

const sources = new Int32Array(MAX_STEPS);
const targets = new Int32Array(MAX_STEPS);
const started = new Int16Array(MAX_STEPS);

export const lattice = { states: 0, steps: 0 };

export function startLattice(): void {
  lattice.states = 0;
  lattice.steps = 0;
  waysTo[newState()] = 1;
}

export function newState(): number {
  waysTo[lattice.states] = 0;
  standsFor[lattice.states] = 1;
  return lattice.states++;
}

export function addStep(source: number, target: number, spot: number, weight: number): void {
  waysTo[target] += waysTo[source] * weight;
  sources[lattice.steps] = source;
  targets[lattice.steps] = target;
  started[lattice.steps++] = spot;
}

/** Lets a state stand for this many like it, or with 0 drops it. */
export function reweigh(state: number, factor: number): void {
  standsFor[state] = factor;
  waysTo[state] *= standsFor[state];
}

/** For each spot, the layouts that use it: the ways to reach its steps times the ways to finish. */
export function layoutsBySpot({ spots }: Puzzle): Float64Array {
  const bySpot = new Float64Array(spots.length);
  waysFrom.fill(0, 0, lattice.states);
  waysFrom[lattice.states - 1] = 1;
  for (let step = lattice.steps - 1; step >= 0; step--) {
    let ways = waysFrom[targets[step]] * standsFor[targets[step]];
    if (ways === 0) continue;
    if (started[step] !== NO_SPOT) {
      ways *= spots[started[step]].weight;
      bySpot[started[step]] += waysTo[sources[step]] * ways;
    }
    waysFrom[sources[step]] += ways;
  }
  return bySpot;
}

/**
 * After `layoutsBySpot`, how many layouts drawn fairly would say as much as a thinned scan. Its
 * variance comes from the states that stayed by luck, each by the square of its share of layouts.
 */
export function thinnedSampleSize(): number {
  const layouts = waysTo[lattice.states - 1];
  let variance = Number.EPSILON;
  for (let state = 0; state < lattice.states; state++) {
    if (standsFor[state] <= 1) continue;
    variance += ((waysTo[state] * waysFrom[state]) / layouts) ** 2 * (1 - 1 / standsFor[state]);
  }
  return 1 / variance;
}

/** One path, traced back from the last state. All are equally likely if the weights are even. */
export function drawPath({ spots }: Puzzle, random: Random): Spot[] {
  const layout: Spot[] = [];
  let step = lattice.steps - 1;
  for (let state = lattice.states - 1; state > 0; state = sources[step]) {
    let rest = (fraction(random) * waysTo[state]) / standsFor[state];
    let chosen = step;
    for (; step >= 0 && rest >= 0; step--) {
      if (targets[step] !== state) continue;
      chosen = step;
      rest -= waysTo[sources[step]];
    }
    step = chosen;
    if (started[step] !== NO_SPOT) layout.push(spots[started[step]]);
  }
  return layout;
}

/** From 0 up to but not including 1. */
export function fraction(random: Random): number {
  return (random(2 ** 26) + random(2 ** 26) / 2 ** 26) / 2 ** 26;
}
