import { MAX_LINE_BYTES } from "../dialogue/commands.ts";

/**
 * The lines of a stream. One that passes the limit is given out at once, cut just past it, and the
 * rest of it is dropped as it comes: `node:readline` would gather it all in memory first.
 */
export async function* inputLines(input: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  let dropping = false;
  let afterReturn = false;
  for await (const chunk of input) {
    const text: string = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of text.split(/\r\n|\r|\n/).entries()) {
      if (index > 0) {
        if (!dropping) yield line;
        [line, dropping] = ["", false];
      }
      if (dropping) continue;
      line += piece;
      dropping = line.length > MAX_LINE_BYTES;
      if (dropping) yield line.slice(0, MAX_LINE_BYTES + 1);
    }
  }
  if (line && !dropping) yield line;
}
