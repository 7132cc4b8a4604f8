import type { LineDialogue } from "../dialogue/dialogue.ts";
import type { Match } from "../match/definition.ts";
import type { Screen } from "../ui/screen.ts";
import { modeOf, type OutputOptions } from "./output.ts";

/** How to go on, on a screen or in line mode. */
export interface WaysIn {
  screen(): Promise<Screen>;
  lines(): Promise<LineDialogue>;
}

/** A screen may first ask for things, such as a fleet, that line mode does without. */
export function waysInto(
  start: () => Match | Promise<Match>,
  screen = async () => (await start()).screen(),
): WaysIn {
  return { screen, lines: async () => (await import("../match/lines.ts")).inLines(await start()) };
}

/** Goes on in whichever way the terminal and the options call for. */
export async function launch(options: OutputOptions, { screen, lines }: WaysIn): Promise<void> {
  const mode = modeOf(options);
  if (mode === "screen") return (await import("../ui/terminal/display.tsx")).display(screen);
  return (await import("./line-mode.ts")).converse(await lines(), mode === "json");
}

/** The same for a match. */
export function launchMatch(
  options: OutputOptions,
  ...ways: Parameters<typeof waysInto>
): Promise<void> {
  return launch(options, waysInto(...ways));
}
