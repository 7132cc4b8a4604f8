import type { Goal } from "../../../../machines/bingo/goal.ts";
import { Misuse } from "../../../lib/errors.ts";
import { drawn, type Freedom, shapesOf } from "./shapes.ts";

/** Drawings, of which any one wins, between bars; then the ways in which they may move. */
const PATTERNS: Record<string, [drawings: string, ...Freedom[]]> = {
  "four-corners": ["X...X ..... ..... ..... X...X"],
  "inside-corners": ["..... .X.X. ..... .X.X. ....."],
  x: ["X...X .X.X. ..X.. .X.X. X...X"],
  "small-x": ["..... .X.X. ..X.. .X.X. ....."],
  plus: ["..X.. ..X.. XXXXX ..X.. ..X.."],
  diamond: ["..X.. .X.X. X...X .X.X. ..X.."],
  "small-diamond": ["..... ..X.. .X.X. ..X.. ....."],
  "postage-stamp": ["...XX ...XX ..... ..... .....", "turns"],
  "double-stamp": ["XX.XX XX.XX ..... ..... ..... | XX... XX... ..... ...XX ...XX", "turns"],
  "six-pack": ["XXX.. XXX.. ..... ..... .....", "turns", "anywhere"],
  hardway: ["XXXXX ..... ..... ..... ..... | ..... XXXXX ..... ..... .....", "turns"],
  "block-of-eight": ["XXXX. XXXX. ..... ..... .....", "turns", "anywhere"],
  "block-of-nine": ["XXX.. XXX.. XXX.. ..... .....", "anywhere"],
  "large-frame": ["XXXXX X...X X...X X...X XXXXX"],
  "small-frame": ["..... .XXX. .X.X. .XXX. ....."],
  kite: ["...XX ...XX ..X.. .X... X....", "turns"],
  arrow: ["..XXX ...XX ..X.X .X... X....", "turns"],
  airplane: ["...X. X..X. XXXXX X..X. ...X.", "turns"],
  pyramid: ["..... ..... ..X.. .XXX. XXXXX", "turns"],
  hourglass: ["XXXXX .XXX. ..X.. .XXX. XXXXX"],
  "bow-tie": ["..... XX.XX XXXXX XX.XX .....", "turns"],
  checkerboard: ["X.X.X .X.X. X.X.X .X.X. X.X.X"],
  railroad: [".X.X. .X.X. .X.X. .X.X. .X.X.", "turns"],
  "top-and-bottom": ["XXXXX ..... ..... ..... XXXXX"],
  "layer-cake": ["XXXXX ..... XXXXX ..... XXXXX"],
  heart: [".X.X. XXXXX XXXXX .XXX. ..X.."],
  flag: ["XXXXX XXXXX XXXXX X.... X....", "mirrors"],
  "letter-c": ["XXXXX X.... X.... X.... XXXXX"],
  "letter-e": ["XXXXX X.... XXXXX X.... XXXXX"],
  "letter-h": ["X...X X...X XXXXX X...X X...X"],
  "letter-l": ["X.... X.... X.... X.... XXXXX"],
  "letter-n": ["X...X XX..X X.X.X X..XX X...X"],
  "letter-t": ["XXXXX ..X.. ..X.. ..X.. ..X.."],
  "letter-u": ["X...X X...X X...X X...X XXXXX"],
  "letter-y": ["X...X .X.X. ..X.. ..X.. ..X.."],
  "letter-z": ["XXXXX ...X. ..X.. .X... XXXXX"],
  "crazy-kite": ["...XX ...XX ..X.. .X... X....", "turns"],
  "crazy-l": ["X.... X.... X.... X.... XXXXX", "turns"],
  "crazy-t": ["XXXXX ..X.. ..X.. ..X.. ..X..", "turns"],
  "crazy-z": ["XXXXX ...X. ..X.. .X... XXXXX", "turns", "mirrors"],
};

/** The patterns that keep their look on a smaller card. They move as they do on a large one. */
const SMALLER: Record<number, Partial<Record<string, string>>> = {
  3: {
    "four-corners": "X.X ... X.X",
    x: "X.X .X. X.X",
    plus: ".X. XXX .X.",
    diamond: ".X. X.X .X.",
    "postage-stamp": ".XX .XX ...",
    "six-pack": "XXX XXX ...",
    hardway: "XXX ... ...",
    "large-frame": "XXX X.X XXX",
    "top-and-bottom": "XXX ... XXX",
    "letter-h": "X.X XXX X.X",
    "letter-l": "X.. X.. XXX",
    "letter-t": "XXX .X. .X.",
    "letter-u": "X.X X.X XXX",
  },
  4: {
    "four-corners": "X..X .... .... X..X",
    x: "X..X .XX. .XX. X..X",
    "postage-stamp": "..XX ..XX .... ....",
    "six-pack": "XXX. XXX. .... ....",
    "large-frame": "XXXX X..X X..X XXXX",
    "top-and-bottom": "XXXX .... .... XXXX",
    "letter-l": "X... X... X... XXXX",
    "letter-u": "X..X X..X X..X XXXX",
    "letter-z": "XXXX ..X. .X.. XXXX",
  },
};

const OTHER_NAMES = new Map(
  Object.entries({
    corners: "four-corners",
    "4-corners": "four-corners",
    "letter-x": "x",
    "6-pack": "six-pack",
    sixpack: "six-pack",
    "hard-way": "hardway",
    cross: "plus",
    stamp: "postage-stamp",
    frame: "large-frame",
    "picture-frame": "large-frame",
    "outside-frame": "large-frame",
    "inside-frame": "small-frame",
  }),
);

/** The patterns that fit a card of this side. */
export function patternNames(side: number): string[] {
  return Object.keys(SMALLER[side] ?? PATTERNS);
}

/** The pattern of this name. A letter alone will do for a letter pattern. */
export function patternNamed(given: string, side: number): Goal | undefined {
  const name = [given, OTHER_NAMES.get(given), `letter-${given}`].find(
    (n) => n && Object.hasOwn(PATTERNS, n),
  );
  if (!name) return undefined;
  const [large, ...freedoms] = PATTERNS[name];
  const drawings = side in SMALLER ? SMALLER[side][name] : large;
  if (drawings) return { name, shapes: shapesOf(drawings.split("|").map(drawn), freedoms, side) };
  throw new Misuse(
    `The pattern ${name} does not fit a ${side}×${side} card. These do: ${patternNames(side).join(", ")}.`,
  );
}
