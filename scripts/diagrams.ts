import { readFileSync, writeFileSync } from "node:fs";
import type { AnyStateMachine, AnyStateNode } from "xstate";
import { chart as battleship } from "../machines/battleship/chart.ts";
import { chart as bingo } from "../machines/bingo/chart.ts";

export const PAGE = "docs/architecture.md";

function linesOf(state: AnyStateNode): string[] {
  const children = Object.values(state.states);
  const inside = children.flatMap((child) => {
    const nested = linesOf(child).map((line) => `  ${line}`);
    return [
      ...(nested.length > 0 ? [`state ${child.key} {`, ...nested, "}"] : []),
      ...arrowsFrom(child),
    ];
  });
  return children.length > 0 ? [`[*] --> ${state.initial.target[0].key}`, ...inside] : [];
}

/** Transitions between the same two states share an arrow. */
function arrowsFrom(state: AnyStateNode): string[] {
  const labels = new Map<string, string[]>();
  for (const transition of [...[...state.transitions.values()].flat(), ...(state.always ?? [])]) {
    const { eventType, guard, actions, target } = transition;
    const label = [
      eventType,
      guard && `[${guard}]`,
      actions.length > 0 && `/ ${actions.join(", ")}`,
    ];
    const to = (target?.[0] ?? state).key;
    labels.set(to, [...(labels.get(to) ?? []), label.filter(Boolean).join(" ") || "otherwise"]);
  }
  return [...labels].map(([to, texts]) => `${state.key} --> ${to}: ${texts.join("<br>")}`);
}

export function withDiagrams(page: string): string {
  return [bingo, battleship].reduce((text, { id, root }: AnyStateMachine) => {
    const diagram = ["stateDiagram-v2", ...linesOf(root).map((line) => `  ${line}`)].join("\n");
    return text.replace(new RegExp(`(%% ${id}\n)[^\`]*`), `$1${diagram}\n`);
  }, page);
}

if (process.argv[1].endsWith("diagrams.ts")) {
  writeFileSync(PAGE, withDiagrams(readFileSync(PAGE, "utf8")));
}
