import { type Report, wasShot } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { type Battleship, shotsBy, type View } from "../../../../machines/battleship/view.ts";
import type { Match, Step } from "../../../match/definition.ts";
import type { PromptRef } from "../../../ui/prompt.ts";
import type { Advice } from "../coach/advice.ts";
import { cellIn } from "../commands/cells.ts";
import { aimingSide, type Volleyed, volleysOf } from "../text/events.ts";

export interface BattleContext {
  readonly match: Match<Battleship>;
  readonly prompt: PromptRef;
  /** Where the arrows move on from. */
  readonly cursor: Cell;
  /** Each shot needs a fresh move, so that a doubled Enter or click never fires. */
  readonly armed: boolean;
  /** The cells of a salvo so far. */
  readonly picked: readonly Cell[];
  readonly last?: Step<Battleship>;
  readonly advice?: Advice;
}

/** The shots so far of the side that this keyboard fires for. */
export function ownShots(view: View): readonly Report[] {
  return shotsBy(aimingSide(view), view);
}

/** The volleys of a turn that has just been played, as opposed to undone or redone. */
export function volleysPlayed({ last }: Pick<BattleContext, "last">): Volleyed[] {
  return last && "turn" in last.entry ? volleysOf(last) : [];
}

/** The open cells in the line so far, if Enter would add them to the picks of a salvo. */
export function typedPicks({ match, prompt, picked }: BattleContext): Cell[] | undefined {
  const { view } = match;
  const { rules, due } = view;
  const words = prompt
    .getSnapshot()
    .context.text.trim()
    .split(/[ ,;]+/);
  const cells = words.map((word) => cellIn(rules, word)).filter((cell) => cell !== undefined);
  const allOpen =
    cells.length === words.length && !cells.some((cell) => wasShot(ownShots(view), cell));
  const adds = view.mayFire && allOpen && cells.length < due;
  const picks = [...new Set([...picked, ...cells])];
  return adds && picks.length <= due ? picks : undefined;
}
