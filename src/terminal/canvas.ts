import { Writable } from "node:stream";
import type { Size } from "./screen.ts";

const CSI = "\x1b[";

/**
 * The stream that Ink draws on. It takes each frame whole, centres it in the window, and sends the
 * terminal only the rows that changed, so nothing flickers and nothing scrolls.
 */
export class Canvas extends Writable {
  /** Ink lays a frame out to this width. */
  columns = 0;
  origin = { x: 0, y: 0 };
  readonly #send: (codes: string) => void;
  #shown?: string[];
  #placing = "";
  #height = 0;

  constructor(send: (codes: string) => void) {
    super({ decodeStrings: false });
    this.#send = send;
  }

  /** Sets where the next frame goes. */
  place(frame: Size, window: Size): void {
    const placing = JSON.stringify([frame, window]);
    if (placing !== this.#placing) this.forget();
    this.#placing = placing;
    [this.columns, this.#height] = [frame.columns, Math.max(1, frame.rows)];
    this.origin = { x: (window.columns - frame.columns) >> 1, y: (window.rows - frame.rows) >> 1 };
  }

  /** The terminal may show anything now, so the next frame is sent in full. */
  forget(): void {
    this.#shown = undefined;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    const rows = frame.split("\n");
    let codes = this.#shown ? "" : `${CSI}2J`;
    for (let row = 0; row < this.#height; row++) {
      const text = rows[row] ?? "";
      if (text === (this.#shown?.[row] ?? "")) continue;
      codes += `${CSI}${this.origin.y + row + 1};${this.origin.x + 1}H${CSI}K${text}`;
    }
    this.#shown = rows;
    // Mode 2026 has the terminal show the change all at once.
    if (codes) this.#send(`${CSI}?2026h${codes}${CSI}?2026l`);
    done();
  }
}
