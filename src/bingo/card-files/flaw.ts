import { MAX_CARDS } from "../../../machines/bingo/card.ts";
import { figure } from "../../text.ts";

/** Why a card file is refused. The message is the cause alone: `read.ts` adds the place. */
export class Flaw extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

export const TOO_MANY_CARDS = `there are over ${figure(MAX_CARDS)} cards, the limit for a card file`;
