import { type ReactNode, useMemo } from "react";
import { clip, printable } from "../../lib/text.ts";
import { type Happening, makeHappening } from "../../match/recording.ts";
import { useBody } from "./frame.tsx";
import { Rows, type Span } from "./rows.tsx";

const LABEL_LENGTH = 34;
const GAP = "  ";

interface TimelineProps {
  readonly timeline: readonly Happening[];
  /** The place of the entry on show, and the count of turns at the last. */
  readonly place: number;
  readonly last: number;
}

/** A bar for the whole game, over the entries around the one on show. */
export function Timeline({ timeline, place, last }: TimelineProps): ReactNode {
  const width = useBody().columns;
  const track = useMemo(() => makeTrack(timeline, last, width), [timeline, last, width]);
  const at = placeOnBar(timeline[place].count, last, width);
  const bar: Span[] = [[track.slice(0, at)], ["●", "bold"], [track.slice(at + 1), "dim"]];
  return <Rows rows={[bar, makeStrip(timeline, place, width)]} />;
}

function placeOnBar(count: number, last: number, width: number): number {
  return Math.round((count / Math.max(1, last)) * (width - 1));
}

/** It has a cross wherever something was undone or noted. */
function makeTrack(timeline: readonly Happening[], last: number, width: number): string {
  const track: string[] = Array(width).fill("─");
  for (const { kind, count } of timeline) {
    if (kind !== "turn") track[placeOnBar(count, last, width)] = "×";
  }
  return track.join("");
}

function makeStrip(timeline: readonly Happening[], place: number, width: number): Span[] {
  const textAt = (index: number): string =>
    clip(printable(makeHappening(timeline[index])), LABEL_LENGTH);
  const spans: Span[] = [[`[${textAt(place)}]`, "selected"]];
  let room = width - spans[0][0].length;
  const open = new Set([-1, 1]);
  for (let distance = 1; open.size > 0; distance++) {
    for (const side of open) {
      const index = place + side * distance;
      const text = index in timeline ? textAt(index) : undefined;
      if (text === undefined || text.length + GAP.length > room) open.delete(side);
      else {
        room -= text.length + GAP.length;
        if (side < 0) spans.unshift([text + GAP]);
        else spans.push([GAP + text, "dim"]);
      }
    }
  }
  return spans;
}
