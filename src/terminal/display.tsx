import { setFlagsFromString } from "node:v8";
import { type Instance, render } from "ink";
import { Component, type ReactNode } from "react";
import { Canvas } from "./canvas.ts";
import { type Key, readKeys } from "./keys.ts";
import { print } from "./output.ts";
import type { Screen, Size } from "./screen.ts";
import { Stage } from "./stage.ts";
import { Tty } from "./tty.ts";
import { frameSize, View } from "./view.tsx";

const WARM_UP = { frames: 8, pauseMs: 5 };

/** Makes the first screen of a sitting. */
export type Opener = (stage: Stage) => Screen | Promise<Screen>;

/** Shows screens on the terminal, starting with `first`, until the player leaves. */
export function display(first: Opener): Promise<void> {
  // Each frame leaves megabytes of garbage. Left alone, V8 lets its heap grow fourfold between sweeps.
  setFlagsFromString("--heap-growing-percent=30");
  return new Promise((resolve, reject) => {
    const tty = new Tty(redrawAll);
    const canvas = new Canvas((codes) => tty.write(codes));
    let ink: Instance | undefined;
    let drawIsDue = false;
    let warming: NodeJS.Timeout | undefined;

    const stage = new Stage({
      // Keys that arrive together are all handled first, and then drawn once.
      changed: () => {
        if (!drawIsDue) setImmediate(draw);
        drawIsDue = true;
      },
      left: (farewell) => {
        tty.leave();
        print(farewell);
      },
      ended: resolve,
      crashed,
    });

    function crashed(error: unknown): void {
      tty.leave();
      reject(error);
    }

    function draw(): void {
      drawIsDue = false;
      if (!stage.top) return;
      const window = windowSize();
      canvas.place(frameSize(stage, window), window);
      tty.useMouse(stage.top.usesMouse ?? false);
      const tree = (
        <Boundary crashed={crashed}>
          <View stage={stage} window={window} />
        </Boundary>
      );
      // In `debug` mode Ink writes each frame whole and at once, which is what the canvas takes.
      if (ink) ink.rerender(tree);
      else
        ink = render(tree, {
          stdout: canvas as never,
          debug: true,
          patchConsole: false,
          isScreenReaderEnabled: false,
        });
    }

    function redrawAll(): void {
      canvas.forget();
      draw();
    }

    /** V8 runs Ink's code several times slower until it has seen it used, so use it before a key does. */
    function warmUp(framesLeft: number): void {
      warming = setTimeout(() => {
        draw();
        if (framesLeft > 1) warmUp(framesLeft - 1);
      }, WARM_UP.pauseMs);
    }

    function onKey(key: Key): void {
      clearTimeout(warming);
      if (key.name === "ctrl+z") stage.run(() => tty.suspend());
      else if (key.name === "ctrl+l") redrawAll();
      else
        stage.press({
          ...key,
          at: key.at && { x: key.at.x - canvas.origin.x, y: key.at.y - canvas.origin.y },
        });
    }

    stage.run(async () => {
      stage.open(await first(stage));
      tty.enter();
      draw();
      readKeys(process.stdin, onKey);
      process.stdout.on("resize", redrawAll);
      warmUp(WARM_UP.frames);
    });
  });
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
