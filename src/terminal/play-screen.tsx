import type { ReactNode } from "react";
import { COMMON_HELP, makeHints, type Word, wordOf } from "../commands.ts";
import type { Hint, Parts } from "../kit.ts";
import { farewell, narrate } from "../narration.ts";
import type { Reply, Runner } from "../runner.ts";
import { clip } from "../text.ts";
import { type Body, bodyOf, Frame, type Message, type Picture } from "./frame.tsx";
import type { Key } from "./keys.ts";
import { Pages } from "./pages.tsx";
import { Prompt } from "./prompt.ts";
import type { Screen, Size } from "./screen.ts";
import type { Stage } from "./stage.ts";

/** What a screen can do beyond its own game, where there is a save. */
export interface Exits {
  /** A screen that replays the game. */
  replay?(): Promise<Screen>;
  /** A screen for a new game like this one. */
  again?(): Promise<Screen>;
}

interface Question {
  readonly yes: () => void | Promise<void>;
}

/** Of a long reply only the end is shown: two rows of the smallest window. */
const MESSAGE_LENGTH = 104;

const INTENTS: Partial<Record<Word, string>> = {
  new: "start a new game",
  replay: "replay this game",
  help: "show the help",
  quit: "quit",
};

const ANSWER = /^(?:(y|yes)|n|no)$/i;

/** What the screens of all games share: the prompt, the message, questions and the common keys. */
export abstract class PlayScreen<T extends Parts> implements Screen {
  protected readonly stage: Stage;
  protected readonly runner: Runner<T>;
  protected readonly prompt = new Prompt();
  protected message: Message;
  readonly #exits: Exits;
  #question?: Question;

  /** The word before the prompt. */
  protected abstract readonly label: string;
  protected abstract picture(body: Body): Picture;
  /** The game's own keys that work now. */
  protected abstract keys(): Hint[];
  /** All of the game's own keys, for help. */
  protected abstract keyHelp(): Hint[];
  /** A key that neither types nor edits. */
  protected abstract pressOwn(key: Key): void | Promise<void>;
  /** Called after each line that the runner was given. */
  protected abstract answered(reply: Reply<T>): void;

  constructor(stage: Stage, runner: Runner<T>, exits: Exits, greeting: string) {
    this.stage = stage;
    this.runner = runner;
    this.#exits = exits;
    this.message = { text: runner.sitting.notice ?? greeting };
  }

  /** A character only ever types. It is Enter that acts. */
  async press(key: Key): Promise<void> {
    const typing = this.prompt.text !== "" && (key.text !== undefined || this.#edits(key));
    if (typing || this.#begins(key)) return this.#enterAll(this.prompt.press(key));
    if (this.#question || this.runner.pending) {
      if (key.name === "escape") this.#dropQuestion();
    } else if (key.name === "escape" && this.stage.canGoBack) {
      this.guard("Leave", () => this.stage.back());
    } else await this.pressOwn(key);
  }

  quit(): void {
    this.guard("Quit", () => this.stage.quit());
  }

  draw(size: Size): ReactNode {
    const body = bodyOf(size);
    const picture = this.picture(body);
    const foot = [this.#promptRow(body.columns)];
    return (
      <Frame {...picture} message={this.message} foot={foot} keys={this.#keysNow(body.columns)} />
    );
  }

  close(): void {
    this.runner.close();
  }

  farewell(): string[] {
    return farewell(this.runner.kit, this.runner.state);
  }

  /** Acts on a whole line, just as line mode would. */
  protected async enter(line: string): Promise<void> {
    const { kit, state } = this.runner;
    const word = wordOf(line);
    if (word === "quit") return this.quit();
    if (word === "help") return this.#showHelp();
    if (word === "replay" && this.#exits.replay) return this.stage.open(await this.#exits.replay());
    if (word === "new" && line.trim().toLowerCase() !== "new") return this.#offerNewGame();
    if (word === "new" && !kit.grammar.newIsAMove?.(state)) return this.newGame();
    const reply = await this.runner.submit(line);
    const { refused, answer } = reply;
    const sentences = [...narrate(kit, reply), ...(answer.length === 1 ? answer : [])];
    this.message = refused ? { text: refused, style: "bad" } : { text: ending(sentences) };
    if (answer.length > 1) this.#showPages(kit.name.toUpperCase(), answer);
    this.answered(reply);
  }

  protected ask(text: string, yes: Question["yes"]): void {
    this.#question = { yes };
    this.message = { text: `${text} (y/n)`, style: "bold" };
  }

  /** Leaves the game by a key. A screen with an audience asks first. */
  protected guard(_verb: string, leave: () => void): void {
    leave();
  }

  protected async newGame(): Promise<void> {
    if (this.#exits.again) this.stage.swap(await this.#exits.again());
    else await this.enter("new");
  }

  /** What Enter will do with a line. */
  protected intent(line: string): string | undefined {
    const word = wordOf(line);
    return (word && INTENTS[word]) ?? this.runner.preview(line);
  }

  protected isUnderWay(): boolean {
    const { count, position } = this.runner.now;
    return count > 0 && position.value === "awaitingInput";
  }

  #promptRow(columns: number): string {
    const label = this.#question ? "y or n" : (this.runner.pending ?? this.label);
    return this.prompt.row(label, columns);
  }

  #keysNow(columns: number): readonly Hint[] {
    const line = this.prompt.text.trim();
    if (line) {
      const intent = this.#question && ANSWER.test(line) ? "answer" : this.intent(line);
      return [
        ["enter", clip(intent ?? "nothing yet", columns - 20)],
        ["esc", "clear"],
      ];
    }
    if (this.#question || this.runner.pending) return [["esc", "never mind"]];
    return [...this.keys(), ["p", "new"], ["h", "help"], ["q", "quit"]];
  }

  #offerNewGame(): void | Promise<void> {
    if (!this.isUnderWay()) return this.newGame();
    const kept = this.runner.sitting.log ? "This one stays saved." : "Undo brings this one back.";
    return this.ask(`Start a new game? ${kept}`, () => this.newGame());
  }

  #dropQuestion(): void {
    [this.#question, this.runner.pending, this.message] = [undefined, undefined, { text: "" }];
  }

  /** A line that is no answer means no, and is entered as usual. */
  async #answerOrEnter(line: string): Promise<void> {
    const question = this.#question;
    const answer = question && ANSWER.exec(line.trim());
    if (question) this.#dropQuestion();
    if (!answer) await this.enter(line);
    else if (answer[1]) await question.yes();
  }

  #begins({ name, text }: Key): boolean {
    return text !== undefined && name !== "space";
  }

  #edits({ name }: Key): boolean {
    return ["enter", "backspace", "escape", "ctrl+u"].includes(name);
  }

  /** Enters typed or pasted lines. No refusal among them is hidden by the lines after it. */
  async #enterAll(lines: readonly string[]): Promise<void> {
    const refusals: string[] = [];
    for (const [index, line] of lines.entries()) {
      // An earlier line may have put up another screen, or ended this player's turn.
      if (this.stage.top !== this) {
        return this.stage.top?.press({ name: "paste", text: `${lines.slice(index).join("\n")}\n` });
      }
      await this.#answerOrEnter(line);
      if (this.message.style === "bad") refusals.push(this.message.text);
    }
    if (refusals.length > 0) this.message = { text: ending(refusals), style: "bad" };
  }

  #showHelp(): void {
    const { kit, state } = this.runner;
    const replay: Hint[] = this.#exits.replay ? [["v, replay", "replay this game"]] : [];
    const back: Hint[] = this.stage.canGoBack ? [["esc", "go back"]] : [];
    const hints: Hint[] = [
      ["enter", "do what you have typed"],
      ...kit.grammar.help(state),
      ...this.keyHelp(),
      ...replay,
      ...back,
      ...COMMON_HELP,
    ];
    this.#showPages("HELP", makeHints(hints));
  }

  #showPages(title: string, lines: readonly string[]): void {
    this.stage.open(new Pages(this.stage, title, lines, (key) => this.#begins(key)));
  }
}

/** As many of the last sentences as make a message, and at least one. */
function ending(sentences: readonly string[]): string {
  let text = sentences.at(-1) ?? "";
  for (const sentence of sentences.slice(0, -1).reverse()) {
    if (text.length + sentence.length > MESSAGE_LENGTH) return `… ${text}`;
    text = `${sentence} ${text}`;
  }
  return text;
}
