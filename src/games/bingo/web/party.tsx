/** What makes a call or a win felt. */

import { type ReactNode, useEffect, useRef } from "react";
import { range } from "../../../../machines/core/lists.ts";
import { type Cue, sound, vibrate, wakeSpeaker } from "../../../web/senses.ts";
import type { Table } from "./table.ts";
import { tellCorrections, tellResults } from "./words.ts";

/** What each cue is for, the most pressing first. It is given when its list gains something. */
function happenings(table: Table): [Cue, string[]][] {
  const wins = table.sitters.flatMap(({ visit }) =>
    visit.fates.flatMap(({ fate, text }) => (fate === "won" ? text : [])),
  );
  return [
    ["win", wins],
    ["warning", tellCorrections(table)],
    ["news", tellResults(table)],
    ["call", table.calls.map(({ said }) => `${table.standings.edition} ${said}`)],
  ];
}

export function useCues(table: Table): void {
  const { sound: hasSound, vibration } = table.memory;
  const known = useRef(happenings(table));
  useEffect(() => {
    const now = happenings(table);
    const [cue] =
      now.find(([, all], n) => all.some((each) => !known.current[n][1].includes(each))) ?? [];
    known.current = now;
    if (cue && hasSound) sound(cue);
    if (cue && vibration) vibrate(cue);
  });
  // After a reload the speaker is asleep again, until the next tap.
  useEffect(() => {
    if (hasSound) addEventListener("click", wakeSpeaker);
    return () => removeEventListener("click", wakeSpeaker);
  }, [hasSound]);
}

export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {range(30).map((n) => (
        <i
          key={n}
          className={`c${n % 5}`}
          style={{ left: `${(n * 37) % 100}%`, animationDelay: `${((n * 13) % 10) / 12}s` }}
        />
      ))}
    </div>
  );
}
