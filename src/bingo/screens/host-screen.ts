import type { Hint } from "../../kit.ts";
import type { Reply, Runner } from "../../runner.ts";
import type { Picture } from "../../terminal/frame.tsx";
import type { Key } from "../../terminal/keys.ts";
import type { Exits } from "../../terminal/play-screen.tsx";
import type { Size } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { type Verdict, verdictOf } from "../claim.ts";
import type { Bingo } from "../parts.ts";
import { CallingScreen } from "./calling-screen.ts";
import { hostPicture } from "./host-picture.tsx";

export class HostScreen extends CallingScreen {
  /** The claim on show. It stays until the next entry. */
  #verdict?: Verdict;

  constructor(stage: Stage, runner: Runner<Bingo>, exits: Exits) {
    super(stage, runner, exits, "Press Space to draw, or type each ball from your own cage.");
  }

  extent(window: Size): Size {
    return window;
  }

  override press(key: Key): Promise<void> {
    // No ball may come out while a claim is being typed.
    if (key.name === "c") this.pause();
    return super.press(key);
  }

  protected picture(body: Size): Picture {
    return hostPicture(this.runner.now.position, body, this.#verdict);
  }

  protected keys(): Hint[] {
    const decided = this.runner.now.position.value !== "awaitingInput";
    const check: Hint = ["check", this.runner.now.position.value === "won" ? "a tie" : "a claim"];
    if (this.isOver()) return [check, ["u", "undo"], ["summary", "winners"]];
    return decided
      ? [check, ["next", "goal"], ["u", "undo"]]
      : [...this.drawKeys(true), check, ["u", "undo"]];
  }

  protected override answered(reply: Reply<Bingo>): void {
    super.answered(reply);
    const last = reply.steps.at(-1);
    this.#verdict = last && verdictOf(last);
  }

  protected override guard(verb: string, leave: () => void): void {
    this.ask(`${verb} the evening? It stays saved.`, leave);
  }

  protected override isUnderWay(): boolean {
    return this.runner.state.calls.length > 0 && !this.isOver();
  }

  protected override async newGame(): Promise<void> {
    this.pickGoals("the same again", (goals = "") => this.enter(`new ${goals}`));
  }
}
