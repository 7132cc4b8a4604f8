/**
 * Every style, as its SGR parameters. One that sets a background sets the ink too, and no other has
 * white or yellow ink, so that they suit light and dark terminals. Colour never carries meaning
 * alone: without it there are no escape codes at all, and the glyphs say the same.
 */
const STYLES = {
  plain: "",
  bold: "1",
  dim: "2",
  selected: "7",
  latest: "1;4",
  good: "1;32",
  bad: "1;31",
  marked: "30;43",
  winning: "30;42",
  water: "36",
  warm: "30;46",
  hot: "97;41",
} as const;

export type Style = keyof typeof STYLES;

/** A run of text in one style. */
export type Span = readonly [text: string, style?: Style];

export function paint(text: string, style: Style = "plain"): string {
  return style === "plain" || !text || process.env.NO_COLOR
    ? text
    : `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}

/** Neighbours of one style share their escape codes: Ink's work on a frame grows with each byte. */
export function paintSpans(spans: readonly Span[]): string {
  let painted = "";
  let run = "";
  for (const [index, [text, style]] of spans.entries()) {
    run += text;
    if (index < spans.length - 1 && spans[index + 1][1] === style) continue;
    painted += paint(run, style);
    run = "";
  }
  return painted;
}

/** `text` in the middle of `width` columns, leaning right as numbers do. */
export function centred(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}
