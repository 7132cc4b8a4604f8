import { Box } from "ink";
import type { ReactNode } from "react";
import { type Balls, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { MAX_STAGES, waysOf } from "../../../machines/bingo/goal.ts";
import { range } from "../../../machines/lists.ts";
import type { Hint } from "../../kit.ts";
import { bodyOf, Frame, Rows } from "../../terminal/frame.tsx";
import type { Key } from "../../terminal/keys.ts";
import { menuRows } from "../../terminal/menu.ts";
import { commonKeys, pressCommon, scrollStep } from "../../terminal/pages.tsx";
import { clamp, type Screen, type Size } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { goalNames, parseGoals } from "../goals/parse.ts";
import { goalsTitle, makeDrawing } from "../goals/titles.ts";

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "play it"],
  ["space", "add as a stage"],
];
const STAGED = "line,2-lines,blackout";
const LIST_WIDTH = 30;

/** Picks goals with a preview. The choice is handed on as text, just as `--goal` takes it. */
export class GoalPicker implements Screen {
  readonly #stage: Stage;
  readonly #balls: Balls;
  readonly #other?: string;
  readonly #picked: (goals: string) => Promise<void>;
  readonly #choices: string[];
  readonly #titles: string[];
  readonly #stages: string[] = [];
  #index = 0;

  /** `other` is an extra first row that is no goal, and is handed back as it is. */
  constructor(
    stage: Stage,
    balls: Balls,
    other: string | undefined,
    picked: (goals: string) => Promise<void>,
  ) {
    this.#stage = stage;
    this.#balls = balls;
    this.#other = other;
    this.#picked = picked;
    const names = goalNames(balls).toSpliced(balls === MAX_NUMBER ? 5 : 0, 0, STAGED);
    this.#choices = other ? [other, ...names] : names;
    this.#titles = this.#choices.map((text) => {
      if (text === STAGED) return "line, two lines, full card";
      return text === other ? text : this.#titleOf(text);
    });
  }

  async press(key: Key): Promise<void> {
    this.#index = clamp(this.#index + scrollStep(key, 10), 0, this.#choices.length - 1);
    const choice = this.#choices[this.#index];
    const stages = choice === this.#other ? [] : choice.split(",");
    if (key.name === "backspace") this.#stages.pop();
    if (key.name === "space") {
      this.#stages.push(...stages.slice(0, MAX_STAGES - this.#stages.length));
    }
    if (key.name === "enter") return this.#picked(this.#stages.join(",") || choice);
    await pressCommon(this.#stage, key, [...KEYS, ["backspace", "drop the last stage"]]);
  }

  draw(size: Size): ReactNode {
    const { columns, rows } = bodyOf(size);
    const staged = this.#stages.length > 0;
    return (
      <Frame
        title="BINGO"
        subtitle="choose the goal"
        body={
          <Box>
            <Rows rows={menuRows(this.#titles, this.#index, rows)} width={LIST_WIDTH} />
            <Rows rows={this.#preview(columns - LIST_WIDTH)} />
          </Box>
        }
        message={{ text: staged ? `In stages: ${this.#titleOf(this.#stages.join(","))}.` : "" }}
        keys={[
          ...KEYS.with(1, ["enter", staged ? "play the stages" : "play it"]),
          ...commonKeys(this.#stage),
        ]}
      />
    );
  }

  #titleOf(goals: string): string {
    return goalsTitle(parseGoals(goals, this.#balls), this.#balls);
  }

  /** A few of the ways to win, or one for each stage, side by side. */
  #preview(columns: number): string[] {
    const choice = this.#choices[this.#index];
    if (choice === this.#other) return [];
    const all = parseGoals(choice, this.#balls).map((goal) => waysOf(goal, this.#balls));
    const [ways] = all;
    const count = Math.min(3, ways.length);
    const shapes =
      all.length > 1
        ? all.map(([way]) => way)
        : range(count).map(
            (n) => ways[Math.floor((n * (ways.length - 1)) / Math.max(1, count - 1))],
          );
    const drawings = shapes.map((shape) => makeDrawing(shape, this.#balls, "■", "·"));
    const shown = drawings.slice(0, Math.floor((columns + 4) / (drawings[0][0].length + 4)));
    const anyOf = ways.length > 1 ? `Any of ${ways.length} ways wins.` : "";
    const note = all.length > 1 ? "In stages, on the same calls." : anyOf;
    return [
      ...shown[0].map((_, row) => shown.map((drawing) => drawing[row]).join("    ")),
      "",
      note,
    ];
  }
}
