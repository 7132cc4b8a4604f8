/** The rows that end every game's table of commands. */

import type { GameTypes } from "../../machines/core/game.ts";
import { HELP, QUIT, question, type Typed } from "../dialogue/commands.ts";
import type { Circumstances, GameCommand, Move } from "./definition.ts";

/** `p` is one slip of a finger, so on a screen it asks before it leaves a game that is under way. */
export function cautionOfNew(
  typed: { name: string; isUnderWay: boolean },
  kept = "This one stays saved.",
): string | undefined {
  return typed.name !== "new" && typed.isUnderWay ? `Start a new game? ${kept}` : undefined;
}

export const NEW = {
  names: ["new", "p", "play"],
  guesses: ["again", "restart"],
  help: ["p, new", "play a new game"],
} as const;

export const UNDO = {
  names: ["undo", "u"],
  guesses: ["back", "oops", "delete", "remove"],
  help: ["u, undo", "take back the last turn, as often as you like"],
} as const;

export function undoMove<T extends GameTypes>({
  earlier,
  lastLabel,
}: Typed & Circumstances<T>): Move<T> {
  return {
    intent: `undo ${earlier.length === 0 ? lastLabel() : ""}`.trim(),
    make: () => ({ undo: true }),
  };
}

export function commonCommands<T extends GameTypes>(): GameCommand<T>[] {
  return [
    { ...UNDO, move: (_, typed) => undoMove(typed) },
    {
      names: ["redo", "r"],
      help: ["r, redo", "bring it back"],
      move: () => ({ intent: "redo", make: () => ({ redo: true }) }),
    },
    {
      ...NEW,
      move: (_, typed) => ({
        intent: "start a new game",
        caution: cautionOfNew(typed),
        request: "new",
      }),
    },
    {
      names: ["replay", "v"],
      aliases: ["review"],
      help: ["v, replay", "replay this game"],
      move: () => ({ intent: "replay this game", request: "replay" }),
    },
    question(
      { names: [], aliases: ["save"] },
      "say where it is saved",
      () => 'Every turn is saved already; "quit" leaves.',
    ),
    HELP,
    QUIT,
  ];
}
