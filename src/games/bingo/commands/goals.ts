/** Changing what is played for: the goal, the stage, the round or the game. */

import type { Goal } from "../../../../machines/bingo/goal.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { Misuse, Problem, Refused } from "../../../lib/errors.ts";
import { capitalised } from "../../../lib/text.ts";
import { cautionOfNew } from "../../../match/commands.ts";
import type { Move } from "../../../match/definition.ts";
import { goalsTitle, goalTitle, parseGoals } from "../goals/names.ts";
import { gameCalled, gameTitle, nextGame } from "../text/programme.ts";

type BingoMove = Move<Bingo>;

export function intentOfNext({ status, goals, stage, rules, deck }: View): string {
  if (status !== "playing") return "go on to the next goal";
  const ends = stage === goals.length - 1 ? `, and end the ${rules.hosted ? "round" : "game"}` : "";
  return `give up ${goalTitle(goals[stage], deck)}${ends}`;
}

export function parseGoalChange(typed: string, view: View): BingoMove {
  const { results, deck } = view;
  const goals = typedGoals(typed, view);
  if (results.some(({ goal }) => goal.name === goals[0].name))
    throw new Refused(
      `${capitalised(goalTitle(goals[0], deck))} has been decided on these calls. Name another goal.`,
    );
  const intent = `play ${results.length > 0 ? "on " : ""}for ${goalsTitle(goals, deck)}`;
  return { intent, event: { type: "goalsChanged", goals } };
}

/** A player's next game is another save, and a host's is the next round of this one. */
export function playAgain(
  view: View,
  typed: { name: string; argument: string; isUnderWay: boolean },
): BingoMove {
  const { name, argument } = typed;
  const caution = argument
    ? undefined
    : cautionOfNew(typed, view.rules.hosted ? "Undo brings this one back." : undefined);
  if (view.rules.hosted) {
    const picksGoals = name !== "new" && !argument && !nextGame(view);
    return {
      ...newRound(argument, view),
      caution,
      onScreen: picksGoals ? { type: "pickGoals", forNewRound: true } : undefined,
    };
  }
  const goals = argument ? typedGoals(argument, view) : view.goals;
  const intent = `start a new game${argument ? ` for ${goalsTitle(goals, view.deck)}` : ""}`;
  return { intent, caution, request: "new", like: { ...view, goals } };
}

/** The next round: for some goals, or else a game of the programme, or else the same again. */
export function newRound(typed: string, view: View): BingoMove {
  const chosen = gameCalled(typed, view);
  const goals = typed && chosen === undefined ? typedGoals(typed, view) : undefined;
  const gameIn = ({ rules, planned }: View): number | undefined =>
    goals || !rules.programme?.at(chosen ?? planned) ? undefined : (chosen ?? planned);
  const planned = view.rules.programme?.[gameIn(view) ?? -1];
  return {
    intent: planned ? `start ${gameTitle(planned)}` : `start round ${view.round + 1}`,
    make({ view: now }) {
      const game = gameIn(now);
      const again = now.goals.map((goal) => ({ ...goal, prize: undefined }));
      return {
        turn: [
          {
            type: "roundBegun",
            goals: goals ?? now.rules.programme?.[game ?? -1]?.goals ?? again,
            game,
          },
        ],
      };
    },
  };
}

/** At the prompt a bad goal refuses the line; it does not end the program. */
function typedGoals(text: string, { deck }: View): Goal[] {
  try {
    return parseGoals(text, deck);
  } catch (error) {
    throw error instanceof Misuse || error instanceof Problem ? new Refused(error.message) : error;
  }
}
