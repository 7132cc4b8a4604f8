import type { Fleet } from "../../machines/battleship/fleet.ts";
import type { Level, Rules, Seat } from "../../machines/battleship/types.ts";
import { Misuse } from "../errors.ts";
import type { SavedKit, Setup } from "../kit.ts";
import type { GameOptions } from "../options.ts";
import { randomStream } from "../random.ts";
import { hideFleet } from "./opponent/hiding.ts";
import type { Battleship, Settings } from "./parts.ts";
import { pastFleets } from "./past-fleets.ts";
import { randomFleet } from "./random-fleet.ts";
import { NOT_COUNTED } from "./words.ts";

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

export function rulesOf({
  solo,
  twoPlayer,
  level = "normal",
  salvo = false,
  goAgain = false,
  touch = true,
}: Options): Rules {
  const opponent = (solo && "solo") || (twoPlayer && "two-player") || level;
  if (opponent === "hard" && !touch) {
    throw new Misuse(`${NOT_COUNTED} Hard needs that count: play normal, or let ships touch.`);
  }
  return { opponent, salvo, goAgain, noTouch: !touch };
}

/** The fleet that a seat has unless it is placed by hand. */
export function dealtFleet({ opponent, noTouch }: Rules, seat: Seat, seed: string): Fleet {
  const random = randomStream(seed, `fleet ${seat}`);
  return seat === 1 && opponent === "hard" ? hideFleet(random) : randomFleet(random, noTouch);
}

/** `placed` holds, by seat, the fleets that people have placed on screen. */
export function makeSetup(
  kit: SavedKit<Battleship>,
  rules: Rules,
  settings: Settings,
  seed: string,
  placed: readonly Fleet[] = [],
): Setup<Battleship> {
  const own =
    rules.opponent === "solo" ? null : (placed[0] ?? settings.fleet ?? dealtFleet(rules, 0, seed));
  const fleets = [own, placed[1] ?? dealtFleet(rules, 1, seed)] as const;
  const known = rules.opponent === "hard" ? pastFleets(kit) : [];
  return {
    rules,
    settings,
    aids: settings.reveal ? ["reveal"] : [],
    turns: [[{ type: "dealt", fleets, known }]],
  };
}
