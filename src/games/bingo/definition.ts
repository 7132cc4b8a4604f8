import type { Position } from "../../../machines/bingo/chart.ts";
import type { Event } from "../../../machines/bingo/events.ts";
import { type Bingo, bingo, type View } from "../../../machines/bingo/view.ts";
import { refusalOf } from "../../../machines/core/game.ts";
import { latestNote } from "../../../machines/core/history.ts";
import { plural } from "../../lib/text.ts";
import type { Definition, Match } from "../../match/definition.ts";
import { newMatch, originOf } from "../../match/start.ts";
import type { Outline } from "../../storage/summaries.ts";
import { GRAMMAR } from "./commands/table.ts";
import { goalsTitle } from "./goals/names.ts";
import { reviewLuck } from "./odds/luck.ts";
import { type Brought, type Options, setupAgain, setupOf } from "./setup.ts";
import { kindTitle } from "./text/cards.ts";
import { explain, label, tell } from "./text/events.ts";
import { json } from "./text/json.ts";
import { placeOf, reviewEvening } from "./text/replay.ts";
import { tellWinners } from "./text/results.ts";
import { Caller } from "./text/speech.ts";
import { overview, status } from "./text/status.ts";

export const definition: Definition<Bingo> = {
  name: "bingo",
  game: bingo,
  seatHere: ({ hosted }) => (hosted ? "host" : "player"),
  grammar: GRAMMAR,
  text: {
    explain,
    whyNot: ({ rules, over }) =>
      over
        ? `This ${rules.hosted ? "round" : "game"} is over. Undo or correct a call, or type "new" for another.`
        : undefined,
    tell,
    label,
    opening: overview,
    overview,
    status,
    json,
    farewell: (view) => (view.rules.hosted ? tellWinners(view) : []),
  },
  rematch: setupAgain,
  follower: (view, { speak, voice }) => (speak ? new Caller(view, voice) : undefined),

  async reconnect(match, changes) {
    const opened = latestNote(match.log, "opened");
    if (opened) await (await import("./net/open.ts")).reopenRoom(match, opened, changes);
  },

  fromFormat1,
  summarize: outline,
  replay: {
    seedForetells: true,
    placeOf,
    review: async (steps) => (steps[0].after.rules.hosted ? reviewEvening : reviewLuck)(steps),
  },

  screens: async () => (await import("./screens/play.tsx")).screens,
};

function outline({ rules, deck, goals, cards, rivals, over, status, calls }: View): Outline {
  const { free, hosted } = rules;
  const kind = [
    hosted ? "hosted" : goalsTitle(goals, deck),
    deck.saved !== 75 && kindTitle(deck),
    !hosted && free && "free centre",
    !hosted && cards.length > 1 && plural(cards.length, deck.nouns.card),
    rivals.length > 0 && plural(rivals.length, "rival"),
  ];
  return {
    kind: kind.filter(Boolean).join(", "),
    status: over ? status : "playing",
    // An evening can always go on to another round, so a crash between two does not hide it.
    finished: over && !hosted,
    length: calls.length,
    unit: "call",
    contest: !hosted,
    assisted: false,
  };
}

/** What a format 1 turn can run into once its winners are derived, through no fault of the file. */
const MOOT = ["over", "false-claim", "claimed-already", "bad-goals"];

/**
 * Format 1 spelled out the advances that are now implied, and could play on past a win that a
 * correction had hidden. Every call is kept, and so is every turn, if only as an empty one, since
 * undo counts them.
 */
function fromFormat1(turn: readonly Event[], position: Position): readonly Event[] {
  const event = turn.find(({ type }) => type !== "advanced") ?? turn.at(0);
  if (!event || event.type === "dealt") return turn;
  if (position.can(event)) return [event];
  const refusal = refusalOf(bingo, position, event);
  if (!MOOT.includes(refusal.reason === "illegal" ? refusal.fault.fault : refusal.reason))
    return turn;
  return event.type === "called" ? [{ type: "overran", ball: event.ball }] : [];
}

/** A new game of some options, and of any cards that they name. */
export async function startMatch(options: Options, brought: Brought = {}): Promise<Match<Bingo>> {
  const origin = originOf(options);
  const setup = setupOf(options, brought, origin.seed);
  if (brought.pictures) (await import("./files/kept-pictures.ts")).keepPictures(brought.pictures);
  const begin = (): Promise<Match<Bingo>> => newMatch(definition, setup, origin);
  const match = await (options.room
    ? (await import("./net/open.ts")).withRoom(setup, options, begin)
    : begin());
  const { cards, deck } = brought;
  if (cards && deck && !deck.list && typeof options.cards === "string" && !options.host) {
    (await import("./files/kept.ts")).keepCopy({ ...brought, cards, deck });
  }
  return match;
}
