import { type Command, Option } from "commander";
import { LEVELS } from "../../../machines/battleship/events.ts";
import { launch, launchMatch } from "../../cli/launch.ts";
import {
  addCommand,
  type GameOptions,
  oneOf,
  onRun,
  wholeNumber,
  withGameOptions,
  withSeed,
} from "../../cli/options.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Entrance } from "../entrance.ts";
import type { ArenaOptions } from "./arena.ts";
import type { Options } from "./setup.ts";

const MAX_ARENA_GAMES = 1_000_000;

const setupScreens = () => import("./ui/setup.ts");

const first = async (options: Options): Promise<Screen> =>
  (await setupScreens()).firstScreen(options);

export const battleshipEntrance: Entrance = {
  name: "battleship",
  title: "Battleship",
  addCommands,
  menu: () => [
    {
      title: "Battleship",
      blurb: "against the computer",
      open: first,
      form: async (options) => (await setupScreens()).optionsScreen(options),
    },
  ],
  definition: async () => (await import("./definition.ts")).definition,
};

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
  onRun<Options>(withGameOptions(play), (options) =>
    launch(
      options,
      () => first(options),
      async () => (await import("./definition.ts")).startMatch(options),
    ),
  );

  const advise = addCommand(play, "advise", "coach a game that is played elsewhere");
  onRun<GameOptions>(advise, async (options) =>
    launchMatch(options, (await import("./coach/definition.ts")).startAdvice()),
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
