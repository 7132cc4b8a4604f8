import type { Deal, Level, Rules, Settings } from "../../../machines/battleship/events.ts";
import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { Grid } from "../../../machines/battleship/grid.ts";
import type { RuleSet, RuleSetName, Telling } from "../../../machines/battleship/rule-set.ts";
import { MAX_SHIPS, RULE_SETS, shipsOf } from "../../../machines/battleship/rule-set.ts";
import type { Side } from "../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../machines/battleship/view.ts";
import type { GameOptions } from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import { randomStream } from "../../lib/random.ts";
import { listed } from "../../lib/text.ts";
import type { Setup } from "../../match/definition.ts";
import type { NetworkOptions } from "../../network/options.ts";
import { refuseNetworkOptions } from "../../network/options.ts";
import { someLayoutFits } from "./engine/fits.ts";
import { randomFleet } from "./engine/random-fleet.ts";
import { hideFleet } from "./opponent/hiding.ts";
import { knownFleets } from "./past-fleets.ts";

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
  const fleet = listed(
    ships.map(({ length }) => length),
    "and",
    MAX_SHIPS,
  );
  throw new Misuse(
    `Ships of ${fleet} squares do not fit on ${board.rows}×${board.columns}${touch ? "" : " without touching"}. Give a larger --board, or fewer --ships.`,
  );
}

export function rulesOf(options: Options): Rules {
  const { solo, twoPlayer, level = "normal", salvo = false } = options;
  const { goAgain = RULE_SETS[options.rules ?? "classic"].goAgain } = options;
  if (!options.invite) refuseNetworkOptions(options, "Add --invite.");
  const opponent =
    (options.invite && "guest") || (solo && "solo") || (twoPlayer && "two-player") || level;
  return { opponent, salvo, goAgain, ...ruleSetOf(options) };
}

export async function settingsOf({ reveal, fleet }: Options, rules: RuleSet): Promise<Settings> {
  if (fleet === undefined) return { reveal };
  return { reveal, fleet: (await import("./fleet-file.ts")).readFleet(fleet, rules) };
}

/** The fleet that a side has unless it is placed by hand. */
export function dealtFleet(rules: Rules, side: Side, seed: string): Fleet {
  const random = randomStream(seed, `fleet ${side}`);
  return (side === 1 && rules.opponent === "hard" ? hideFleet : randomFleet)(rules, random);
}

/** `placed` holds, by side, the fleets that people have placed on screen. */
export async function setupOf(
  rules: Rules,
  settings: Settings,
  seed: string,
  placed: readonly Fleet[] = [],
): Promise<Setup<Battleship>> {
  const own =
    rules.opponent === "solo" ? null : (placed[0] ?? settings.fleet ?? dealtFleet(rules, 0, seed));
  const known = rules.opponent === "hard" ? await knownFleets(rules) : [];
  const deal: Deal = {
    type: "dealt",
    fleets: [own, placed[1] ?? dealtFleet(rules, 1, seed)],
    known,
  };
  return { rules, settings, aids: settings.reveal ? ["reveal"] : [], turns: [[deal]] };
}
