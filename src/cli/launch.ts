import type { Match } from "../match/match.ts";
import type { Screen } from "../ui/screen.ts";
import type { OutputOptions } from "./output.ts";
import { modeOf } from "./output.ts";

/** Runs a game on screen or in line mode, whichever the terminal and the options call for. */
export async function launch(
  options: OutputOptions,
  firstScreen: () => Promise<Screen>,
  match: () => Promise<Match>,
): Promise<void> {
  return launchBy(options, {
    screen: firstScreen,
    lines: async (json) => waysInto(await match()).lines(json),
  });
}

/** How to go on, on a screen or in line mode. */
export interface WaysIn {
  screen(): Promise<Screen>;
  lines(json: boolean): Promise<void>;
}

export function waysInto(match: Match): WaysIn {
  return {
    screen: () => match.screen(),
    lines: async (json) => (await import("./line-mode.ts")).playInLines(match, json),
  };
}

export async function launchBy(options: OutputOptions, { screen, lines }: WaysIn): Promise<void> {
  const mode = modeOf(options);
  if (mode !== "screen") return lines(mode === "json");
  return (await import("../ui/terminal/display.tsx")).display(screen);
}

export function launchMatch(options: OutputOptions, match: Match): Promise<void> {
  return launchBy(options, waysInto(match));
}
