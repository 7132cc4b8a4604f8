import type { ReactNode } from "react";
import type { Hint } from "../kit.ts";
import { Frame, Rows } from "./frame.tsx";
import { ARROWS, type Key } from "./keys.ts";
import { cycled, menuRows } from "./menu.ts";
import { commonKeys, pressCommon } from "./pages.tsx";
import type { Screen } from "./screen.ts";
import type { Stage } from "./stage.ts";

/**
 * One row of a form. Each choice stands for some command-line options; the first is the default.
 */
export interface Field<Options> {
  readonly label: string;
  readonly about: string;
  readonly choices: readonly (readonly [name: string, options: Options])[];
}

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["←→", "change"],
  ["enter", "start"],
];

/** Gathers the same options as the command line does, so both start a game by one path. */
export class Form<Options extends object> implements Screen {
  readonly #stage: Stage;
  readonly #title: string;
  readonly #fields: readonly Field<Options>[];
  readonly #start: (options: Options) => Promise<Screen>;
  readonly #chosen: number[];
  #row = 0;

  constructor(
    stage: Stage,
    title: string,
    fields: readonly Field<Options>[],
    start: (options: Options) => Promise<Screen>,
  ) {
    this.#stage = stage;
    this.#title = title;
    this.#fields = fields;
    this.#start = start;
    this.#chosen = fields.map(() => 0);
  }

  async press(key: Key): Promise<void> {
    const [down, across] = ARROWS[key.name] ?? [0, key.name === "space" ? 1 : 0];
    this.#row = cycled(this.#row, down, this.#fields.length);
    this.#chosen[this.#row] = cycled(
      this.#chosen[this.#row],
      across,
      this.#fields[this.#row].choices.length,
    );
    if (key.name !== "enter") return pressCommon(this.#stage, key, KEYS);
    const options = this.#fields.map(({ choices }, row) => choices[this.#chosen[row]][1]);
    this.#stage.swap(await this.#start(Object.assign({}, ...options)));
  }

  draw(): ReactNode {
    const rows = this.#fields.map(({ label, choices }, row) =>
      `${label.padEnd(14)} ‹ ${choices[this.#chosen[row]][0]} ›`.padEnd(44),
    );
    return (
      <Frame
        title={this.#title}
        subtitle="options"
        body={
          <Rows rows={[...menuRows(rows, this.#row), "", `  ${this.#fields[this.#row].about}`]} />
        }
        keys={[...KEYS, ...commonKeys(this.#stage)]}
      />
    );
  }
}
