import type { Position } from "../../machines/game.ts";
import type { Parts } from "../kit.ts";
import type { Runner } from "../runner.ts";
import type { Picture } from "./frame.tsx";
import type { Screen, Size } from "./screen.ts";
import type { Stage } from "./stage.ts";

/** Everything that the home screen and replay need in order to show a game. */
export interface Faces<T extends Parts> {
  play(stage: Stage, runner: Runner<T>): Screen;
  /** A position for anyone to see. `last` is where the game stands in the end. */
  picture(position: Position<T>, body: Size, last: Position<T>): Picture;
  extent(state: T["state"], window: Size): Size;
}
