/** A host's plan for the evening: its games, and the goal and prize of each stage. */
import type { Rules } from "../../../../machines/bingo/events.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { capitalised } from "../../../lib/text.ts";
import { goalsTitle, stakeTitle } from "../goals/names.ts";

export type Programme = NonNullable<Rules["programme"]>;

/** The programme's game that has not been begun yet, if there is one. */
export function nextGame({ rules, planned }: View): Programme[number] | undefined {
  return rules.programme?.at(planned);
}

/** "game 3" for a bare number, and otherwise the game's own name. */
export function gameTitle({ name }: Programme[number]): string {
  return /^\d+$/.test(name) ? `game ${name}` : name;
}

/** What is played for after the goal in play: a later stage, or the programme's next game. */
export function whatIsNext(view: View): string | undefined {
  const [stage, game] = [view.goals.at(view.stage + 1), nextGame(view)];
  if (stage) return stakeTitle(stage, view.deck);
  return game && `${gameTitle(game)}, ${stakeTitle(game.goals[0], view.deck)}`;
}

export function tellProgramme(view: View): string[] {
  const { rules, deck, planned, onProgramme } = view;
  const games = (rules.programme ?? []).map((game, n) => {
    const now = n + 1 === planned && onProgramme ? " Now." : "";
    const when = n === planned ? " Next." : now;
    return `${capitalised(gameTitle(game))}: ${goalsTitle(game.goals, deck)}.${when}`;
  });
  return games.length > 0 ? ["The programme:", ...games] : ["This evening has no programme."];
}

/** The index of the programme's game that some text names, as "2" and "game 2" do. */
export function gameCalled(text: string, { rules }: View): number | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/^game /, "");
  const index = rules.programme?.findIndex(({ name }) => bare(name) === bare(text)) ?? -1;
  return index < 0 ? undefined : index;
}
