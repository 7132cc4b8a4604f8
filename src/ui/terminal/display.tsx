import type { Writable } from "node:stream";
import { render } from "ink";
import { Component, type ReactNode } from "react";
import { toPromise } from "xstate";
import { print } from "../../cli/output.ts";
import { createApp, frameOf, keyQueue } from "../app.ts";
import { settled } from "../frames.ts";
import { Root } from "../root.tsx";
import type { MakeScreen } from "../screen.ts";
import type { Size } from "../size.ts";
import { chooseColours } from "../theme.ts";
import { Canvas } from "./canvas.ts";
import { readKeys } from "./keys.ts";
import { Tty } from "./tty.ts";

/** In `debug` mode Ink writes each frame whole and at once, which is what the canvas takes. */
const INK_OPTIONS = { debug: true, patchConsole: false, isScreenReaderEnabled: false };

const WARM_UP = { forMs: 180, pauseMs: 6 };

/** Ctrl+C lets the keys before it be played, but does not wait longer than this for them. */
const PATIENCE_MS = 100;

/** Shows screens on the terminal, starting with `first`, until the player leaves. */
export async function display(first: MakeScreen): Promise<void> {
  const app = createApp(first, windowSize());
  const ended = toPromise(app.start());
  // The terminal is not touched until there is a screen, so an early error prints as usual.
  await Promise.race([ended, settled(app)]);
  if (app.getSnapshot().status !== "active") return void (await ended);

  const tty = new Tty(() => canvas.repaint());
  const canvas = new Canvas(
    (codes) => {
      tty.useMouse(app.getSnapshot().context.stack.at(-1)?.screen.usesMouse ?? false);
      tty.write(codes);
    },
    () => ({ frame: frameOf(app.getSnapshot().context), window: app.getSnapshot().context.window }),
  );
  const press = keyQueue(app);
  readKeys(process.stdin, (key) => {
    const { x, y } = canvas.origin;
    const done = press({ ...key, at: key.at && { x: key.at.x - x, y: key.at.y - y } });
    if (key.name === "ctrl+z") done.then(tty.suspend);
    if (key.name === "ctrl+l") canvas.repaint();
    if (key.name === "ctrl+c") setTimeout(() => app.send({ type: "end" }), PATIENCE_MS);
  });
  process.stdout.on("resize", () => app.send({ type: "resized", window: windowSize() }));

  chooseColours();
  tty.enter();
  const crashed = new Promise<never>((_, crash) => {
    const tree = (): ReactNode => (
      <Boundary crash={crash}>
        <Root app={app} />
      </Boundary>
    );
    // Ink asks for a terminal's stream, but uses only what the canvas has of one.
    const ink = render(tree(), {
      ...INK_OPTIONS,
      stdout: canvas as Writable as NodeJS.WriteStream,
    });
    warmUp(() => ink.rerender(tree()));
  });
  print(await Promise.race([ended, crashed]).finally(() => tty.leave()));
}

/** V8 runs Ink several times slower until it has seen it used, so use it before a key does. */
function warmUp(draw: () => void): void {
  const timer = setInterval(draw, WARM_UP.pauseMs);
  const stop = (): void => clearInterval(timer);
  setTimeout(stop, WARM_UP.forMs);
  process.stdin.once("data", stop);
}

/** A pseudo-terminal that was never given a size reports 0. */
function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/**
 * Ink would draw an error on the alternate screen, where it is gone as soon as we leave. React
 * lets only a class catch one.
 */
class Boundary extends Component<{ crash(error: unknown): void; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.crash(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
