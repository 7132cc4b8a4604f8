import { Text } from "ink";
import type { ReactNode } from "react";
import { type App, frameOf, leastOf, leavingKeys } from "./app.ts";
import { Surroundings } from "./components/frame.tsx";
import { useSnapshot } from "./frames.ts";
import { fits } from "./size.ts";

/** Draws whichever screen is on top. */
export function Root({ app }: { app: App }): ReactNode {
  const { context } = useSnapshot(app);
  const { stack, window, notice } = context;
  const top = stack.at(-1);
  const surroundings = { size: frameOf(context), notice, leaving: leavingKeys(context) };
  const least = leastOf(context);
  if (!fits(least, surroundings.size)) {
    const needed = `${least.columns}×${least.rows + 1}`;
    return (
      <Text>{`This window is too small: ${window.columns}×${window.rows}. Parlor needs ${needed}.`}</Text>
    );
  }
  return (
    <Surroundings value={surroundings}>
      {top && <top.screen.Component actor={top.actor} />}
    </Surroundings>
  );
}
