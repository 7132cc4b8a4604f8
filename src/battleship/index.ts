import { type Command, Option } from "commander";
import { LEVELS } from "../../machines/battleship/types.ts";
import { type GameEntry, playNewGame, sitDown } from "../entry.ts";
import {
  addCommand,
  type GameOptions,
  oneOf,
  onRun,
  wholeNumber,
  withGameOptions,
  withSeed,
} from "../options.ts";
import type { ArenaOptions } from "./arena.ts";
import type { Battleship } from "./parts.ts";
import type { Options } from "./setup.ts";

const MAX_ARENA_GAMES = 1_000_000;

export const battleship: GameEntry<Battleship, Options> = {
  name: "battleship",
  title: "Battleship",
  blurb: "against the computer",
  addCommands,
  kit: async () => (await import("./kit.ts")).kit,
  screens: async () => (await loadScreens()).screens,
  start: async (options) => (await import("./start.ts")).start(options),
};

async function loadScreens(): Promise<typeof import("./screens/index.ts")> {
  const { thinkWith } = await import("./opponent/thinker.ts");
  thinkWith(async (name, input) =>
    (await import("./opponent/background.ts")).inBackground(name, input),
  );
  return import("./screens/index.ts");
}

function addCommands(program: Command): void {
  const play = withLevel(addCommand(program, "battleship", "play Battleship"))
    .addOption(
      new Option("--solo", "sink a hidden fleet in as few shots as you can").conflicts([
        "twoPlayer",
        "level",
        "fleet",
      ]),
    )
    .addOption(new Option("--two-player", "play a friend at one keyboard").conflicts("level"))
    .option("--fleet <file>", "place your fleet from a JSON file")
    .option("--reveal", "uncover the enemy fleet")
    .option("--salvo", "fire a shot for each ship afloat")
    .option("--go-again", "fire again after a hit")
    .option("--no-touch", "keep ships from touching, even at a corner");
  onRun<Options>(withGameOptions(play), (options) => playNewGame(battleship, options));

  onRun<GameOptions>(
    addCommand(play, "advise", "coach a game that is played elsewhere"),
    async (options) => {
      const runner = (await import("./advice/kit.ts")).startAdvice();
      return sitDown(
        options,
        async (stage) => new (await loadScreens()).AdviceScreen(stage, runner),
        async () => runner,
      );
    },
  );

  const arena = withLevel(addCommand(play, "arena", "measure how many shots a level needs")).option(
    "--games <n>",
    "how many fleets to sink (default: 1000)",
    wholeNumber(1, MAX_ARENA_GAMES),
  );
  onRun<ArenaOptions>(withSeed(arena, "use the same fleets every time"), async (options) =>
    (await import("./arena.ts")).arena(options),
  );
}

function withLevel(command: Command): Command {
  return command.option(
    `--level <${LEVELS.join("|")}>`,
    "the computer's level (default: normal)",
    oneOf(LEVELS),
  );
}
