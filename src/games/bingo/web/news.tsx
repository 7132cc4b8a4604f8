import type { ReactNode } from "react";
import { plural } from "../../../lib/text.ts";
import { Fitted } from "../../../web/fitted.tsx";
import type { Room } from "./table.ts";
import { explainGoal, stakeOf, tellCorrections, tellResults } from "./words.ts";

/** A correction has less room for its calls when there is a winner to tell of too. */
const LONGEST_CALL = { alone: 48, beside: 27 };

/** Who has won and what was corrected, for as long as each is so. With neither, the goal. */
export function RoomNews({ room }: { room: Room }): ReactNode {
  const { standings, deck } = room;
  const { stages, stage, goal, status } = standings;
  const won = tellResults(room).slice(0, 2).join(" ");
  // Only the latest is told here, and briefly, so that it cannot crowd out a winner.
  const [latest = "", ...earlier] = tellCorrections(
    room,
    won ? LONGEST_CALL.beside : LONGEST_CALL.alone,
  );
  const corrected =
    earlier.length > 0 ? `${latest} And ${plural(earlier.length, "earlier change")}.` : latest;
  const stake = stakeOf(stages[stage]);
  const brief = won
    ? `Now: ${stake}.`
    : `${goal.prize ? `${stake}. ` : ""}${explainGoal(goal, deck)}`;
  const aim = status === "playing" && !corrected ? brief : "";
  return (
    <Fitted className="news" role="status" content={[corrected, won, aim].join(" ")}>
      {won && (
        <mark className={stages.some(({ result }) => result?.count) ? "result" : "warning"}>
          {won}
        </mark>
      )}{" "}
      {corrected && <mark className="warning">{corrected}</mark>} {aim}
    </Fitted>
  );
}
