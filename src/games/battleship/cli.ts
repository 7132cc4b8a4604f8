import { type Command, InvalidArgumentError, Option } from "commander";
import { isDuel, LEVELS } from "../../../machines/battleship/events.ts";
import { type Grid, ROW_NAMES, SHORTEST_SIDE } from "../../../machines/battleship/grid.ts";
import type { RuleSetName } from "../../../machines/battleship/rule-set.ts";
import { LONGEST_SHIP, MAX_SHIPS, TELLINGS } from "../../../machines/battleship/rule-set.ts";
import { launchMatch, waysInto } from "../../cli/launch.ts";
import { parseOwnName, withNetworkOptions } from "../../cli/network.ts";
import {
  addCommand,
  oneOf,
  onRun,
  wholeNumber,
  withGameOptions,
  withSeed,
} from "../../cli/options.ts";
import { likenessOfName } from "../../lib/text.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Entrance } from "../entrance.ts";
import type { ArenaOptions } from "./opponent/arena.ts";
import type { Options, RuleOptions } from "./setup.ts";

const MAX_ARENA_GAMES = 1_000_000;

const setupScreens = () => import("./screens/setup.ts");

const coach = () => import("./coach/definition.ts");

const duels = () => import("./net/start.ts");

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
    {
      title: "Invite",
      blurb: "a friend on another machine to Battleship",
      open: (options) => first({ ...options, invite: true }),
      form: async (options) => (await setupScreens()).inviteOptionsScreen(options),
    },
    {
      title: "Coach",
      blurb: "advice for Battleship on paper or pegs",
      open: async (options) => (await setupScreens()).adviceScreen(options),
      form: async (options) => (await setupScreens()).adviceOptionsScreen(options),
    },
  ],
  join: async (invitation, options) => {
    const match = await (await duels()).answerInvitation(invitation, options);
    return waysInto(() => match);
  },
  definitions: {
    battleship: async ({ rules }) =>
      (await import("./definition.ts"))[isDuel(rules) ? "duelDefinition" : "definition"],
    advice: async () => (await coach()).adviceDefinition,
  },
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
    .addOption(
      new Option("--invite", "play a friend on another machine").conflicts([
        "solo",
        "twoPlayer",
        "level",
        "reveal",
      ]),
    )
    .option("--name <name>", "with --invite, what your friend sees you as", parseOwnName)
    .option("--names <first,second>", "with --two-player, what the two are called", parseNames)
    .option("--fleet <file>", "place your fleet from a file: JSON, or a grid")
    .option("--reveal", "uncover the enemy fleet")
    .option("--salvo", "fire a shot for each ship afloat")
    .option("--go-again", "fire again after a hit")
    .option("--no-go-again", "do not, even if the rules do");
  onRun<Options>(withGameOptions(withNetworkOptions(withRuleSet(play))), (options) =>
    launchMatch(
      options,
      async () =>
        options.invite
          ? (await duels()).openInvitation(options)
          : (await import("./definition.ts")).startMatch(options),
      () => first(options),
    ),
  );

  const advise = withRuleSet(addCommand(play, "advise", "coach a game that is played elsewhere"));
  onRun<RuleOptions>(advise.option("--save <file>", "save to this new file"), async (options) =>
    launchMatch(options, async () => (await coach()).startAdvice(options)),
  );

  const arena = withLevel(addCommand(play, "arena", "measure how many shots a level needs")).option(
    "--games <n>",
    "how many fleets to sink (default: 1000)",
    wholeNumber(1, MAX_ARENA_GAMES),
  );
  onRun<ArenaOptions>(
    withSeed(withRuleSet(arena), "use the same fleets every time"),
    async (options) => (await import("./opponent/arena.ts")).arena(options),
  );
}

function withLevel(command: Command): Command {
  return command.option(
    `--level <${LEVELS.join("|")}>`,
    "the computer's level (default: normal)",
    oneOf(LEVELS),
  );
}

function withRuleSet(command: Command): Command {
  const names = ["classic", "hasbro", "sea-battle"] satisfies RuleSetName[];
  return command
    .option(
      `--rules <${names.join("|")}>`,
      "a set of rules, which other options amend",
      oneOf(names),
    )
    .option(
      "--board <rows[xcolumns]>",
      "the board, from 5 to 15 each way (default: 10)",
      parseBoard,
    )
    .option("--ships <lengths>", "up to 12 ships of 1 to 7 squares, as in 4,3,3,2", parseLengths)
    .option("--tell <what>", `what is announced: ${TELLINGS.join(", ")}`, oneOf(TELLINGS))
    .option("--touch", "let ships touch, even if the rules do not")
    .option("--no-touch", "keep ships from touching, even at a corner");
}

function parseNames(text: string): string[] {
  const names = text.split(",").map(parseOwnName);
  if (names.length === 2 && likenessOfName(names[0]) !== likenessOfName(names[1])) return names;
  throw new InvalidArgumentError("It must be two different names, as in Ana,Bo.");
}

function parseBoard(text: string): Grid {
  const sides = text
    .split(/[x×*]/i)
    .map((side) => wholeNumber(SHORTEST_SIDE, ROW_NAMES.length)(side.trim()));
  if (sides.length > 2) throw new InvalidArgumentError("It must be rows by columns, as in 8x12.");
  return { rows: sides[0], columns: sides[1] ?? sides[0] };
}

function parseLengths(text: string): number[] {
  const lengths = text
    .trim()
    .split(/[ ,;]+/)
    .map(wholeNumber(1, LONGEST_SHIP));
  if (lengths.length > MAX_SHIPS)
    throw new InvalidArgumentError(`The limit is ${MAX_SHIPS} ships.`);
  return lengths;
}
