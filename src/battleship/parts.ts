import type { Fleet } from "../../machines/battleship/fleet.ts";
import type { Cell } from "../../machines/battleship/grid.ts";
import type { BattleshipTypes } from "../../machines/battleship/types.ts";

export type Move =
  | { readonly type: "fire"; readonly cells: readonly Cell[] }
  /** `aim` is `s` with no cell. */
  | { readonly type: "aim" | "hint" | "show" };

/** These last for one sitting. A resumed game has neither, so it shows no hidden fleet. */
export interface Settings {
  readonly reveal?: boolean;
  /** The fleet from `--fleet`, for each new game. */
  readonly fleet?: Fleet;
}

export interface Battleship extends BattleshipTypes {
  readonly move: Move;
  readonly settings: Settings;
}
