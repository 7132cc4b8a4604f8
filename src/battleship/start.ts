import type { Runner } from "../runner.ts";
import { newGame, originOf } from "../saves/start.ts";
import { kit } from "./kit.ts";
import type { Battleship, Settings } from "./parts.ts";
import { makeSetup, type Options, rulesOf } from "./setup.ts";

export async function settingsOf({ reveal, fleet, touch = true }: Options): Promise<Settings> {
  return {
    reveal,
    fleet:
      fleet === undefined ? undefined : (await import("./fleet-file.ts")).readFleet(fleet, !touch),
  };
}

export async function start(options: Options): Promise<Runner<Battleship>> {
  const origin = originOf(options);
  return newGame(
    kit,
    makeSetup(kit, rulesOf(options), await settingsOf(options), origin.seed),
    origin,
  );
}
