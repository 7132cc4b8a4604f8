import { Box } from "ink";
import type { Report } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import type { Hint } from "../../kit.ts";
import type { Runner } from "../../runner.ts";
import { type Picture, Rows } from "../../terminal/frame.tsx";
import { PlayScreen } from "../../terminal/play-screen.tsx";
import type { Size } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { paint } from "../../terminal/theme.ts";
import { percent, plural } from "../../text.ts";
import { type Advice, chanceAt, likeliest, tellAdvice } from "../advice/advise.ts";
import { type Advising, HOW_TO_REPORT, tellLayouts } from "../advice/kit.ts";
import { think } from "../opponent/thinker.ts";
import { Board, boardsExtent, cellSizeFor, squaresOf, withHeat } from "./board.tsx";
import { ShipList } from "./picture.tsx";

const LISTED = 3;

export class AdviceScreen extends PlayScreen<Advising> {
  protected readonly label = "Report";
  /** It is shown only while its reports are the ones in force. */
  #counted?: { reports: readonly Report[]; advice: Advice };

  constructor(stage: Stage, runner: Runner<Advising>) {
    super(stage, runner, {}, HOW_TO_REPORT);
    this.answered();
  }

  extent(window: Size): Size {
    return boardsExtent(window);
  }

  protected picture(body: Size): Picture {
    const { reports } = this.runner.state;
    const advice = this.#counted?.reports === reports ? this.#counted.advice : undefined;
    const squares = advice ? withHeat(squaresOf(reports), advice, reports) : squaresOf(reports);
    const top =
      advice?.best === undefined
        ? []
        : likeliest(advice, reports)
            .slice(0, LISTED)
            .map((cell) => `${makeCell(cell).padEnd(4)}${percent(chanceAt(advice, cell), 1)}`);
    const verdict = advice
      ? [
          paint(tellAdvice(advice), "bold"),
          `${tellLayouts(advice.layouts)}, taken as equally likely.`,
        ]
      : ["Counting…"];
    return {
      title: "BATTLESHIP",
      subtitle: "advice",
      status: plural(reports.length, "shot"),
      body: (
        <>
          <Box columnGap={2}>
            <Board title="Chance of a ship, in %" squares={squares} cell={cellSizeFor(body)} />
            <Box flexDirection="column" rowGap={1}>
              <ShipList reports={reports} />
              <Rows rows={top.length > 0 ? [paint("Likeliest", "bold"), ...top] : []} />
            </Box>
          </Box>
          <Rows rows={verdict} />
        </>
      ),
    };
  }

  protected keys(): Hint[] {
    return [
      ["u", "undo"],
      ["r", "redo"],
    ];
  }

  protected keyHelp(): Hint[] {
    return [];
  }

  protected pressOwn(): void {}

  protected answered(): void {
    const { reports } = this.runner.state;
    this.stage.when(think("advise", reports), (advice) => {
      if (reports === this.runner.state.reports) this.#counted = { reports, advice };
    });
  }
}
