import { MAX_LINE_BYTES } from "../commands.ts";
import { printable } from "../text.ts";
import type { Key } from "./keys.ts";
import { paint } from "./theme.ts";

/** The line being typed. */
export class Prompt {
  text = "";

  /** Edits the line, and returns any lines that the key completed. */
  press({ name, text = "" }: Key): string[] {
    if (name === "backspace") this.text = [...this.text].slice(0, -1).join("");
    if (name === "escape" || name === "ctrl+u") this.text = "";
    const lines = (this.text + (name === "enter" ? "\n" : text)).split(/\r\n|\r|\n/);
    // One character past the limit is kept, so that the line is refused and not cut.
    this.text = `${lines.pop()}`.trimStart().slice(0, MAX_LINE_BYTES + 1);
    return lines.filter((line) => line.trim());
  }

  /** The prompt's row. A long line shows its end. */
  row(label: string, columns: number): string {
    const shown = printable(this.text.slice(label.length + 4 - columns).replaceAll("\t", " "));
    return `${paint(`${label} ›`, "bold")} ${shown}_`;
  }
}
