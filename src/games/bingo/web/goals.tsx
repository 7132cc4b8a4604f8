/** What is played for, in words and in pictures. */

import type { ReactNode } from "react";
import { has, type Squares } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, waysOf } from "../../../../machines/bingo/goal.ts";
import { range } from "../../../../machines/core/lists.ts";
import type { Room } from "./table.ts";
import { explainGoal, stakeOf } from "./words.ts";

const MOST_EXAMPLES = 4;

export function Pattern({ way, deck: { width, height } }: { way: Squares; deck: Deck }): ReactNode {
  return (
    <svg className="pattern" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {range(width * height).map((square) => (
        <rect
          key={square}
          className={has(way, square) ? "on" : ""}
          x={(square % width) + 0.08}
          y={Math.floor(square / width) + 0.08}
          width={0.84}
          height={0.84}
          rx={0.2}
        />
      ))}
    </svg>
  );
}

/** A few of the ways to meet a goal, taken from all along their list so that they differ. */
export function Examples({ goal, deck }: { goal: Goal; deck: Deck }): ReactNode {
  const ways = waysOf(goal, deck);
  const count = Math.min(ways.length, MOST_EXAMPLES);
  const shown = range(count).map(
    (n) => ways[Math.round((n * (ways.length - 1)) / Math.max(1, count - 1))],
  );
  return (
    <div className="examples">
      {shown.map((way) => (
        <Pattern key={way} way={way} deck={deck} />
      ))}
    </div>
  );
}

export function Stages({ room: { standings, deck } }: { room: Room }): ReactNode {
  const { stages, stage: inPlay, next } = standings;
  const when = (index: number): string => (index === inPlay ? "Now" : "Then");
  return (
    <>
      {range(stages.length).map((index) => {
        const { goal, result } = stages[index];
        return (
          <section key={index} className="stage">
            <h3>{`${result || stages.length === 1 ? "" : `${when(index)}: `}${stakeOf(stages[index])}`}</h3>
            {result && <p>{result.text}</p>}
            {index >= inPlay && <p>{explainGoal(goal, deck)}</p>}
            {index >= inPlay && <Examples goal={goal} deck={deck} />}
          </section>
        );
      })}
      {stages.length > 1 && <p>Keep your marks: each goal is played on the same calls.</p>}
      {next && inPlay === stages.length - 1 && <p>{`Next: ${next}.`}</p>}
    </>
  );
}
