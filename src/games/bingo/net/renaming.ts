import { isWinner } from "../../../../machines/bingo/judge.ts";
import { allResults, type Bingo, type View } from "../../../../machines/bingo/view.ts";
import type { Action } from "../../../match/definition.ts";
import type { Guest } from "./roster.ts";

/** A guest's new name, which what they have won takes too. `byHost` is as in the note. */
export function renaming(
  { key, name: from, cards }: Guest,
  name: string,
  view: View,
  byHost?: boolean,
): Action<Bingo>[] {
  const turn = allResults(view).flatMap((result) =>
    cards
      .filter((card) => isWinner(result, card))
      .map(({ id }) => ({ type: "named", round: result.round, id, name }) as const),
  );
  return [
    ...(turn.length > 0 ? [{ turn }] : []),
    { note: { type: "renamed", key, name, from, byHost } },
  ];
}
