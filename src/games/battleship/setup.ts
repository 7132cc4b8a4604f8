import * as v from "valibot";
import type { Deal, Level, Rules, Settings } from "../../../machines/battleship/events.ts";
import { FleetSchema } from "../../../machines/battleship/events.ts";
import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { Side } from "../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../machines/battleship/view.ts";
import type { GameOptions } from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import { randomStream } from "../../lib/random.ts";
import type { Definition, Setup } from "../../match/definition.ts";
import { summarize } from "../../match/summarize.ts";
import { listings } from "../../storage/summaries.ts";
import { randomFleet } from "./engine/random-fleet.ts";
import { NOT_COUNTED } from "./messages.ts";
import { REMEMBERED_FLEETS } from "./opponent/habits.ts";
import { hideFleet } from "./opponent/hiding.ts";
export interface Options extends GameOptions {
  readonly solo?: boolean;
  readonly twoPlayer?: boolean;
  readonly level?: Level;
  readonly fleet?: string;
  readonly reveal?: boolean;
  readonly salvo?: boolean;
  readonly goAgain?: boolean;
  /** False for `--no-touch`. */
  readonly touch?: boolean;
}

export function rulesOf(options: Options): Rules {
  const {
    solo,
    twoPlayer,
    level = "normal",
    salvo = false,
    goAgain = false,
    touch = true,
  } = options;
  const opponent = (solo && "solo") || (twoPlayer && "two-player") || level;
  if (opponent === "hard" && !touch) {
    throw new Misuse(`${NOT_COUNTED} Hard needs that count: play normal, or let ships touch.`);
  }
  return { opponent, salvo, goAgain, noTouch: !touch };
}

export async function settingsOf({ reveal, fleet, touch = true }: Options): Promise<Settings> {
  if (fleet === undefined) return { reveal };
  return { reveal, fleet: (await import("./fleet-file.ts")).readFleet(fleet, !touch) };
}

/** The fleet that a side has unless it is placed by hand. */
export function dealtFleet({ opponent, noTouch }: Rules, side: Side, seed: string): Fleet {
  const random = randomStream(seed, `fleet ${side}`);
  return side === 1 && opponent === "hard" ? hideFleet(random) : randomFleet(random, noTouch);
}

/** `placed` holds, by side, the fleets that people have placed on screen. */
export async function setupOf(
  definition: Definition<Battleship>,
  rules: Rules,
  settings: Settings,
  seed: string,
  placed: readonly Fleet[] = [],
): Promise<Setup<Battleship>> {
  const own =
    rules.opponent === "solo" ? null : (placed[0] ?? settings.fleet ?? dealtFleet(rules, 0, seed));
  const known = rules.opponent === "hard" ? await pastFleets(definition) : [];
  const deal: Deal = {
    type: "dealt",
    fleets: [own, placed[1] ?? dealtFleet(rules, 1, seed)],
    known,
  };
  return { rules, settings, aids: settings.reveal ? ["reveal"] : [], turns: [[deal]] };
}

/** So that the deal stays quick however many games have been left unfinished. */
const MOST_SAVES_CONSULTED = 200;

/** The player's fleets in their latest finished games against the computer, oldest first. */
async function pastFleets(definition: Definition<Battleship>): Promise<Fleet[]> {
  const fleets: Fleet[] = [];
  let consulted = 0;
  for await (const listing of listings((save) => summarize(definition, save), definition.name)) {
    const fleet = v.safeParse(FleetSchema, "lesson" in listing && listing.lesson);
    if (fleet.success) fleets.unshift(fleet.output);
    if (fleets.length === REMEMBERED_FLEETS || ++consulted === MOST_SAVES_CONSULTED) break;
  }
  return fleets;
}
