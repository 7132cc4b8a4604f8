import { dealOf } from "../../../machines/bingo/outcome.ts";
import type { Hint } from "../../kit.ts";
import type { Reply, Runner } from "../../runner.ts";
import type { Picture } from "../../terminal/frame.tsx";
import type { Key } from "../../terminal/keys.ts";
import { cycled } from "../../terminal/menu.ts";
import type { Exits } from "../../terminal/play-screen.tsx";
import type { Size } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { outlookOf } from "../outlook.ts";
import type { Bingo } from "../parts.ts";
import { newlyPassed, tellResult } from "../results.ts";
import { CallingScreen } from "./calling-screen.ts";
import { pageShape, playerExtent, playerPicture } from "./player-picture.tsx";

const PAGE_STEPS = new Map(Object.entries({ left: -1, pageup: -1, right: 1, pagedown: 1 }));

export class PlayerScreen extends CallingScreen {
  /** The index of a card on the page that is shown. */
  #focus = 0;
  #pageSize = 1;

  constructor(stage: Stage, runner: Runner<Bingo>, exits: Exits) {
    super(stage, runner, exits, "Type each number as it is called, and press Enter.");
    this.#showWinner();
  }

  extent(window: Size): Size {
    return playerExtent(this.runner.state, window);
  }

  protected picture(body: Size): Picture {
    this.#pageSize = pageShape(this.runner.state, body).size;
    return playerPicture(this.runner.now.position, body, this.#focus);
  }

  protected keys(): Hint[] {
    const { calls, goals } = this.runner.state;
    const paging: Hint[] = this.#pages > 1 ? [["←→", "page"]] : [];
    if (this.isOver()) return [...paging, ["u", "undo"], ["v", "replay"]];
    const racing =
      dealOf(this.runner.state).rivals.length > 0 ||
      this.runner.sitting.settings.pace !== undefined;
    const next: Hint[] = goals.length > 1 ? [["next", "goal"]] : [];
    const takeBack: Hint[] = calls.length > 0 ? [[`-${calls.at(-1)}`, "take back"]] : [];
    return [
      ...this.drawKeys(racing),
      ...paging,
      ["u", "undo"],
      ...next,
      ["r", "redo"],
      ...takeBack,
    ];
  }

  protected override keyHelp(): Hint[] {
    return [...super.keyHelp(), ["← →", "turn the page, with many cards"]];
  }

  protected override pressOwn(key: Key): void | Promise<void> {
    const step = PAGE_STEPS.get(key.name);
    if (step) {
      this.#focus =
        cycled(Math.floor(this.#focus / this.#pageSize), step, this.#pages) * this.#pageSize;
    } else return super.pressOwn(key);
  }

  protected override answered(reply: Reply<Bingo>): void {
    super.answered(reply);
    if (reply.steps.length === 0) return;
    this.#showWinner();
    // A goal that was won in the middle of a long line must not scroll out of the message.
    const { state } = this.runner;
    const passed = newlyPassed(reply.steps[0].before.position.context, state);
    if (reply.steps.length > 1 && passed.length > 0) {
      this.message = {
        text: passed.map((result) => tellResult(result, state)).join(" "),
        style: "good",
      };
    }
  }

  get #pages(): number {
    return Math.ceil(dealOf(this.runner.state).cards.length / this.#pageSize);
  }

  #showWinner(): void {
    if (this.runner.now.position.value !== "won") return;
    this.#focus = outlookOf(this.runner.state).cards.findIndex(({ needs }) => needs === 0);
  }
}
