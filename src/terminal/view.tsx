import { Text } from "ink";
import type { ReactNode } from "react";
import { Surroundings } from "./frame.tsx";
import { fits, type Size, SMALLEST, USUAL, within } from "./screen.ts";
import type { Stage } from "./stage.ts";

/** The size of the top screen's frame in a window. */
export function frameSize(stage: Stage, window: Size): Size {
  const room = { columns: window.columns, rows: window.rows - 1 };
  return within(stage.top?.extent?.(room) ?? USUAL, room);
}

/** Whatever is on top of the stage. */
export function View({ stage, window }: { stage: Stage; window: Size }): ReactNode {
  const size = frameSize(stage, window);
  if (!fits(SMALLEST, size)) {
    const needed = `${SMALLEST.columns}×${SMALLEST.rows + 1}`;
    return (
      <Text>{`This window is too small: ${window.columns}×${window.rows}. Parlor needs ${needed}.`}</Text>
    );
  }
  return (
    <Surroundings value={{ size, notice: stage.notice }}>{stage.top?.draw(size)}</Surroundings>
  );
}
