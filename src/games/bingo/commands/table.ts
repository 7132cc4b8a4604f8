/** What can be typed in a game of Bingo. An item that is no command is a call. */

import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Bingo, maySkip, type View } from "../../../../machines/bingo/view.ts";
import { question } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { quote } from "../../../lib/text.ts";
import { commonCommands, NEW, UNDO, undoMove } from "../../../match/commands.ts";
import type { Definition, GameCommand, Move } from "../../../match/definition.ts";
import { tellLink } from "../../../match/narration.ts";
import { tellRules } from "../text/events.ts";
import { tellProgramme } from "../text/programme.ts";
import { tellWinners } from "../text/results.ts";
import { callHelp, drawMove, parseCall, showAnswers } from "./calls.ts";
import { intentOfNext, parseGoalChange, playAgain } from "./goals.ts";
import {
  askForClaim,
  checkHint,
  parseCheck,
  parseName,
  parsePrize,
  severalChecks,
} from "./hosting.ts";
import { CARD_QUESTIONS, listWinners, tellChances, tellGoals, tellShout } from "./questions.ts";
import { parseRefusal } from "./refusal.ts";
import {
  admitGuest,
  clearDropped,
  door,
  removeGuest,
  renameGuest,
  roomAnswer,
  undoOfSeat,
} from "./room.ts";
import { ballsSpelled } from "./typed-word.ts";

const DRAW = ["draw", "d"];

const isHosted = ({ rules }: View): boolean => rules.hosted;
const ifHosted = (input: string, effect: string) => (view: View) =>
  isHosted(view) ? ([input, effect] as const) : undefined;

const HOSTS_OWN: GameCommand<Bingo>[] = [
  {
    names: ["check", "c"],
    aliases: ["claim"],
    asks: askForClaim,
    helpIn: checkHint,
    move: (view, { argument }) => parseCheck("check", argument, view),
  },
  {
    names: ["look"],
    asks: askForClaim,
    helpIn: ({ cards, deck }) =>
      cards.length > 0 ? ["look 117", `show a ${deck.nouns.card}, and award nothing`] : undefined,
    move: (view, { argument }) => parseCheck("look", argument, view),
  },
  {
    names: ["name"],
    asks: () => "Which name?",
    help: ["name 117 Ana", "name a winner later"],
    move: (view, { argument }) => parseName(argument, view),
  },
  {
    names: ["refuse"],
    asks: () => "Whose claim?",
    help: ["refuse 117", "refuse a claim for this goal, by its card or name"],
    move: (_, { argument }) => parseRefusal(argument),
  },
  {
    names: ["prize"],
    asks: () => "Which prize?",
    help: ["prize A hamper", "say what this goal wins"],
    move: (_, { argument }) => parsePrize(argument),
  },
];

const SHOW_ROOM = "show the code to scan, or who is here";
const SET_DOOR = "shut the door to new guests, or open it";

const ROOMS_OWN: GameCommand<Bingo>[] = [
  {
    names: ["room"],
    aliases: ["code"],
    help: ["room", SHOW_ROOM],
    move: (_, { link }) => ({
      ...roomAnswer("show how to join", tellLink),
      onScreen: link && { type: "toggleCode" },
    }),
  },
  {
    names: ["guests"],
    help: ["guests", SHOW_ROOM],
    move: () => roomAnswer("list the guests", (link) => link.company()),
  },
  {
    names: ["remove"],
    takes: "line",
    asks: () => "Which guest?",
    help: [
      "remove Ana, remove dropped",
      "take a guest's seat away, or free those of all who have dropped",
    ],
    move: (_, { argument }) =>
      /^(?:all |the )?dropped$/i.test(argument) ? clearDropped() : removeGuest(argument),
  },
  {
    names: ["admit"],
    takes: "line",
    asks: () => "Which guest?",
    help: ["admit Ana", "give a removed guest their seat again"],
    move: (_, { argument }) => admitGuest(argument),
  },
  {
    names: ["rename"],
    takes: "line",
    asks: () => "Which card, and which name?",
    help: ["rename 7 Maria", "correct the name of the guest with card 7"],
    move: (_, { argument }) => renameGuest(argument),
  },
  {
    ...UNDO,
    move: (_, typed) => (typed.earlier.length === 0 && undoOfSeat(typed.log)) || undoMove(typed),
  },
  { names: ["close"], help: ["close", SET_DOOR], move: () => door(false) },
  { names: ["open"], help: ["open", SET_DOOR], move: () => door(true) },
];

const COMMANDS: GameCommand<Bingo>[] = [
  {
    names: ["answer", "a"],
    takes: "word",
    when: ({ deck }) => deck.hasClues,
    help: [
      "a, answer 3, answer all",
      "show the answer to the last clue, to call 3, or to every one",
    ],
    move: (view, { argument }) => showAnswers(argument, view),
  },
  { names: DRAW, help: ["d, draw", "draw the next ball"], move: drawMove },
  {
    names: [],
    aliases: ["auto"],
    move: () => onScreenAlone("let balls draw themselves", "keepDrawing"),
  },
  { names: [], aliases: ["pause"], move: () => onScreenAlone("pause the draw", "interrupted") },
  {
    names: ["next"],
    help: ["next", "move on: someone else has won this goal"],
    move: (view) => ({ intent: intentOfNext(view), event: { type: "advanced" } }),
  },
  {
    names: ["goal"],
    takes: "line",
    help: ["goal, goal x", "see the goals, or change this one"],
    move: (view, { argument }) =>
      argument
        ? parseGoalChange(argument, view)
        : { intent: "see the goals", answer: tellGoals, onScreen: { type: "pickGoals" } },
  },
  ...CARD_QUESTIONS,
  question(
    {
      names: ["odds"],
      helpIn: (view) => (isHosted(view) ? undefined : ["odds", "say your chances"]),
    },
    "say your chances",
    tellChances,
  ),
  question({ names: ["bingo"] }, "see whether you have won", tellShout),
  ...HOSTS_OWN.map((row) => ({ ...row, takes: "line" as const, when: isHosted })),
  {
    names: ["winners"],
    helpIn: ifHosted("winners", "list who has won or is one away"),
    move: () => ({ intent: "list who has won or is one away", make: listWinners }),
  },
  {
    names: ["skip"],
    when: ({ deck }) => maySkip(deck),
    helpIn: ifHosted("skip", "leave out balls that cannot matter, or stop"),
    move: ({ skip }) => ({
      intent: skip ? "draw any ball again" : "leave out balls that cannot matter",
      make: ({ view }) => ({ turn: [{ type: "skipSet", on: !view.skip }] }),
    }),
  },
  {
    ...NEW,
    names: ["new", "p"],
    takes: "line",
    help: undefined,
    helpIn: (view) =>
      isHosted(view)
        ? ["p, new x,blackout", "start the next round, for these goals"]
        : ["p, new, new x", "play a new game, or one for this goal"],
    move: playAgain,
  },
  { names: ["play"], move: playAgain },
  question(
    {
      names: ["programme", "program"],
      helpIn: ({ rules }) =>
        rules.programme && ["programme, new 2", "list the evening's games, or start one of them"],
    },
    "list the evening's games",
    tellProgramme,
  ),
  question(
    { names: ["summary"], helpIn: ifHosted("summary", "list the evening's winners") },
    "list the winners so far",
    tellWinners,
  ),
  ...ROOMS_OWN.map((row) => ({ ...row, when: ({ rules }: View) => rules.room === true })),
  ...commonCommands<Bingo>(),
];

function onScreenAlone(intent: string, type: string): Move<Bingo> {
  return { intent, onScreen: { type }, answer: () => ["Balls draw themselves only on a screen."] };
}

/** The names of the commands that take such an argument, for a regular expression. */
function namesTaking(takes: GameCommand<Bingo>["takes"]): string {
  return COMMANDS.flatMap((row) => (row.takes === takes ? row.names : []))
    .filter((name) => /\w/.test(name))
    .join("|");
}

const BALL = String.raw`(?:[bingo] ?-? ?)?\d+`;
const CALL = `(?:- ?)?${BALL}(?: ?= ?${BALL})?(?=[ ,;]|$)`;
const WITH_LINE = String.raw`(?:${namesTaking("line")}|claim)(?: |(?<=^c|check|look)(?=[\d#])).+`;
/** "undo 5" reads as one command, so it must not be played as two. */
const WITH_STRAY_NUMBER = `(?:${namesTaking(undefined)}) ${BALL}(?=[ ,;]|$)`;
const ITEM = new RegExp(
  `${WITH_LINE}|(?:${namesTaking("word")}) \\w+|${WITH_STRAY_NUMBER}|${CALL}|[^ ,;]+`,
  "gi",
);
const NAMES_A_BALL = new RegExp(`^${CALL}|^\\P{L}`, "iu");
const REPEATED = new RegExp(`^(?:(?:${[...DRAW, ...UNDO.names].join("|")}|r|redo)(?: |$))+$`, "i");

/** Phrases hold spaces, so commas part the items, unless the whole line is one entry or command. */
function splitWords(line: string, deck: Deck): string[] {
  const isWhole = (text: string): boolean =>
    ballsSpelled(text.replace(/^call |^-/i, ""), deck).length > 0;
  if (isWhole(line) || new RegExp(`^${WITH_LINE}`, "i").test(line)) return [line];
  return line
    .split(/ ?[,;] ?/)
    .flatMap((item) => (REPEATED.test(item) && !isWhole(item) ? item.split(" ") : item || []));
}

/** Why something that starts with a command's name is none in a game of numbers, if that can be said. */
function misuse(name: string, item: string, { calls }: View): string | undefined {
  const [, argument] = item.split(" ");
  if (HOSTS_OWN.some(({ names }) => names.includes(name)))
    return `Only a host can ${quote(name === "c" ? "check" : name)}. Your own cards are checked on every call.`;
  const wayOut = UNDO.names.some((undo) => undo === name) && calls.includes(Number(argument));
  const takesNone = argument && COMMANDS.some(({ names, takes }) => !takes && names.includes(name));
  return takesNone
    ? `${quote(name)} takes no number.${wayOut ? ` To take back that call, type -${argument}.` : ""}`
    : undefined;
}

export const GRAMMAR: Definition<Bingo>["grammar"] = {
  commands: COMMANDS,
  expects: "a number or a command",
  rules: tellRules,
  plainHelp: ({ deck }) => callHelp(deck),
  split: (line, { deck, cards }) =>
    (deck.list ? splitWords(line, deck) : (line.match(ITEM) ?? [])).flatMap((item) =>
      cards.length > 0 ? severalChecks(item) : item,
    ),
  // A phrase is itself before it is a command with an argument, and "c" is too often the start of a word.
  isNoCommand: (item, { deck }) =>
    !!deck.list &&
    ((/\P{L}/u.test(item) && ballsSpelled(item, deck).length > 0) || /^c\b(?! #?\d)/i.test(item)),
  plain(item, view, { name, earlier, last }) {
    if (!view.deck.list && !NAMES_A_BALL.test(item)) {
      const why = misuse(name, item, view);
      if (why) throw new Refused(why);
      return undefined;
    }
    // Whether such a line is refused would tell which balls are to come.
    if (earlier.some((text) => DRAW.includes(text.toLowerCase())))
      throw new Refused("A call cannot follow a draw on the same line.");
    const entry = ballsSpelled(item, view.deck).length > 0 ? item : item.replace(/^call /i, "");
    return parseCall(entry, view, earlier.length === 0 ? last() : undefined);
  },
};
