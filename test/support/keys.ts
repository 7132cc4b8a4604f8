/** What a terminal sends for keys that are not characters. */
export const KEY = {
  enter: "\r",
  tab: "\t",
  backspace: "\x7f",
  escape: "\x1b",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
};

export const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

/** A press and release of the left button, at a column and row counted from 0. */
export const click = (x: number, y: number) =>
  `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
