import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_CARDS, MAX_CARDS_EACH } from "../../../machines/bingo/card.ts";
import { launchMatch } from "../../cli/launch.ts";
import { withNetworkOptions } from "../../cli/network.ts";
import {
  addCommand,
  oneOf,
  onRun,
  wholeNumber,
  withGameOptions,
  withSeed,
} from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import type { Match } from "../../match/definition.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Entrance, MenuItem } from "../entrance.ts";
import { ownPath } from "./files/own-path.ts";
import type { PrintOptions } from "./print/batch.ts";
import type { WinnersOptions } from "./print/winners.ts";
import type { Options } from "./setup.ts";
import { parseFreeText, parseTitle } from "./text/cards.ts";

const MAX_RIVALS = 1000;

const setupScreens = () => import("./screens/setup.ts");

const first = async (options: Options): Promise<Screen> =>
  (await setupScreens()).firstScreen(options);

export const bingoEntrance: Entrance = {
  name: "bingo",
  title: "Bingo",
  addCommands,
  menu() {
    const play: MenuItem = {
      title: "Bingo",
      blurb: "one card, three lines to win",
      open: first,
      form: async (options) => (await setupScreens()).optionsScreen(options),
    };
    const own: MenuItem = {
      title: "Your cards",
      blurb: "Bingo with the cards you last brought",
      open: (options) => first({ ...options, myCards: true }),
    };
    const host: MenuItem = {
      title: "Host Bingo",
      blurb: "call a game for a room",
      open: async (options) => (await setupScreens()).hostScreen(options),
    };
    const print: MenuItem = {
      title: "Print cards",
      blurb: "of numbers, or of your own words",
      open: async () => (await import("./screens/print.ts")).printScreen(),
    };
    const winners: MenuItem = {
      title: "Winners",
      blurb: "of the last evening that you hosted",
      open: async () => (await setupScreens()).winnersScreen(),
    };
    return [play, ...(ownPath() ? [own] : []), host, print, winners];
  },
  async join(invitation, options) {
    const seat = await (await import("./net/guest.ts")).takeSeat(invitation, options);
    return {
      screen: async () => (await import("./screens/guest.tsx")).guestScreen(seat),
      lines: async () => seat,
    };
  },
  definitions: { bingo: async () => (await import("./definition.ts")).definition },
};

/** A new game with nothing asked, for line mode. */
export async function startBingo(options: Options): Promise<Match> {
  if (options.typeCards) {
    throw new Misuse(
      "--type-cards needs a screen. Put the cards in a file, and give --cards FILE.",
    );
  }
  const { startMatch } = await import("./definition.ts");
  const { prepare } = await import("./setup.ts");
  return startMatch(options, await prepare(options));
}

export function playBingo(options: Options, screen = () => first(options)): Promise<void> {
  return launchMatch(options, () => startBingo(options), screen);
}

function addCommands(program: Command): void {
  const bingo = addCommand(program, "bingo", "play Bingo")
    .option("--cards <n|file>", "deal this many cards, or play the cards in a file", countOrFile)
    .addOption(
      new Option("--type-cards", "type in your own cards; with --my-cards, edit those").conflicts(
        "cards",
      ),
    )
    .addOption(new Option("--my-cards", "play the cards you last brought").conflicts("cards"))
    .option("--rivals <n>", "race computer players with a card each", wholeNumber(0, MAX_RIVALS));
  onRun<Options>(withCalling(bingo), (options) => playBingo(options));

  const host = addCommand(
    bingo,
    "host [cards]",
    "call a game for a room, with a card file or set code",
  )
    .option("--skip-unused", "do not draw balls that cannot matter to the goal")
    .addOption(
      new Option("--programme <file>", "follow a table of games, goals and prizes").conflicts(
        "goal",
      ),
    )
    .option("--room", "also open a room for phones")
    .option(
      "--cards-each <n>",
      "let a phone have up to this many cards (default: 1)",
      wholeNumber(1, MAX_CARDS_EACH),
    )
    .option("--last-ball", "a claim must include the latest call")
    .option("--title <text>", "show the event's name (default: that of the set)", parseTitle);
  onRun<Options>(withNetworkOptions(withCalling(host)), (options, cards) =>
    playBingo({ ...options, cards, host: true }),
  );

  const cards = addCommand(bingo, "cards", "make numbered cards to print")
    .option("--count <n>", "how many cards, or 90-ball strips of six", wholeNumber(1, MAX_CARDS))
    .option("--csv <file>", "write them as CSV")
    .option("--pdf <file>", "write them as a PDF to print")
    .option("--html <file>", "write them as a page to print from a browser, in any script")
    .option("--title <text>", "print this on each card", parseTitle)
    .option(
      "--per-page <1|2|4|6>",
      "cards to a page (default: 4, or 6 tickets)",
      oneOf([1, 2, 4, 6]),
    )
    .option("--paper <a4|letter>", "the paper size (default: a4)", oneOf(["a4", "letter"]))
    .addOption(
      new Option("--extend <set>", "add to an earlier set, with no repeats").conflicts("words"),
    )
    .addOption(
      new Option("--reprint <code>", "print a kept set again").conflicts([
        "count",
        "extend",
        "words",
        "balls",
        "free",
        "seed",
      ]),
    )
    .option("--only <ids>", "reprint just these, such as 5-9 or 3,7", idRanges)
    .option("--force", "overwrite those files if they exist");
  onRun<PrintOptions>(
    withSeed(withKindOfCard(cards), "make the same cards every time"),
    async (options) => (await import("./print/cli.ts")).makeCards(options),
  );

  const words = withListOptions(
    addCommand(bingo, "words <path>", "show how a list of words is read"),
  );
  onRun<Options>(words, async (options, path) =>
    (await import("./print/words.ts")).printWords({ ...options, words: path }),
  );

  const sets = addCommand(bingo, "sets", "list the sets of cards that were printed");
  onRun<Options>(sets, async (options) => (await import("./print/sets.ts")).printSets(options));

  const winners = addCommand(
    bingo,
    "winners [game]",
    "list an evening's winners, by default the latest",
  )
    .option("--csv <file>", "write them as CSV")
    .option("--force", "overwrite the CSV if it exists");
  onRun<WinnersOptions>(winners, async (options, game) =>
    (await import("./print/winners.ts")).printWinners(options, game),
  );

  const odds = withKindOfCard(withGoal(addCommand(bingo, "odds", "show the exact odds of a goal")));
  onRun<Options>(odds, async (options) => (await import("./odds/cli.ts")).printOdds(options));

  const goals = addCommand(bingo, "goals", "list the goals and patterns");
  onRun<Options>(goals, async (options) => (await import("./odds/cli.ts")).printGoals(options));
}

function withGoal(command: Command): Command {
  return command.option(
    "--goal <goals>",
    'line, N-lines, blackout, a pattern or a file; "a or b" takes either; a comma list plays in stages',
  );
}

function withKindOfCard(command: Command): Command {
  return withListOptions(command)
    .option("--balls <75|90>", "75-ball cards or 90-ball tickets", oneOf([75, 90]))
    .addOption(
      new Option(
        "--words <path>",
        'a list of words or clues, or a folder of pictures; "seaside" is an example',
      ).conflicts(["balls", "typeCards", "myCards"]),
    );
}

function withListOptions(command: Command): Command {
  return command
    .option("--free", "make the centre square free")
    .addOption(
      new Option("--free-text <text>", "the same, with these words on it")
        .argParser(parseFreeText)
        .implies({ free: true }),
    )
    .optionsGroup("For a list:")
    .option(
      "--size <3|4|5>",
      "the side of a word card (default: the largest that fills)",
      oneOf([3, 4, 5]),
    )
    .option(
      "--column <name|n>",
      'the column for the cards; "line" takes lines whole, and "all" every cell',
    )
    .option("--clue-column <name|n>", "the column that is called")
    .option("--header", "the first row is a header")
    .option("--no-header", "the first row is an entry")
    .option("--captions", "put each picture's name under it (default)")
    .option("--no-captions", "leave the names off pictures")
    .optionsGroup("Options:");
}

function withCalling(command: Command): Command {
  return withGameOptions(withKindOfCard(withGoal(command)))
    .option("--any-column", "allow cards that ignore the columns")
    .option("--pace <seconds>", "on screen, draw a ball this often", seconds)
    .option("--speak", "say each call aloud")
    .addOption(
      new Option("--voice <name>", "the same, in this voice of the speech program")
        .argParser(parseTitle)
        .implies({ speak: true }),
    );
}

function countOrFile(text: string): number | string {
  return /^[-+]?[\d.,]+$/.test(text) ? wholeNumber(1, MAX_CARDS)(text) : text;
}

function seconds(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 600) return Number(text);
  throw new InvalidArgumentError("It must be from 0.1 to 600 seconds.");
}

function idRanges(text: string): [first: number, last: number][] {
  return text.split(",").map((item) => {
    const [, first, last = first] = (/^ *(\d+) *(?:[-–] *(\d+) *)?$/.exec(item) ?? []).map(
      (n) => n && Number(n),
    );
    if (first && last && first <= last) return [first, last];
    throw new InvalidArgumentError("It must be numbers or rising ranges, such as 5-9 or 3,7.");
  });
}
