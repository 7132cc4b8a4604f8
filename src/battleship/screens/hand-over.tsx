import type { Seat } from "../../../machines/battleship/types.ts";
import type { Hint } from "../../kit.ts";
import { type Picture, Rows } from "../../terminal/frame.tsx";
import type { Key } from "../../terminal/keys.ts";
import { paint } from "../../terminal/theme.ts";

export const READY: Hint = ["space", "ready"];

/** The blank screen between two people at one keyboard. */
export class HandOver {
  readonly #seat: Seat;
  #typing = false;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Whether this key means that the next player has the keyboard: the space in "b 7" does not. */
  endsWith({ name, text }: Key): boolean {
    if (name === "space") return !this.#typing;
    this.#typing = text !== undefined;
    return false;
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
