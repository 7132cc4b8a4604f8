import { figure } from "../lib/text.ts";
import type { OutputOptions } from "./output.ts";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Reports on a long job. The bar goes when `done` reaches `total`. */
export type Progress = (done: number, total: number) => void;

/** Shows a line on how far a job has got, in place of the last. */
export type ShowProgress = (text: string) => void;

/** A bar that is shown only once a job proves to be slow, and is replaced by "" at its end. */
export function progressIn(noun: string, show: ShowProgress): Progress {
  let [drawnAt, isDrawn] = [performance.now(), false];
  return (done, total) => {
    if (done === total && isDrawn) show("");
    else if (done < total && performance.now() - drawnAt >= REDRAW_MS) {
      [drawnAt, isDrawn] = [performance.now(), true];
      const bar = "█".repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      show(`${bar} ${figure(done)} of ${figure(total)} ${noun}`);
    }
  };
}

/** The same on standard error, if that is a terminal. */
export function progressBar(noun: string, { plain }: OutputOptions): Progress {
  if (plain || !process.stderr.isTTY) return () => {};
  return progressIn(noun, (bar) => process.stderr.write(CLEAR_LINE + bar));
}
