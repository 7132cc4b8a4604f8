import { type Cell, cellAt, columnOf, rowOf, SIZE } from "../../../machines/battleship/grid.ts";
import { clamp } from "../../terminal/screen.ts";

/**
 * Aiming by arrows or mouse. Each shot needs a fresh move, so a doubled Enter or click never fires.
 */
export class Aim {
  /** The cells of a salvo so far. */
  picked: Cell[] = [];
  #cell = cellAt(SIZE / 2 - 1, SIZE / 2 - 1);
  #armed = false;

  /** The cell that Enter would fire at. */
  get target(): Cell | undefined {
    return this.#armed ? this.#cell : undefined;
  }

  move([down, across]: readonly [number, number]): void {
    const within = (index: number): number => clamp(index, 0, SIZE - 1);
    this.point(cellAt(within(rowOf(this.#cell) + down), within(columnOf(this.#cell) + across)));
  }

  point(cell: Cell): void {
    [this.#cell, this.#armed] = [cell, true];
  }

  /** Adds the target to the volley, or takes it out again. */
  pick(): void {
    const cell = this.#cell;
    this.picked = this.picked.includes(cell)
      ? this.picked.filter((other) => other !== cell)
      : [...this.picked, cell];
    this.#armed = false;
  }

  /** Starts afresh. The next arrow moves on from `cell`. */
  rest(cell = this.#cell): void {
    [this.#cell, this.#armed, this.picked] = [cell, false, []];
  }
}
