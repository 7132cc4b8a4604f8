export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The part of a frame between its heading and its message. */
export interface Body extends Size {
  readonly left: number;
  readonly top: number;
}

/** A frame stays one row short of the window, so these are for 80×24 and 60×20. */
export const USUAL: Size = { columns: 80, rows: 23 };
export const SMALLEST: Size = { columns: 60, rows: 19 };

export function fits(inner: Size, outer: Size): boolean {
  return inner.columns <= outer.columns && inner.rows <= outer.rows;
}

/** It leaves two rows for a message and one for a prompt. A short window gives up blank rows. */
export function bodyOf({ columns, rows }: Size): Body {
  const roomy = rows >= USUAL.rows;
  return { left: 1, top: roomy ? 2 : 1, columns: columns - 2, rows: rows - (roomy ? 6 : 5) };
}
