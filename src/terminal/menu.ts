import { clamp } from "./screen.ts";
import { paint } from "./theme.ts";

/** A row of a menu. The pointer shows the choice where there is no colour. */
export function menuRow(text: string, selected: boolean): string {
  return selected ? paint(`› ${text} `, "selected") : `  ${text} `;
}

/** The rows of a long menu that keep the selected one in view. */
export function menuRows(
  texts: readonly string[],
  selected: number,
  height = texts.length,
): string[] {
  const first = clamp(selected - (height >> 1), 0, Math.max(0, texts.length - height));
  return texts.slice(first, first + height).map((text, n) => menuRow(text, first + n === selected));
}

/** An index moved by `step`, going round at the ends. */
export function cycled(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}
