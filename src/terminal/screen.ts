import type { ReactNode } from "react";
import type { Key } from "./keys.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/**
 * One screen's behaviour. Its state lives in the object, outside React, because keys that arrive
 * together would each see stale React state. Components only draw what `draw` hands them.
 */
export interface Screen {
  draw(size: Size): ReactNode;
  press(key: Key): void | Promise<void>;
  /** The most of `window` that the screen can put to use; by default `USUAL`. */
  extent?(window: Size): Size;
  readonly usesMouse?: boolean;
  /** The screen is no longer seen, so nothing on it should run by itself. */
  pause?(): void;
  close?(): void;
  /** Quits, or asks first. */
  quit?(): void;
  /** What to print if the program ends with this screen open, on top or beneath. */
  farewell?(): string[];
}

/** A frame stays one row short of the window, so these are for 80×24 and 60×20. */
export const USUAL: Size = { columns: 80, rows: 23 };
export const SMALLEST: Size = { columns: 60, rows: 19 };

export function fits(inner: Size, outer: Size): boolean {
  return inner.columns <= outer.columns && inner.rows <= outer.rows;
}

export function within(size: Size, bound: Size): Size {
  return { columns: Math.min(size.columns, bound.columns), rows: Math.min(size.rows, bound.rows) };
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
