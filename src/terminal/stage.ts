import { Misuse, Problem } from "../errors.ts";
import { FAREWELL } from "../narration.ts";
import type { Key } from "./keys.ts";
import type { Screen } from "./screen.ts";

/** What the stage tells whoever shows it. */
export interface Audience {
  changed(): void;
  /** The last screen has closed. */
  left(farewell: readonly string[]): void;
  crashed(error: unknown): void;
}

/** A stack of screens, and the queue through which keys and timers reach the top one in order. */
export class Stage {
  /** A problem to show in place of the screen's own message, until the next key. */
  notice?: string;
  readonly #audience: Audience;
  readonly #screens: Screen[] = [];
  #queue: Promise<void> = Promise.resolve();

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  get canGoBack(): boolean {
    return this.#screens.length > 1;
  }

  open(screen: Screen): void {
    this.top?.pause?.();
    this.#screens.push(screen);
  }

  /** Puts a screen in the place of the top one. */
  swap(screen: Screen): void {
    this.#closeTop();
    this.open(screen);
  }

  back(): void {
    if (this.canGoBack) this.#closeTop();
  }

  quit(): void {
    const farewell = this.#screens.findLast((screen) => screen.farewell)?.farewell?.() ?? [
      FAREWELL,
    ];
    while (this.top) this.#closeTop();
    this.#audience.left(farewell);
  }

  press(key: Key): Promise<void> {
    return this.run(async () => {
      this.notice = undefined;
      if (this.top) await (key.name === "ctrl+c" ? this.quit() : this.top.press(key));
    });
  }

  /** Runs a task once all earlier ones are done, so a slow turn loses no key typed behind it. */
  run(task: () => void | Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(task)
      .catch((error) => {
        if ((error instanceof Problem || error instanceof Misuse) && this.top) {
          this.notice = error.message;
        } else this.#audience.crashed(error);
      })
      .then(() => this.#audience.changed());
    return this.#queue;
  }

  /** Runs a task later. The function returned cancels it, even if it is already in the queue. */
  after(
    milliseconds: number,
    task: () => void | Promise<void>,
    busy?: () => Promise<void> | undefined,
  ): () => void {
    let wanted = true;
    const timer = setTimeout(async () => {
      await busy?.();
      await this.run(() => (wanted ? task() : undefined));
    }, milliseconds);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }

  /** Uses the result of background work when it comes, without holding up any key. */
  when<Value>(work: Promise<Value>, use: (value: Value) => void): void {
    work.then((value) => this.run(() => use(value)), this.#audience.crashed);
  }

  #closeTop(): void {
    const screen = this.#screens.pop();
    screen?.pause?.();
    screen?.close?.();
  }
}
