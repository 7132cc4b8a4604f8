import { PassThrough } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { onTestFinished } from "vitest";
import { readKeys } from "../../src/terminal/keys.ts";
import { Stage } from "../../src/terminal/stage.ts";
import { frameSize, View } from "../../src/terminal/view.tsx";
import { KEY } from "./keys.ts";

/**
 * A screen on a stage, drawn by ink-testing-library and worked by the bytes that a terminal sends.
 */
export async function show(open, window = { columns: 80, rows: 24 }) {
  let farewell: readonly string[] | undefined;
  let crash: unknown;
  const stage = new Stage({
    changed() {},
    left: (lines) => (farewell = lines),
    crashed: (error) => (crash = error),
  });
  stage.open(await open(stage));
  const ink = render(null);
  Object.defineProperty(ink.stdout, "columns", { get: () => frameSize(stage, window).columns });
  const input = new PassThrough();
  readKeys(input, (key) => stage.press(key));
  onTestFinished(() => {
    stage.quit();
    ink.unmount();
  });

  async function frame() {
    await stage.run(() => {});
    if (crash) throw crash;
    ink.rerender(<View stage={stage} window={window} />);
    return stripVTControlCharacters(ink.lastFrame());
  }
  await frame();

  return {
    frame,
    styled: () => ink.lastFrame(),
    farewell: () => farewell,
    type(keys: string) {
      if (keys === KEY.escape) stage.press({ name: "escape" });
      else input.emit("data", keys);
      return frame();
    },
  };
}
