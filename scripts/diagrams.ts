import { readFileSync, writeFileSync } from "node:fs";
import type { AnyStateMachine, AnyStateNode } from "xstate";
import { chart as battleship } from "../machines/battleship/chart.ts";
import { duelChart } from "../machines/battleship/duel/chart.ts";
import { chart as bingo } from "../machines/bingo/chart.ts";
import { linkChart } from "../src/games/battleship/net/link-chart.ts";
import { visitChart } from "../src/games/bingo/net/visit-chart.ts";
import { matchChart } from "../src/match/chart.ts";

export const PAGE = "docs/charts.md";

const CHARTS: AnyStateMachine[] = [bingo, battleship, duelChart, matchChart, visitChart, linkChart];

/** A guard or an action by its name. One that is written in place has none. */
function namesOf(part: unknown): string[] {
  if (typeof part === "string") return [part];
  const { guards, type } = Object(part);
  if (guards) return guards.flatMap(namesOf);
  return typeof part === "object" && type ? [type] : [];
}

function linesOf(state: AnyStateNode): string[] {
  const children = Object.values(state.states);
  const inside = children.flatMap((child, n) => [
    ...(state.type === "parallel" && n > 0 ? ["--"] : []),
    ...boxOf(child),
  ]);
  return state.type === "compound" ? [`[*] --> ${state.initial.target[0].key}`, ...inside] : inside;
}

function boxOf(state: AnyStateNode): string[] {
  const nested = linesOf(state).map((line) => `  ${line}`);
  return [
    ...(nested.length > 0 ? [`state ${state.key} {`, ...nested, "}"] : []),
    ...arrowsFrom(state),
  ];
}

/** Transitions between the same two states share an arrow. */
function arrowsFrom(state: AnyStateNode): string[] {
  const labels = new Map<string, string[]>();
  for (const transition of [...[...state.transitions.values()].flat(), ...(state.always ?? [])]) {
    const { eventType, guard, actions, target } = transition;
    const [guards, done] = [namesOf(guard), actions.flatMap(namesOf)];
    const label = [
      eventType.replace(/^xstate\.(\w+).*/, "$1"),
      guards.length > 0 && `[${guards.join(", ")}]`,
      done.length > 0 && `/ ${done.join(", ")}`,
    ];
    const to = (target?.[0] ?? state).key;
    labels.set(to, [...(labels.get(to) ?? []), label.filter(Boolean).join(" ") || "otherwise"]);
  }
  return [...labels].map(([to, texts]) => `${state.key} --> ${to}: ${texts.join("<br>")}`);
}

export function withDiagrams(page: string): string {
  return CHARTS.reduce((text, { id, root }) => {
    const lines = root.transitions.size > 0 ? boxOf(root) : linesOf(root);
    const diagram = ["stateDiagram-v2", ...lines.map((line) => `  ${line}`)].join("\n");
    return text.replace(new RegExp(`(%% ${id}\n)[^\`]*`), `$1${diagram}\n`);
  }, page);
}

if (process.argv[1].endsWith("diagrams.ts")) {
  writeFileSync(PAGE, withDiagrams(readFileSync(PAGE, "utf8")));
}
