import type { Seat } from "../../../machines/battleship/types.ts";
import type { Hint } from "../../kit.ts";
import { type Picture, Rows } from "../../terminal/frame.tsx";
import type { Key } from "../../terminal/keys.ts";
import { paint } from "../../terminal/theme.ts";

/** An Enter this soon after the last is the same finger, not the next player. */
const DOUBLED_ENTER_MS = 400;

export const READY: Hint = ["space", "ready"];

/** The blank screen between two people at one keyboard. */
export class HandOver {
  readonly #seat: Seat;
  #since = Date.now();

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Whether this key means that the next player has the keyboard. */
  endsWith({ name }: Key): boolean {
    const pause = Date.now() - this.#since;
    this.#since = Date.now();
    return name === "space" || (name === "enter" && pause > DOUBLED_ENTER_MS);
  }

  get picture(): Picture {
    const name = `Player ${this.#seat + 1}`;
    const rows = [
      "",
      "",
      paint(`Hand over to ${name}.`, "bold"),
      "",
      `${name}: press Space when only you can see the screen.`,
    ];
    return {
      title: "BATTLESHIP",
      subtitle: "two players",
      status: `${name}'s turn`,
      body: <Rows rows={rows} />,
    };
  }
}
