import { onLastStage } from "../../../machines/bingo/outcome.ts";
import type { Hint } from "../../kit.ts";
import type { Reply, Runner } from "../../runner.ts";
import type { Key } from "../../terminal/keys.ts";
import { Metronome } from "../../terminal/metronome.ts";
import { type Exits, PlayScreen } from "../../terminal/play-screen.tsx";
import type { Stage } from "../../terminal/stage.ts";
import type { Bingo } from "../parts.ts";
import { GoalPicker } from "./goal-picker.tsx";

const PACES = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const USUAL_PACE = 5;

/**
 * What a player's screen and a host's share: taking calls, and drawing balls by key or by the
 * clock.
 */
export abstract class CallingScreen extends PlayScreen<Bingo> {
  protected readonly label = "Number";
  protected readonly drawer: Metronome;

  constructor(stage: Stage, runner: Runner<Bingo>, exits: Exits, greeting: string) {
    super(stage, runner, exits, runner.now.count === 0 ? greeting : "Resumed.");
    const { pace } = runner.sitting.settings;
    this.drawer = new Metronome(
      stage,
      PACES,
      pace ?? USUAL_PACE,
      () => this.#draw(),
      () => runner.announced,
    );
    if (pace && runner.now.count === 0) this.drawer.start();
  }

  pause(): void {
    this.drawer.pause();
  }

  protected override async enter(line: string): Promise<void> {
    if (line.trim().toLowerCase() !== "goal" || this.runner.pending) return super.enter(line);
    this.pickGoals("no change", async (goals) => {
      if (goals) await this.enter(`goal ${goals}`);
    });
  }

  /** Has goals picked from a list. Its first row, `unchanged`, picks none. */
  protected pickGoals(unchanged: string, picked: (goals?: string) => Promise<void>): void {
    const picker = new GoalPicker(this.stage, this.runner.state.rules.balls, unchanged, (goals) => {
      this.stage.back();
      return picked(goals === unchanged ? undefined : goals);
    });
    this.stage.open(picker);
  }

  protected override ask(text: string, yes: () => void | Promise<void>): void {
    this.pause();
    super.ask(text, yes);
  }

  protected pressOwn({ name }: Key): void | Promise<void> {
    if (this.drawer.running && this.drawer.adjust(name)) return;
    if (name === "tab" && this.drawer.running) return this.pause();
    if ((name !== "space" && name !== "tab") || this.isOver()) return;
    const draw = async (): Promise<void> => {
      const wasRunning = this.drawer.running;
      if ((await this.#draw()) && (name === "tab" || wasRunning)) this.drawer.start();
    };
    const { calls, drawn } = this.runner.state;
    if (drawn || calls.length === 0) return draw();
    return this.ask("You have been typing the calls. Let Parlor draw a ball?", draw);
  }

  /** Anything but a call stops the balls from drawing themselves, and so does a win. */
  protected answered({ steps }: Reply<Bingo>): void {
    const called = steps.some(
      ({ entry }) => "turn" in entry && entry.turn.some(({ type }) => type === "called"),
    );
    if (!called || this.runner.now.position.value !== "awaitingInput") this.pause();
  }

  protected isOver(): boolean {
    const { value, context } = this.runner.now.position;
    return value !== "awaitingInput" && onLastStage(context);
  }

  /** The keys of the drawer. A plain game does not show Tab until it has been used. */
  protected drawKeys(offerTab: boolean): Hint[] {
    if (this.drawer.running) {
      return [
        ["tab", "pause"],
        ["↑↓", `every ${this.drawer.seconds} s`],
      ];
    }
    return [["space", "draw"], ...(offerTab ? [["tab", "auto"] as const] : [])];
  }

  protected keyHelp(): Hint[] {
    return [
      ["space", "draw the next ball"],
      ["tab, ↑ ↓", "let balls draw themselves, or pause; change the pace"],
    ];
  }

  /** Returns whether another ball can follow. */
  async #draw(): Promise<boolean> {
    const before = this.runner.now;
    await this.enter("draw");
    return this.runner.now !== before && this.runner.now.position.value === "awaitingInput";
  }
}
