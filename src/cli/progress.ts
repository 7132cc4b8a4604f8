import { figure } from "../lib/text.ts";
import type { OutputOptions } from "./output.ts";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Reports on a long job. The bar goes when `done` reaches `total`. */
export type Progress = (done: number, total: number) => void;

/** A bar on standard error, shown only on a terminal and only once a job proves to be slow. */
export function progressBar(noun: string, options: OutputOptions): Progress {
  if (options.plain || !process.stderr.isTTY) return () => {};
  let [drawnAt, isDrawn] = [performance.now(), false];
  return (done, total) => {
    if (done === total) process.stderr.write(isDrawn ? CLEAR_LINE : "");
    else if (performance.now() - drawnAt >= REDRAW_MS) {
      [drawnAt, isDrawn] = [performance.now(), true];
      const bar = "█".repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      process.stderr.write(`${CLEAR_LINE}${bar} ${figure(done)} of ${figure(total)} ${noun}`);
    }
  };
}
