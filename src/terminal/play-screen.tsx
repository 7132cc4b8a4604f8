import type { ReactNode } from "react";
import { COMMON_HELP, makeHints, restOfWord, wordOf } from "../commands.ts";
import type { Hint, Parts } from "../kit.ts";
import { farewell, narrate } from "../narration.ts";
import type { Reply, Runner } from "../runner.ts";
import { type Body, bodyOf, Frame, type Message, type Picture } from "./frame.tsx";
import type { Key } from "./keys.ts";
import { Pages, YES_OR_NO } from "./pages.tsx";
import { EDITING_KEYS, Prompt } from "./prompt.ts";
import type { Screen, Size } from "./screen.ts";
import type { Stage } from "./stage.ts";
import { paint } from "./theme.ts";

/** What a screen can do beyond its own game, where there is a save. */
export interface Exits {
  /** A screen that replays the game. */
  replay?(): Promise<Screen>;
  /** A screen for a new game like this one. */
  again?(): Promise<Screen>;
}

interface Question {
  readonly text: string;
  readonly yes: () => void | Promise<void>;
}

/** Of a long reply only the end is shown: two rows of the smallest window. */
const MESSAGE_LENGTH = 104;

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
  /** The characters that can begin a typed line. */
  protected abstract readonly starts: RegExp;
  protected abstract picture(body: Body): Picture;
  /** The game's own keys that work now. */
  protected abstract keys(): Hint[];
  /** All of the game's own keys, for help. */
  protected abstract keyHelp(): Hint[];
  /** A key on an empty prompt that is no common command and begins no line. */
  protected abstract pressOwn(key: Key): void | Promise<void>;
  /** Called after each line that the runner was given. */
  protected abstract answered(reply: Reply<T>): void;

  constructor(stage: Stage, runner: Runner<T>, exits: Exits, greeting: string) {
    this.stage = stage;
    this.runner = runner;
    this.#exits = exits;
    this.message = { text: runner.sitting.notice ?? greeting };
  }

  async press(key: Key): Promise<void> {
    if (this.#question && (await this.#answer(this.#question, key))) return;
    const typing = this.prompt.text !== "" && (key.text !== undefined || this.#edits(key));
    if (typing || this.#begins(key)) return this.#enterAll(this.prompt.press(key));
    if (key.name === "escape" && this.stage.canGoBack) {
      return this.guard("Leave", () => this.stage.back());
    }
    if (key.name === "v" && this.#exits.replay) return this.stage.open(await this.#exits.replay());
    if (this.prompt.text || !wordOf(key.name)) return this.pressOwn(key);
    this.stage.expect(restOfWord(key.name));
    if (key.name === "p") return this.#offerNewGame();
    if (key.name === "q") return this.guard("Quit", () => this.stage.quit());
    return this.enter(key.name);
  }

  draw(size: Size): ReactNode {
    const body = bodyOf(size);
    const picture = this.picture(body);
    const foot = [this.#promptRow(body.columns)];
    return <Frame {...picture} message={this.message} foot={foot} keys={this.#keysNow()} />;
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
    if (word === "quit") return this.stage.quit();
    if (word === "help") return this.#showHelp();
    if (word === "new" && !kit.grammar.newIsAMove?.(state)) return this.newGame();
    const reply = await this.runner.submit(line);
    const { refused, answer } = reply;
    const sentences = [...narrate(kit, reply), ...(answer.length === 1 ? answer : [])];
    this.message = refused ? { text: refused, style: "bad" } : { text: ending(sentences) };
    if (answer.length > 1) this.#showPages(kit.name.toUpperCase(), answer);
    this.answered(reply);
  }

  protected ask(text: string, yes: Question["yes"]): void {
    this.#question = { text, yes };
  }

  /** Leaves the game by a key. A screen with an audience asks first. */
  protected guard(_verb: string, leave: () => void): void {
    leave();
  }

  protected async newGame(): Promise<void> {
    if (this.#exits.again) this.stage.swap(await this.#exits.again());
    else await this.enter("new");
  }

  /** Whether the prompt is open. */
  protected get takesLines(): boolean {
    return true;
  }

  protected isUnderWay(): boolean {
    const { count, position } = this.runner.now;
    return count > 0 && position.value === "awaitingInput";
  }

  #promptRow(columns: number): string {
    if (this.#question) return paint(`${this.#question.text} (y/n)`, "bold");
    return this.takesLines ? this.prompt.row(this.label, columns) : "";
  }

  #keysNow(): readonly Hint[] {
    if (this.#question) return YES_OR_NO;
    return this.prompt.text
      ? EDITING_KEYS
      : [...this.keys(), ["p", "new"], ["h", "help"], ["q", "quit"]];
  }

  #offerNewGame(): void | Promise<void> {
    if (!this.isUnderWay()) return this.newGame();
    const kept = this.runner.sitting.log ? "This one stays saved." : "Undo brings this one back.";
    return this.ask(`Start a new game? ${kept}`, () => this.newGame());
  }

  /**
   * Any key but `y` means no. Returns whether the key is used up; one that begins a line is not.
   */
  async #answer(question: Question, key: Key): Promise<boolean> {
    this.#question = undefined;
    if (key.name !== "y" && key.name !== "n") return !this.#begins(key);
    this.stage.expect(key.name === "y" ? "es" : "o");
    if (key.name === "y") await question.yes();
    return true;
  }

  #begins({ name, text }: Key): boolean {
    return this.takesLines && (name === "paste" || (text !== undefined && this.starts.test(text)));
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
      if (!this.takesLines) break;
      await this.enter(line);
      if (this.message.style === "bad") refusals.push(this.message.text);
    }
    if (refusals.length > 0) this.message = { text: ending(refusals), style: "bad" };
  }

  #showHelp(): void {
    const { kit, state } = this.runner;
    const replay: Hint[] = this.#exits.replay ? [["v", "replay this game"]] : [];
    const back: Hint[] = this.stage.canGoBack ? [["esc", "go back"]] : [];
    const hints = [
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
