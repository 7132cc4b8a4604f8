/** Why a card file is refused. The message is the cause alone: `read.ts` adds the place. */
export class Flaw extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}
