import { clamp } from "./screen.ts";
import type { Stage } from "./stage.ts";

/** Does something again and again at an adjustable pace. While paused it holds no timer. */
export class Metronome {
  readonly #stage: Stage;
  readonly #paces: readonly number[];
  readonly #tick: () => boolean | Promise<boolean>;
  readonly #busy?: () => Promise<void> | undefined;
  #seconds: number;
  #cancel?: () => void;

  /** `paces` are the seconds to choose from, rising. `tick` returns whether to go on. */
  constructor(
    stage: Stage,
    paces: readonly number[],
    seconds: number,
    tick: () => boolean | Promise<boolean>,
    busy?: () => Promise<void> | undefined,
  ) {
    this.#busy = busy;
    this.#stage = stage;
    this.#paces = paces;
    this.#seconds = seconds;
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#cancel !== undefined;
  }

  get seconds(): number {
    return this.#seconds;
  }

  start(): void {
    this.pause();
    this.#cancel = this.#stage.after(
      this.#seconds * 1000,
      async () => {
        // Paused first, so that a tick that fails does not come again.
        this.pause();
        if (await this.#tick()) this.start();
      },
      this.#busy,
    );
  }

  pause(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  /** ↑ is faster and ↓ slower. Returns whether the key was one of them. */
  adjust(key: string): boolean {
    if (key !== "up" && key !== "down") return false;
    const quicker = this.#paces.filter((pace) => pace < this.#seconds).length;
    const slower = this.#paces.filter((pace) => pace <= this.#seconds).length;
    this.#seconds =
      this.#paces[clamp(key === "up" ? quicker - 1 : slower, 0, this.#paces.length - 1)];
    if (this.running) this.start();
    return true;
  }
}
