import { Text } from "ink";
import type { ReactNode } from "react";
import type { State } from "../../../machines/bingo/types.ts";
import type { Position } from "../../../machines/game.ts";
import { paint } from "../../terminal/theme.ts";
import { goalTitle } from "../goals/titles.ts";
import type { Bingo } from "../parts.ts";
import { announcement } from "../results.ts";

/** "two lines to win (goal 2 of 3)". */
export function goalHeading({ goals, stage, rules }: State): string {
  const which = goals.length > 1 ? ` (goal ${stage + 1} of ${goals.length})` : "";
  return `${goalTitle(goals[stage], rules.balls)} to win${which}`;
}

/** The news once a goal is decided, and until then some quiet line. */
export function ShowMessage({
  position,
  quiet,
}: {
  position: Position<Bingo>;
  quiet: () => string;
}): ReactNode {
  const { value, context } = position;
  const text =
    value === "awaitingInput"
      ? quiet()
      : paint(` ${announcement(context)} `, value === "won" ? "winning" : "selected");
  return <Text wrap="truncate">{text || " "}</Text>;
}
