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
  const mode = modeOf(options);
  if (mode === "screen") return (await import("../ui/terminal/display.tsx")).display(firstScreen);
  const { playInLines } = await import("./line-mode.ts");
  return playInLines(await match(), mode === "json");
}

/** The same for a match that needs nothing asked before it starts. */
export function launchMatch(options: OutputOptions, match: Match): Promise<void> {
  return launch(
    options,
    async () => (await match.definition.screens()).play(match),
    async () => match,
  );
}
