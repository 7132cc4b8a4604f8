import type { ReactNode } from "react";
import { Fitted } from "../../../web/fitted.tsx";
import type { Room } from "./table.ts";
import { explainGoal, stakeOf, tellCorrections, tellResults } from "./words.ts";

/** Who has won and what was corrected, for as long as each is so. With neither, the goal. */
export function RoomNews({ room }: { room: Room }): ReactNode {
  const { standings, deck } = room;
  const { stages, stage, goal, status } = standings;
  const [results, corrections] = [tellResults(room).slice(0, 2), tellCorrections(room)];
  const more = corrections.length > 2 ? ` And ${corrections.length - 2} more.` : "";
  const [won, corrected] = [results.join(" "), corrections.slice(0, 2).join(" ") + more];
  const isQuiet = status === "playing" && !(won && corrected);
  const brief =
    won || corrected
      ? `Now: ${stakeOf(stages[stage])}.`
      : `${goal.prize ? `${stakeOf(stages[stage])}. ` : ""}${explainGoal(goal, deck)}`;
  const aim = isQuiet && !corrected ? brief : "";
  return (
    <Fitted className="news" role="status" content={[corrected, won, aim].join(" ")}>
      {corrected && <mark className="warning">{corrected}</mark>}{" "}
      {won && <mark className="result">{won}</mark>} {aim}
    </Fitted>
  );
}
