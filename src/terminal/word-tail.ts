import type { Key } from "./keys.ts";

/** After this long, Enter is a key of its own, not the end of "u, Enter". */
const ENTER_WAIT_MS = 1500;

/** A key such as `u` acts at once, but its typist may go on to finish "undo" and press Enter. */
export class WordTail {
  readonly #rest?: string;
  readonly #began = Date.now();
  #held = "";

  /** With no `rest`, any letters will do. */
  constructor(rest?: string) {
    this.#rest = rest;
  }

  get begun(): boolean {
    return this.#held !== "";
  }

  /** Nothing while the word goes on. Once it ends or turns out to be another, the keys to press. */
  take(key: Key): Key[] | undefined {
    const rest = this.#rest;
    if (rest === undefined ? /^[a-z]$/.test(key.name) : key.name === rest[this.#held.length]) {
      this.#held += key.name;
      return undefined;
    }
    const whole = this.begun && this.#held === (rest ?? this.#held);
    const fresh = !this.begun && Date.now() - this.#began < ENTER_WAIT_MS;
    if (key.name === "enter" && (whole || fresh)) return [];
    // The letters of some other word are text. As keys, they could do anything.
    return whole || !this.begun ? [key] : [{ name: "paste", text: this.#held }, key];
  }
}
