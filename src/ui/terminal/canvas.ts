import { Writable } from "node:stream";
import type { Size } from "../size.ts";

const CSI = "\x1b[";

type Placing = () => { readonly frame: Size; readonly window: Size };

/**
 * The stream that Ink draws on. It takes each frame whole, centres it in the window, and sends the
 * terminal only the rows that changed, so nothing flickers and nothing scrolls.
 */
export class Canvas extends Writable {
  readonly #send: (codes: string) => void;
  readonly #placing: Placing;
  #shown = { placing: "", rows: [""] };

  constructor(send: (codes: string) => void, placing: Placing) {
    super({ decodeStrings: false });
    this.#send = send;
    this.#placing = placing;
  }

  /** Ink lays each frame out to this width. */
  get columns(): number {
    return this.#placing().frame.columns;
  }

  get origin(): { x: number; y: number } {
    const { frame, window } = this.#placing();
    return { x: (window.columns - frame.columns) >> 1, y: (window.rows - frame.rows) >> 1 };
  }

  /** Sends the last frame again in full, for when the terminal may show anything. */
  repaint(): void {
    this.#shown.placing = "";
    this.write(this.#shown.rows.join("\n"));
  }

  override _write(text: string, _encoding: string, done: () => void): void {
    const { x, y } = this.origin;
    const placing = JSON.stringify(this.#placing());
    const before = placing === this.#shown.placing ? this.#shown.rows : undefined;
    const rows = text.split("\n");
    let codes = before ? "" : `${CSI}2J`;
    for (let row = 0; row < Math.max(rows.length, before?.length ?? 0); row++) {
      const line = rows[row] ?? "";
      if (line !== (before?.[row] ?? "")) codes += `${CSI}${y + row + 1};${x + 1}H${CSI}K${line}`;
    }
    this.#shown = { placing, rows };
    // Mode 2026 has the terminal show the change all at once.
    if (codes) this.#send(`${CSI}?2026h${codes}${CSI}?2026l`);
    done();
  }
}
