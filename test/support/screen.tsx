import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { expect, onTestFinished, vi } from "vitest";
import { createApp, frameOf, keyQueue } from "../../src/ui/app.ts";
import { settled } from "../../src/ui/frames.ts";
import { Root } from "../../src/ui/root.tsx";
import { readKeys } from "../../src/ui/terminal/keys.ts";
import { chooseColours } from "../../src/ui/theme.ts";
import { KEY } from "./keys.ts";

/**
 * A screen in the app, drawn by ink-testing-library and worked by the bytes that a terminal sends.
 */
export async function show(first, window = { columns: 80, rows: 24 }) {
  const app = createApp(first, window);
  app.subscribe({ error() {} });
  await settled(app.start());
  const ink = render(null);
  Object.defineProperty(ink.stdout, "columns", {
    get: () => frameOf(app.getSnapshot().context).columns,
  });
  chooseColours();
  ink.rerender(<Root app={app} />);
  const input = new PassThrough();
  const press = keyQueue(app);
  let pressed = Promise.resolve();
  readKeys(input, (key) => (pressed = press(key)));
  onTestFinished(() => {
    app.stop();
    ink.unmount();
  });

  async function frame() {
    await pressed;
    await nextTurn();
    await nextTurn();
    const { status, error } = app.getSnapshot();
    if (status === "error") throw error;
    return stripVTControlCharacters(ink.lastFrame());
  }
  await frame();

  return {
    frame,
    styled: () => ink.lastFrame(),
    resize(size) {
      app.send({ type: "resized", window: size });
      return frame();
    },
    farewell: () => app.getSnapshot().output,
    /** Waits for work on the second thread to show. */
    until: (wanted) => vi.waitFor(async () => expect(await frame()).toMatch(wanted), 20_000),
    type(keys: string) {
      if (keys === KEY.escape) pressed = press({ name: "escape" });
      else input.emit("data", keys);
      return frame();
    },
  };
}

/** Only the timers of actors are faked, so that frames still come. */
export function useFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}
