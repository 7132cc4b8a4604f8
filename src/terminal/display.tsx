import { type Instance, render } from "ink";
import { Component, type ReactNode } from "react";
import { Canvas } from "./canvas.ts";
import { type Key, readKeys } from "./keys.ts";
import { print } from "./output.ts";
import type { Screen, Size } from "./screen.ts";
import { type Audience, Stage } from "./stage.ts";
import { Tty } from "./tty.ts";
import { frameSize, View } from "./view.tsx";

const WARM_UP = { frames: 8, pauseMs: 5 };

/** In `debug` mode Ink writes each frame whole and at once, which is what the canvas takes. */
const INK_OPTIONS = { debug: true, patchConsole: false, isScreenReaderEnabled: false };

/** Makes the first screen of a sitting. */
export type Opener = (stage: Stage) => Screen | Promise<Screen>;

/** Shows screens on the terminal, starting with `first`, until the player leaves. */
export function display(first: Opener): Promise<void> {
  return new Promise((resolve, reject) => new Display(resolve, reject).start(first));
}

/** Joins a stage to the terminal: keys in, and Ink's frames out. */
class Display implements Audience {
  readonly #ended: () => void;
  readonly #failed: (error: unknown) => void;
  readonly #tty = new Tty(() => this.#redrawAll());
  readonly #canvas = new Canvas((codes) => this.#tty.write(codes));
  readonly #stage: Stage = new Stage(this);
  #ink?: Instance;
  #drawIsDue = false;
  #warming?: NodeJS.Timeout;

  constructor(ended: () => void, failed: (error: unknown) => void) {
    this.#ended = ended;
    this.#failed = failed;
  }

  /** The terminal is not touched until there is a screen, so an early error prints as usual. */
  start(first: Opener): void {
    this.#stage.run(async () => {
      this.#stage.open(await first(this.#stage));
      this.#tty.enter();
      this.#draw();
      readKeys(process.stdin, (key) => this.#press(key));
      process.stdout.on("resize", () => this.#redrawAll());
      this.#warmUp(WARM_UP.frames);
    });
  }

  /** Keys that arrive together are all handled first, and then drawn once. */
  changed(): void {
    if (!this.#drawIsDue) setImmediate(() => this.#draw());
    this.#drawIsDue = true;
  }

  left(farewell: readonly string[]): void {
    this.#tty.leave();
    print(farewell);
    this.#ended();
  }

  readonly crashed = (error: unknown): void => {
    this.#tty.leave();
    this.#failed(error);
  };

  #press(key: Key): void {
    clearTimeout(this.#warming);
    const { x, y } = this.#canvas.origin;
    if (key.name === "ctrl+z") this.#stage.run(() => this.#tty.suspend());
    else if (key.name === "ctrl+l") this.#redrawAll();
    else this.#stage.press({ ...key, at: key.at && { x: key.at.x - x, y: key.at.y - y } });
  }

  #draw(): void {
    const stage = this.#stage;
    this.#drawIsDue = false;
    if (!stage.top) return;
    const window = windowSize();
    this.#canvas.place(frameSize(stage, window), window);
    this.#tty.useMouse(stage.top.usesMouse ?? false);
    const tree = (
      <Boundary crashed={this.crashed}>
        <View stage={stage} window={window} />
      </Boundary>
    );
    if (this.#ink) this.#ink.rerender(tree);
    else this.#ink = render(tree, { ...INK_OPTIONS, stdout: this.#canvas as never });
  }

  #redrawAll(): void {
    this.#canvas.forget();
    this.#draw();
  }

  /** V8 runs Ink several times slower until it has seen it used, so use it before a key does. */
  #warmUp(framesLeft: number): void {
    this.#warming = setTimeout(() => {
      this.#draw();
      if (framesLeft > 1) this.#warmUp(framesLeft - 1);
    }, WARM_UP.pauseMs);
  }
}

/** A pseudo-terminal that was never given a size reports 0. */
function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** Ink would draw an error on the alternate screen, where it is gone as soon as we leave. */
class Boundary extends Component<{ crashed(error: unknown): void; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.crashed(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
