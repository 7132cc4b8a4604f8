import type { ReactNode } from "react";
import { makeHints } from "../commands.ts";
import type { Hint } from "../kit.ts";
import { fold, printable } from "../text.ts";
import { bodyOf, Frame, Rows } from "./frame.tsx";
import type { Key } from "./keys.ts";
import { clamp, type Screen, type Size, USUAL } from "./screen.ts";
import type { Stage } from "./stage.ts";

const WIDEST = 120;

export const YES_OR_NO: readonly Hint[] = [
  ["y", "yes"],
  ["n", "no"],
];

/** The keys that end every line of keys outside a game. */
export function commonKeys(stage: Stage): Hint[] {
  return [...(stage.canGoBack ? [["esc", "back"] as const] : []), ["q", "quit"]];
}

/** Does what Esc, `q` and help do on any screen outside a game. */
export async function pressCommon(stage: Stage, key: Key, help: readonly Hint[]): Promise<void> {
  const { name } = key;
  if (name === "escape") stage.back();
  if (name !== "q" && name !== "h" && name !== "?") return;
  if (name !== "q") {
    return stage.open(new Pages(stage, "HELP", makeHints([...help, ...commonKeys(stage)])));
  }
  // A game beneath may want to ask first.
  while (stage.canGoBack && !stage.top?.quit) stage.back();
  if (stage.top?.quit) stage.top.quit();
  else stage.quit();
}

/** How far a key moves through a list that shows `page` rows at a time. */
export function scrollStep({ name }: Key, page: number): number {
  const far = Number.MAX_SAFE_INTEGER;
  const steps = new Map(
    Object.entries({ up: -1, down: 1, pageup: -page, pagedown: page, home: -far, end: far }),
  );
  return steps.get(name) ?? 0;
}

/** Text to read and put away: help, statistics, a log. Any key that does not scroll closes it. */
export class Pages implements Screen {
  readonly #stage: Stage;
  readonly #title: string;
  readonly #lines: readonly string[];
  readonly #passes: (key: Key) => boolean;
  readonly #width: number;
  #first = 0;
  #page = 1;
  /** The lines as they were last folded to fit. */
  #folded = { columns: 0, rows: [] as string[] };

  /**
   * A closing key that `passes` goes on to the screen beneath, so that typing ahead loses nothing.
   */
  constructor(
    stage: Stage,
    title: string,
    lines: readonly string[],
    passes = (_: Key): boolean => false,
  ) {
    this.#stage = stage;
    this.#title = title;
    this.#lines = lines.map(printable);
    this.#passes = passes;
    this.#width = lines.reduce((width, { length }) => Math.max(width, length + 2), USUAL.columns);
  }

  extent(): Size {
    return {
      columns: Math.min(this.#width, WIDEST),
      rows: Math.max(USUAL.rows, this.#lines.length + 4),
    };
  }

  async press(key: Key): Promise<void> {
    const step = scrollStep(key, this.#page);
    this.#first = clamp(this.#first + step, 0, Math.max(0, this.#folded.rows.length - this.#page));
    if (step !== 0) return;

    this.#stage.back();
    if (key.name === "q" || this.#passes(key)) await this.#stage.top?.press(key);
  }

  draw(size: Size): ReactNode {
    const { columns, top } = bodyOf(size);
    if (columns !== this.#folded.columns) {
      this.#folded = { columns, rows: this.#lines.flatMap((line) => fold(line, columns, "  ")) };
    }
    const { rows } = this.#folded;
    this.#page = size.rows - top - 2;
    const shown = rows.slice(this.#first, this.#first + this.#page);
    const scrolls = shown.length < rows.length;
    return (
      <Frame
        title={this.#title}
        status={scrolls ? `${this.#first + 1}–${this.#first + shown.length} of ${rows.length}` : ""}
        body={<Rows rows={shown} />}
        keys={[...(scrolls ? [["↑↓", "scroll"] as const] : []), ...commonKeys(this.#stage)]}
      />
    );
  }
}
