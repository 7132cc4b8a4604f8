import { jsonLine, printable } from "../lib/text.ts";

export interface OutputOptions {
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** How a command talks: on a screen, in lines of text, or in lines of JSON. */
export function modeOf({ plain, json }: OutputOptions): "screen" | "plain" | "json" {
  if (json) return "json";
  const canDraw = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  return canDraw && !plain ? "screen" : "plain";
}

/** Lines of plain text. No escape code can get through, whatever they hold. */
export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(...values: readonly unknown[]): void {
  process.stdout.write(values.map((value) => `${jsonLine(value)}\n`).join(""));
}

/** Prints a command's result as JSON or as text, whichever was asked for. */
export function printResult(options: OutputOptions, value: unknown, text: () => string[]): void {
  if (options.json) printJson(value);
  else print(text());
}
