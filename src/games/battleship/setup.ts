import type { Deal, Level, Rules, Settings } from "../../../machines/battleship/events.ts";
import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { Grid } from "../../../machines/battleship/grid.ts";
import type { RuleSet, RuleSetName, Telling } from "../../../machines/battleship/rule-set.ts";
import { RULE_SETS, shipsOf } from "../../../machines/battleship/rule-set.ts";
import type { Side } from "../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../machines/battleship/view.ts";
import type { GameOptions } from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import { randomStream } from "../../lib/random.ts";
import type { Setup } from "../../match/definition.ts";
import type { Origin } from "../../match/start.ts";
import { type NetworkOptions, refuseNetworkOptions } from "../../network/options.ts";
import { someLayoutFits } from "./engine/fits.ts";
import { randomFleet } from "./engine/random-fleet.ts";
import { knownFleets } from "./files/past-fleets.ts";
import { hideFleet } from "./opponent/hiding.ts";
import { listLengths } from "./text/ships.ts";

export interface RuleOptions extends GameOptions {
  readonly rules?: RuleSetName;
  readonly board?: Grid;
  readonly ships?: readonly number[];
  readonly tell?: Telling;
  readonly touch?: boolean;
}

export interface Options extends RuleOptions, NetworkOptions {
  readonly invite?: boolean;
  readonly name?: string;
  readonly names?: readonly string[];
  readonly solo?: boolean;
  readonly twoPlayer?: boolean;
  readonly level?: Level;
  readonly fleet?: string;
  readonly reveal?: boolean;
  readonly salvo?: boolean;
  readonly goAgain?: boolean;
}

/** A named set, as the other options amend it. */
export function ruleSetOf(options: RuleOptions): RuleSet {
  const base = RULE_SETS[options.rules ?? "classic"];
  const { board = base, tell = base.tell, touch = !base.noTouch } = options;
  const ships = options.ships ? shipsOf(options.ships, base.ships) : base.ships;
  const rules = { rows: board.rows, columns: board.columns, ships, noTouch: !touch, tell };
  if ((!options.board && !options.ships) || someLayoutFits(rules, [])) return rules;
  throw new Misuse(
    `Ships of ${listLengths(rules)} squares do not fit on ${board.rows}×${board.columns}${touch ? "" : " without touching"}. Give a larger --board, or fewer --ships.`,
  );
}

export function rulesOf(options: Options): Rules {
  const { solo, twoPlayer, level = "normal", salvo = false } = options;
  const { goAgain = RULE_SETS[options.rules ?? "classic"].goAgain } = options;
  if (!options.invite) refuseNetworkOptions(options, "Add --invite.");
  if (options.names && !twoPlayer)
    throw new Misuse("--names is for two at one keyboard. Add --two-player.");
  const opponent =
    (options.invite && "guest") || (solo && "solo") || (twoPlayer && "two-player") || level;
  return { opponent, salvo, goAgain, ...ruleSetOf(options) };
}

export async function settingsOf(options: Options, rules: RuleSet): Promise<Settings> {
  const { reveal, fleet, twoPlayer, name } = options;
  const names = options.names ?? (twoPlayer && name ? [name] : undefined);
  if (fleet === undefined) return { reveal, names };
  return { reveal, names, fleet: (await import("./files/fleet.ts")).readFleet(fleet, rules) };
}

/** The fleet that a side has unless it is placed by hand. */
export function dealtFleet(rules: Rules, side: Side, seed: string): Fleet {
  const random = randomStream(seed, `fleet ${side}`);
  return (side === 1 && rules.opponent === "hard" ? hideFleet : randomFleet)(rules, random);
}

/** `placed` holds, by side, the fleets that people have placed on screen, or null for one still to come. */
export async function setupOf(
  rules: Rules,
  settings: Settings,
  { seed, seeded }: Origin,
  placed: readonly (Fleet | null | undefined)[] = [],
): Promise<Setup<Battleship>> {
  const chosen = placed[0] ?? settings.fleet;
  const own = rules.opponent === "solo" ? null : (chosen ?? dealtFleet(rules, 0, seed));
  const [, second = dealtFleet(rules, 1, seed)] = placed;
  // A seed gives the same game every time, whatever has been played before.
  const known = rules.opponent === "hard" && !seeded ? await knownFleets(rules) : [];
  const deal: Deal = {
    type: "dealt",
    fleets: [own, second],
    known,
    names: settings.names,
    chosen: chosen ? true : undefined,
  };
  return { rules, settings, aids: settings.reveal ? ["reveal"] : [], turns: [[deal]] };
}
