import type { Key } from "./keys.ts";

/** After this long, Enter is a key of its own, not the end of "u, Enter". */
const ENTER_WAIT_MS = 1500;

/** A key such as `u` acts at once, but its typist may go on to finish "undo" and press Enter. */
export class WordTail {
  readonly #rest: string;
  readonly #began = Date.now();
  readonly #held: Key[] = [];

  constructor(rest: string) {
    this.#rest = rest;
  }

  get begun(): boolean {
    return this.#held.length > 0;
  }

  /** Nothing while the word goes on. Once it ends or turns out to be another, the keys to press. */
  take(key: Key): Key[] | undefined {
    if (key.name === this.#rest[this.#held.length]) {
      this.#held.push(key);
      return undefined;
    }
    const whole = this.begun && this.#held.length === this.#rest.length;
    const fresh = !this.begun && Date.now() - this.#began < ENTER_WAIT_MS;
    if (key.name === "enter" && (whole || fresh)) return [];
    return whole ? [key] : [...this.#held, key];
  }
}
