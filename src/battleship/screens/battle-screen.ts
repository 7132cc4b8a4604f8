import { wasShot } from "../../../machines/battleship/fleet.ts";
import { type Cell, makeCell } from "../../../machines/battleship/grid.ts";
import { battleship } from "../../../machines/battleship/machine.ts";
import { winner } from "../../../machines/battleship/rules.ts";
import { type View, viewFor } from "../../../machines/battleship/view.ts";
import { type Position, step } from "../../../machines/game.ts";
import { wordOf } from "../../commands.ts";
import type { Hint, Step } from "../../kit.ts";
import type { Reply, Runner } from "../../runner.ts";
import { type Body, bodyOf, type Message, type Picture } from "../../terminal/frame.tsx";
import { ARROWS, type Key } from "../../terminal/keys.ts";
import { type Exits, PlayScreen } from "../../terminal/play-screen.tsx";
import { type Size, USUAL } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { type Advice, ASSUMPTION, tellAdvice } from "../advice/advise.ts";
import { cellIn } from "../cells.ts";
import { SHOT_COMMAND } from "../grammar.ts";
import { thinkAhead } from "../opponent/reply.ts";
import { think } from "../opponent/thinker.ts";
import type { Battleship } from "../parts.ts";
import { askForCells, tellVolley, volleysOf, words } from "../words.ts";
import { Aim } from "./aim.ts";
import { boardsExtent, cellSizeFor, cellUnder } from "./board.tsx";
import { HandOver, READY } from "./hand-over.tsx";
import { battlePicture } from "./picture.tsx";

const BEAT_MS = 700;

/** The first half of a turn that is already saved whole: the player's shot without the reply. */
interface Beat {
  readonly position: Position<Battleship>;
  readonly next: Message;
  readonly cancel: () => void;
}

export class BattleScreen extends PlayScreen<Battleship> {
  readonly usesMouse = true;
  protected readonly label = "Shot";
  readonly #aim = new Aim();
  #beat?: Beat;
  #handOver?: HandOver;
  #advice?: Advice;
  #body = bodyOf(USUAL);

  constructor(stage: Stage, runner: Runner<Battleship>, exits: Exits) {
    super(
      stage,
      runner,
      exits,
      runner.now.count > 0
        ? "Resumed."
        : "To shoot, type a cell such as B7, or aim with the arrows or the mouse.",
    );
    this.#startTurn(true);
  }

  extent(window: Size): Size {
    return boardsExtent(window);
  }

  pause(): void {
    if (!this.#beat) return;
    this.#beat.cancel();
    [this.message, this.#beat] = [this.#beat.next, undefined];
  }

  override async press(key: Key): Promise<void> {
    this.pause();
    const unpicks = !this.prompt.text && ["backspace", "escape"].includes(key.name);
    if (unpicks && this.#aim.picked.pop() !== undefined) return this.#showPicks();
    await super.press(key);
    if (this.prompt.text.toLowerCase() === "s" && !this.#handOver) {
      this.message = { text: askForCells(this.#view.due) };
    }
  }

  protected override intent(line: string): string | undefined {
    return this.#handOver && !wordOf(line) ? undefined : super.intent(line);
  }

  protected override async enter(line: string): Promise<void> {
    this.pause();
    // Even a line that is refused uses up the aim, or a doubled Enter would fire.
    this.#aim.rest();
    if (!this.#handOver || wordOf(line)) return super.enter(line);
    this.message = {
      text: "That was not played: the keyboard is being handed over.",
      style: "bad",
    };
  }

  protected picture(body: Body): Picture {
    this.#body = body;
    const typed = cellIn(this.prompt.text.replace(SHOT_COMMAND, "").replace(/.*[,;]/, ""));
    const overlay = {
      aim: typed ?? this.#aim.target,
      picked: this.#aim.picked,
      advice: this.#advice,
    };
    return this.#handOver?.picture ?? battlePicture(this.#view, body, overlay);
  }

  protected keys(): Hint[] {
    if (this.#handOver) return [READY, ["u", "undo"]];
    if (this.#view.winner !== undefined) {
      return [
        ["v", "replay and review"],
        ["u", "undo"],
      ];
    }
    const enter: Hint[] =
      this.#aim.target === undefined
        ? []
        : [["enter", this.#view.due > this.#aim.picked.length + 1 ? "pick" : "fire"]];
    return [["s", "shot"], ["←↑↓→", "aim"], ...enter, ["u", "undo"], ["hint", "heat map"]];
  }

  protected keyHelp(): Hint[] {
    return [
      ["←↑↓→, enter", "aim, then fire"],
      ["click, click", "aim, then fire"],
    ];
  }

  /** Any other key just continues. */
  protected pressOwn(key: Key): void | Promise<void> {
    if (this.#handOver?.endsWith(key)) this.#handOver = undefined;
    else if (!this.#handOver && this.#view.winner === undefined) return this.#steer(key);
  }

  protected answered({ steps }: Reply<Battleship>): void {
    const last = steps.at(-1);
    if (last && "note" in last.entry) this.#showHint();
    else if (last) this.#showTurn(last);
  }

  get #view(): View {
    const state = (this.#beat?.position ?? this.runner.now.position).context;
    const seat = state.rules.opponent === "two-player" ? (winner(state) ?? state.turn) : 0;
    return viewFor(state, seat, this.runner.sitting.settings.reveal);
  }

  #showTurn(turn: Step<Battleship>): void {
    const [volley] = volleysOf(turn);
    const fired = "turn" in turn.entry;
    this.#aim.rest(volley?.reports.at(-1)?.cell);
    this.#startTurn(!fired || volley.seat !== this.runner.state.turn);
    if (fired) this.#holdReply(turn);
  }

  #startTurn(seatMayChange: boolean): void {
    const { state, now, sitting } = this.runner;
    const people = state.rules.opponent === "two-player" && now.position.value === "awaitingInput";
    this.#handOver = people && seatMayChange ? new HandOver(state.turn) : undefined;
    this.#advice = undefined;
    // After the frame, so that starting the worker does not hold it up.
    this.stage.after(0, () => this.stage.when(thinkAhead(state, sitting.seed), () => {}));
  }

  #steer({ name, at }: Key): void | Promise<void> {
    const { left, top } = this.#body;
    const clicked = at && cellUnder(at.x - left, at.y - top, cellSizeFor(this.#body));
    const { target } = this.#aim;
    const arrow = ARROWS[name];
    if (target !== undefined && (name === "enter" || clicked === target)) return this.#pick(target);
    if (arrow) this.#aim.move(arrow);
    else if (clicked !== undefined) this.#aim.point(clicked);
    if (arrow || clicked !== undefined) this.prompt.text = "";
  }

  /** A full volley goes to the runner as if it had been typed. */
  async #pick(cell: Cell): Promise<void> {
    const { shots, due } = this.#view;
    if (wasShot(shots, cell)) {
      this.message = {
        text: words.explain({ reason: "already-shot", cell }, this.runner.state),
        style: "bad",
      };
      return;
    }
    this.#aim.pick();
    if (this.#aim.picked.length < due) this.#showPicks();
    else await this.enter(this.#aim.picked.map(makeCell).join(", "));
  }

  #showPicks(): void {
    const { length } = this.#aim.picked;
    this.message = {
      text: `Salvo: ${length} of ${this.#view.due} picked. Backspace drops the last.`,
    };
  }

  #holdReply(turn: Step<Battleship>): void {
    const half = step<Battleship>(battleship, turn.before.position, turn.after.turn.slice(0, 1));
    if (!half.ok || half.value.value !== "replying") return;
    const cancel = this.stage.after(BEAT_MS, () => this.pause());
    this.#beat = { position: half.value, next: this.message, cancel };
    this.message = { text: tellVolley(this.runner.state.rules, volleysOf(turn)[0]) };
  }

  #showHint(): void {
    const { now } = this.runner;
    this.stage.when(think("advise", this.#view.shots), (advice) => {
      if (this.runner.now !== now) return;
      this.#advice = advice;
      this.#aim.rest(advice.best);
      this.message = { text: `${tellAdvice(advice)} ${ASSUMPTION}` };
    });
  }
}
