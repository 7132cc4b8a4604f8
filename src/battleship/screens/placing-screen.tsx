import { Box } from "ink";
import type { ReactNode } from "react";
import {
  clash,
  type Fleet,
  fleetFault,
  isDown,
  placement,
  SHIPS,
} from "../../../machines/battleship/fleet.ts";
import { cellAt, columnOf, rowOf, SIZE } from "../../../machines/battleship/grid.ts";
import type { Rules, Seat } from "../../../machines/battleship/types.ts";
import type { Hint } from "../../kit.ts";
import { randomStream } from "../../random.ts";
import { bodyOf, Frame, Rows } from "../../terminal/frame.tsx";
import { ARROWS, type Key } from "../../terminal/keys.ts";
import { cycled, menuRows } from "../../terminal/menu.ts";
import { commonKeys, pressCommon } from "../../terminal/pages.tsx";
import { clamp, type Screen, type Size } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import type { Span } from "../../terminal/theme.ts";
import { capitalised } from "../../text.ts";
import { randomFleet } from "../random-fleet.ts";
import { dealtFleet } from "../setup.ts";
import { explainFleetFault, seatName } from "../words.ts";
import { Board, boardsExtent, cellSizeFor, squaresOf } from "./board.tsx";
import { HandOver, READY } from "./hand-over.tsx";

const KEYS: Hint[] = [
  ["enter", "start"],
  ["space", "shuffle"],
  ["←↑↓→", "move"],
  ["t", "turn"],
  ["n", "next ship"],
];

export interface Placing {
  readonly rules: Rules;
  readonly seat: Seat;
  readonly seed: string;
}

/** Starts from a random fleet, so that Enter alone is enough. */
export class PlacingScreen implements Screen {
  readonly #stage: Stage;
  readonly #placing: Placing;
  readonly #done: (fleet: Fleet) => Promise<void>;
  #fleet: Fleet;
  #ship = 0;
  #shuffles = 0;
  #handOver?: HandOver;

  constructor(stage: Stage, placing: Placing, done: (fleet: Fleet) => Promise<void>) {
    const { rules, seat, seed } = placing;
    this.#stage = stage;
    this.#placing = placing;
    this.#done = done;
    this.#fleet = dealtFleet(rules, seat, seed);
    if (rules.opponent === "two-player") this.#handOver = new HandOver(seat);
  }

  extent(window: Size): Size {
    return boardsExtent(window);
  }

  async press(key: Key): Promise<void> {
    if (this.#handOver?.endsWith(key)) this.#handOver = undefined;
    else if (!this.#handOver) await this.#edit(key);
    await pressCommon(this.#stage, key, [...KEYS, ["a b c s d", "choose a ship by its letter"]]);
  }

  draw(size: Size): ReactNode {
    const common = commonKeys(this.#stage);
    if (this.#handOver) return <Frame {...this.#handOver.picture} keys={[READY, ...common]} />;
    const { rules, seat } = this.#placing;
    const fault = fleetFault(this.#fleet, rules.noTouch);
    const names = SHIPS.map(
      ({ letter, name, length }) =>
        `${letter} ${capitalised(name).padEnd(11)}${"■".repeat(length).padEnd(5)}`,
    );
    return (
      <Frame
        title="BATTLESHIP"
        subtitle="place your fleet"
        status={rules.opponent === "two-player" ? seatName(rules, seat) : ""}
        body={
          <Box columnGap={2}>
            <Board title="Your fleet" squares={this.#squares()} cell={cellSizeFor(bodyOf(size))} />
            <Rows rows={["", "", ...menuRows(names, this.#ship)]} />
          </Box>
        }
        message={
          fault
            ? { text: `${capitalised(explainFleetFault(fault))}.`, style: "bad" }
            : { text: "Press Enter to start with this fleet." }
        }
        keys={[...KEYS, ["h", "help"], ["q", "quit"]]}
      />
    );
  }

  async #edit({ name }: Key): Promise<void> {
    const { rules, seat, seed } = this.#placing;
    const lettered = SHIPS.findIndex(({ letter }) => letter.toLowerCase() === name);
    if (lettered >= 0) this.#ship = lettered;
    if (name === "n" || name === "tab") this.#ship = cycled(this.#ship, 1, SHIPS.length);
    if (name === "space") {
      this.#fleet = randomFleet(
        randomStream(seed, `shuffle ${seat} ${this.#shuffles++}`),
        rules.noTouch,
      );
    }
    if (name === "t" || ARROWS[name]) this.#move(ARROWS[name] ?? [0, 0], name === "t");
    if (name === "enter" && !fleetFault(this.#fleet, rules.noTouch)) await this.#done(this.#fleet);
  }

  /** A ship may pass over another on its way, but it never leaves the board. */
  #move([rows, columns]: readonly [number, number], turn: boolean): void {
    const ship = this.#fleet[this.#ship];
    const down = isDown(ship) !== turn;
    const row = clamp(rowOf(ship[0]) + rows, 0, SIZE - (down ? ship.length : 1));
    const column = clamp(columnOf(ship[0]) + columns, 0, SIZE - (down ? 1 : ship.length));
    this.#fleet = this.#fleet.with(
      this.#ship,
      placement(cellAt(row, column), ship.length, down) ?? ship,
    );
  }

  /** The chosen ship stands in brackets, and any square that clashes shows "!". */
  #squares(): Span[] {
    const fleet = this.#fleet;
    return squaresOf([], fleet).map((square, cell): Span => {
      const clashes = fleet.some(
        (ship) =>
          ship.includes(cell) &&
          fleet.some(
            (other) => other !== ship && clash([cell], other, this.#placing.rules.noTouch),
          ),
      );
      const chosen = fleet[this.#ship].includes(cell);
      if (clashes) return [chosen ? "[!]" : "!", "hot"];
      return chosen ? [`[${SHIPS[this.#ship].letter}]`, "selected"] : square;
    });
  }
}
