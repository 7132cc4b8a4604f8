import { clamp } from "../terminal/screen.ts";
import { paint, paintSpans, type Span } from "../terminal/theme.ts";
import { clip, printable } from "../text.ts";
import { type Happening, makeHappening } from "./recording.ts";

const LABEL_LENGTH = 34;
const GAP = "  ";

function placeOnBar(count: number, last: number, width: number): number {
  return Math.round((count / Math.max(1, last)) * (width - 1));
}

/** A bar for the whole game, with a cross wherever something was undone or noted. */
export function makeTrack(timeline: readonly Happening[], last: number, width: number): string {
  const track: string[] = Array(width).fill("─");
  for (const { kind, count } of timeline) {
    if (kind !== "turn") track[placeOnBar(count, last, width)] = "×";
  }
  return track.join("");
}

export function withPlayhead(track: string, count: number, last: number): string {
  const at = placeOnBar(count, last, track.length);
  return `${track.slice(0, at)}${paint("●", "bold")}${paint(track.slice(at + 1), "dim")}`;
}

/** The entries around one place of the timeline, as many as fit in a row. */
export function makeStrip(timeline: readonly Happening[], place: number, width: number): string {
  const textAt = (index: number): string =>
    clip(printable(makeHappening(timeline[index])), LABEL_LENGTH);
  const spans: Span[] = [[`[${textAt(place)}]`, "selected"]];
  let room = width - spans[0][0].length;
  const open = new Set([-1, 1]);
  for (let distance = 1; open.size > 0; distance++) {
    for (const side of open) {
      const index = place + side * distance;
      const text = index === clamp(index, 0, timeline.length - 1) ? textAt(index) : undefined;
      if (text === undefined || text.length + GAP.length > room) open.delete(side);
      else {
        room -= text.length + GAP.length;
        if (side < 0) spans.unshift([text + GAP]);
        else spans.push([GAP + text, "dim"]);
      }
    }
  }
  return paintSpans(spans);
}
