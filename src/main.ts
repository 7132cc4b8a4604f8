import { Command, CommanderError, Option } from "commander";
import { MAX_CARDS_EACH } from "../machines/bingo/card.ts";
import manifest from "../package.json" with { type: "json" };
import { type JoinOptions, parseOwnName, withNetworkOptions } from "./cli/network.ts";
import {
  addCommand,
  type GameOptions,
  onRun,
  wholeNumber,
  withGameOptions,
  withOutputOptions,
} from "./cli/options.ts";
import { print } from "./cli/output.ts";
import type { ReplayOptions } from "./cli/saved-games.ts";
import { playBingo } from "./games/bingo/cli.ts";
import { GAMES, READER } from "./games/saved.ts";
import { errorCode, Misuse, Problem } from "./lib/errors.ts";
import { serveAs } from "./lib/thread.ts";
import { allowHangUp } from "./ui/terminal/tty.ts";

const EXIT = { played: 0, problem: 1, misuse: 2 };

function makeProgram(): Command {
  const program = withGameOptions(withOutputOptions(new Command("parlor")))
    .description("Bingo and Battleship for the terminal, with undo, saves and replay.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see what this command takes.")
    .configureOutput({ writeErr: (text) => print(text.trimEnd().split("\n"), process.stderr) });
  onRun<GameOptions>(program, (options) =>
    playBingo(options, async () => (await import("./ui/screens/home.tsx")).homeScreen(options)),
  );

  for (const game of GAMES) game.addCommands(program);

  const join = addCommand(program, "join <url>", "join a room for Bingo, or a friend's Battleship")
    .option("--name <name>", "what the others see you as", parseOwnName)
    .option("--cards <n>", "in Bingo, ask for this many cards", wholeNumber(1, MAX_CARDS_EACH))
    .option("--fleet <file>", "in Battleship, place your fleet from a file")
    .option("--save <file>", "in Battleship, save to this new file");
  onRun<JoinOptions>(join, async (options, url) =>
    (await import("./games/join.ts")).joinGame(options, url),
  );

  const saved = () => import("./cli/saved-games.ts");
  const resume = addCommand(
    program,
    "resume [game]",
    "continue a game, by default the latest unfinished one",
  );
  onRun<GameOptions>(withNetworkOptions(resume), async (options, game) =>
    (await saved()).resume(options, game),
  );

  const replay = addCommand(program, "replay [game]", "step through a game, by default the latest")
    .option("--at <n>", "open it after this many turns; 0 is the deal", wholeNumber(0, 10_000_000))
    .addOption(
      new Option("--round <n>", "open an evening of Bingo at this round")
        .argParser(wholeNumber(1, 10_000_000))
        .conflicts("at"),
    )
    .addOption(
      new Option("--call <n>", "open Bingo after this many calls of the round")
        .argParser(wholeNumber(0, 1000))
        .conflicts("at"),
    )
    .option("--timeline", "in line mode, also list every entry and the review")
    .option("--play-on", "play on from there as a new game");
  onRun<ReplayOptions>(replay, async (options, game) => (await saved()).replay(options, game));

  onRun<GameOptions>(addCommand(program, "saves", "list the saved games"), async (options) =>
    (await saved()).saves(options),
  );
  onRun<GameOptions>(addCommand(program, "stats", "sum up the saved games"), async (options) =>
    (await saved()).stats(options),
  );
  return program.helpCommand(true);
}

/** Reports an error, without a stack trace, and returns the exit status. */
function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.played : EXIT.misuse;
  const known = error instanceof Problem || error instanceof Misuse;
  const message = known
    ? error.message
    : `Parlor had to stop: ${error}. Every turn that it showed is saved.`;
  print([`parlor: ${message}`], process.stderr);
  return error instanceof Misuse ? EXIT.misuse : EXIT.problem;
}

/**
 * Exits once the output has drained. Open input or a background thread must not hold the process.
 */
function exit(status: number): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
}

allowHangUp();
// A reader that closes the pipe, as `head` does, has had all that it wants.
process.stdout.on("error", (error) =>
  process.exit(errorCode(error) === "EPIPE" ? EXIT.played : report(error)),
);
process.stderr.on("error", () => process.exit(EXIT.problem));
process.on("uncaughtException", (error) =>
  process.once("exit", () => report(error)).exit(EXIT.problem),
);

if (!serveAs("#parlor", READER))
  makeProgram()
    .parseAsync()
    .then(() => EXIT.played, report)
    .then(exit);
