import { and, assign, enqueueActions, forwardTo, raise, sendTo, setup } from "xstate";
import { type Fleet, hitCount, wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellAt } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { freshSeed } from "../../../lib/random.ts";
import type { Match, MatchReply, Move, Step } from "../../../match/definition.ts";
import { originOf } from "../../../match/start.ts";
import { promptFor } from "../../../ui/game-screen.ts";
import { isClear, type PlayEvent, type PromptRef, promptMachine } from "../../../ui/prompt.ts";
import { type Navigation, theApp } from "../../../ui/screen.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import { type Advice, toldTo } from "../coach/advice.ts";
import { cellIn } from "../commands/cells.ts";
import { sealOf } from "../commands/duel.ts";
import { shotAt } from "../commands/table.ts";
import { sightOf } from "../opponent/levels.ts";
import { thinkAside } from "../opponent/thinking.ts";
import { aimingSide, hintIn, rulesInFull, type Volleyed, volleysOf } from "../text/events.ts";
import { cellClicked, cellSteeredTo, countChances } from "./board.tsx";
import { fleetScreen, placingScreen } from "./placing.tsx";

/** How long a shot, or a hit on one's own ship, has the screen. The turn is saved already. */
const BEAT_MS = 700;
/** A sinking and the end have longer. */
const LONG_BEAT_MS = 1400;

const ANSWER_WAIT_MS = 15;

const KEY_HELP: Hint[] = [
  ["←↑↓→, enter", "aim, then fire"],
  ["click, click", "aim, then fire"],
];

interface BattleContext {
  readonly match: Match<Battleship>;
  readonly prompt: PromptRef;
  /** Where the arrows move on from. */
  readonly cursor: Cell;
  /** Each shot needs a fresh move, so that a doubled Enter or click never fires. */
  readonly armed: boolean;
  /** The cells of a salvo so far. */
  readonly picked: readonly Cell[];
  readonly last?: Step<Battleship>;
  readonly advice?: Advice;
}

/** The volleys of a turn that has just been played, as opposed to undone or redone. */
export function volleysPlayed({ last }: Pick<BattleContext, "last">): Volleyed[] {
  return last && "turn" in last.entry ? volleysOf(last) : [];
}

/** The open cells in the line so far, if Enter would add them to the picks of a salvo. */
export function typedPicks({ match, prompt, picked }: BattleContext): Cell[] | undefined {
  const { view } = match;
  const { rules, due } = view;
  const words = prompt
    .getSnapshot()
    .context.text.trim()
    .split(/[ ,;]+/);
  const cells = words.map((word) => cellIn(rules, word)).filter((cell) => cell !== undefined);
  const allOpen =
    cells.length === words.length && !cells.some((cell) => wasShot(toldTo(view).reports, cell));
  const adds = view.mayFire && allOpen && cells.length < due;
  const picks = [...new Set([...picked, ...cells])];
  return adds && picks.length <= due ? picks : undefined;
}

function beatFor(volley?: Volleyed): number {
  return volley?.reports.some(({ result }) => result === "sunk") ? LONG_BEAT_MS : BEAT_MS;
}

function targetClicked({ match: { view } }: BattleContext, event: object): Cell | undefined {
  return cellClicked(view.rules, event, aimingSide(view));
}

export const battleMachine = setup({
  types: {} as {
    context: BattleContext;
    events: PlayEvent<MatchReply<Battleship>> | { type: "placeFleet" };
    input: Match<Battleship>;
    tags: "busy";
  },
  actors: { prompt: promptMachine, advise: countChances },
  delays: {
    shot: ({ context }) => beatFor(volleysPlayed(context)[0]),
    reply: ({ context }) => beatFor(volleysPlayed(context)[1]),
  },
  guards: {
    promptIsClear: ({ context }) => isClear(context.prompt),
    isOpen: ({ context }) => !context.match.isOver,
    isArmed: ({ context }) => context.armed,
    steers: ({ context, event }) =>
      ("name" in event && event.name in ARROWS) || targetClicked(context, event) !== undefined,
    clicksTheAim: ({ context, event }) =>
      context.armed && targetClicked(context, event) === context.cursor,
    hasPicks: ({ context }) => context.picked.length > 0,
    typedPicks: ({ context }) => typedPicks(context) !== undefined,
    aimIsOpen: ({ context: { match, cursor } }) =>
      match.view.mayFire && !wasShot(toldTo(match.view).reports, cursor),
    needsFleet: ({ context: { match } }) =>
      match.view.waiting && (match.view.phase?.needsFleet ?? true),
    asksForNewGame: ({ event }) => "reply" in event && event.reply.request === "new",
    // The other side's coming, going or taking a hint leaves this side's aim and picks alone.
    isAside: ({ event }) =>
      "reply" in event &&
      !!event.reply.remote &&
      event.reply.steps.every(
        ({ before, after }) => before.shots === after.shots && before.incoming === after.incoming,
      ),
    changedNothing: ({ event }) => "reply" in event && event.reply.steps.length === 0,
    shotIsOnItsWay: ({ context }) => context.last?.after.phase?.awaitsAnswer === true,
    wasHint: ({ context }) => context.last !== undefined && hintIn(context.last) !== undefined,

    // A miss with no reply to wait for needs no moment.
    shotIsNews: ({ context }) => {
      const [shot, reply] = volleysPlayed(context);
      return Boolean(reply || (shot && hitCount(shot.reports) > 0));
    },
    replyHit: ({ context }) => hitCount(volleysPlayed(context).at(1)?.reports ?? []) > 0,
  },
  actions: {
    toPrompt: forwardTo("prompt"),
    clearPrompt: sendTo("prompt", { type: "prompt.set", text: "" }),
    aim: assign(({ context: { match, cursor }, event }) => ({
      cursor: cellSteeredTo(match.view.rules, cursor, event, aimingSide(match.view)),
      armed: true,
    })),
    pickAim: assign(({ context: { picked, cursor } }) => ({
      picked: picked.includes(cursor)
        ? picked.filter((cell) => cell !== cursor)
        : [...picked, cursor],
      armed: false,
    })),
    pickTyped: assign(({ context }) => ({ picked: typedPicks(context) ?? [], armed: false })),
    fireIfFull: enqueueActions(({ context: { match, picked }, enqueue }) => {
      if (picked.length >= match.view.due)
        enqueue.sendTo("prompt", {
          type: "prompt.play",
          input: { moveIn: (view: View) => shotAt(picked, view) },
        });
    }),
    dropPick: assign({ picked: ({ context }) => context.picked.slice(0, -1) }),
    disarm: assign(({ context: { picked, match } }) => ({
      armed: false,
      picked: picked.slice(0, match.view.due - 1),
    })),
    follow: assign(({ context, event }) => {
      const last = "reply" in event ? event.reply.steps.at(-1) : undefined;
      const own = volleysPlayed({ last }).find(({ side }) => side === 0 || !last?.after.duel);
      // A duel's other side fires while this side is already aiming.
      const keepsAim = last !== undefined && !own && "reply" in event && event.reply.remote;
      return {
        last,
        cursor: (own && toldTo(context.match.view).reports.at(-1)?.cell) ?? context.cursor,
        advice: undefined,
        armed: keepsAim ? context.armed : false,
        picked:
          last &&
          last.before.shots === last.after.shots &&
          last.after.rules.opponent !== "two-player"
            ? context.picked.slice(0, last.after.due - 1)
            : [],
      };
    }),
    // The reply seldom depends on where the player shoots, so it can be worked out while they aim.
    thinkAhead: ({ context: { match } }) => {
      if (match.view.rules.opponent !== "hard" || match.isOver) return;
      const view = match.look((position) => match.definition.game.viewFor(position, 1, {}));
      // If the worker fails, so does the reply, which says so.
      thinkAside("aim", sightOf(view, match.sitting.seed)).catch(() => {});
    },
    // It is this side's for a duel, or the second of two people's.
    placeFleet: sendTo(theApp, ({ context: { match } }) => {
      const { rules, names, duel, waiting } = match.view;
      const done = (fleet: Fleet, name?: string): Navigation => {
        const moveIn = (view: View): Move<Battleship> => ({
          intent: "place a fleet",
          event: duel ? sealOf(fleet, view) : { type: "placed", fleet, name },
        });
        return { type: "back", send: { type: "prompt.play", input: { moveIn } } };
      };
      const notice = waiting
        ? (match.link?.invitation() ?? `The rules: ${rulesInFull(rules)}.`)
        : undefined;
      const whose = duel
        ? ({ side: 0, seed: freshSeed(), notice } as const)
        : ({ side: 1, seed: match.sitting.seed, names } as const);
      return { type: "open", make: () => fleetScreen({ rules, done, ...whose }) };
    }),
    placeAgain: sendTo(theApp, ({ context: { match } }) => ({
      type: "open",
      replacing: 1,
      make: () =>
        placingScreen(
          match.definition,
          match.view.rules,
          { ...match.sitting.settings, names: match.view.names },
          originOf(),
        ),
    })),
  },
}).createMachine({
  id: "battle",
  context: ({ input: match, spawn }) => {
    const { rules } = match.view;
    const greeting = "To shoot, type a cell such as B3, or aim with the arrows or the mouse.";
    const prompt = spawn("prompt", { id: "prompt", input: promptFor(match, greeting, KEY_HELP) });
    const cursor = cellAt(rules, (rules.rows - 1) >> 1, (rules.columns - 1) >> 1);
    return { match, prompt, cursor, armed: false, picked: [] };
  },
  on: {
    "key.*": { actions: "toPrompt" },
    "prompt.*": { actions: "toPrompt" },
    placeFleet: { actions: "placeFleet" },
    replied: [
      { guard: "asksForNewGame", actions: "placeAgain" },
      { guard: "isAside" },
      { guard: "changedNothing", actions: "disarm" },
      { actions: "follow", target: ".turning" },
    ],
  },
  initial: "starting",
  states: {
    starting: {
      always: [
        { guard: "needsFleet", actions: "placeFleet", target: "turning" },
        { target: "turning" },
      ],
    },
    turning: {
      always: [
        { guard: "shotIsOnItsWay", target: "listening" },
        { guard: "wasHint", target: "aiming.counting" },
        { guard: "shotIsNews", target: "beat" },
        { target: "aiming" },
      ],
    },
    // On a near network the answer comes before the shot alone could be drawn.
    listening: { tags: "busy", after: { [ANSWER_WAIT_MS]: "aiming" } },
    beat: {
      after: { 0: { actions: "thinkAhead" } },
      on: {
        "key.*": { actions: raise(({ event }) => event), target: "aiming" },
        interrupted: "aiming",
      },
      initial: "shot",
      states: {
        shot: {
          after: { shot: [{ guard: "replyHit", target: "reply" }, { target: "#battle.aiming" }] },
        },
        reply: { after: { reply: "#battle.aiming" } },
      },
    },

    aiming: {
      // After the frame, so that starting the worker does not hold it up.
      after: { 0: { actions: "thinkAhead" } },
      on: {
        "key.*": [
          { guard: and(["clicksTheAim", "aimIsOpen"]), actions: ["pickAim", "fireIfFull"] },
          { guard: and(["isOpen", "steers"]), actions: ["aim", "clearPrompt"] },
        ],
        "key.enter": [
          {
            guard: and(["promptIsClear", "isArmed", "aimIsOpen"]),
            actions: ["pickAim", "fireIfFull"],
          },
          { guard: "typedPicks", actions: ["pickTyped", "clearPrompt", "fireIfFull"] },
          { guard: and(["promptIsClear", "needsFleet"]), actions: "placeFleet" },
        ],
        "key.backspace": { guard: and(["promptIsClear", "hasPicks"]), actions: "dropPick" },
        "key.escape": { guard: and(["promptIsClear", "hasPicks"]), actions: "dropPick" },
      },
      initial: "ready",
      states: {
        ready: {},
        counting: {
          invoke: {
            src: "advise",
            input: ({ context }) => toldTo(context.match.view),
            onDone: {
              actions: assign(({ context: { armed, cursor }, event }) => ({
                advice: event.output,
                cursor: armed ? cursor : event.output.best[0],
              })),
              target: "ready",
            },
            onError: "ready",
          },
        },
      },
    },
  },
});
