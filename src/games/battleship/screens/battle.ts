import {
  and,
  assign,
  enqueueActions,
  forwardTo,
  fromPromise,
  not,
  raise,
  sendTo,
  setup,
} from "xstate";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { hitCount, wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellAt, makeCell } from "../../../../machines/battleship/grid.ts";
import { shotsDue } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { viewFor } from "../../../../machines/battleship/view.ts";
import { freshSeed } from "../../../lib/random.ts";
import type { Hint } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { originOf } from "../../../match/start.ts";
import type { PlayEvent } from "../../../ui/prompt.ts";
import { isClear, promptMachine, typedAt } from "../../../ui/prompt.ts";
import type { Navigation } from "../../../ui/screen.ts";
import { theApp } from "../../../ui/screen.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import type { Query } from "../coach/advice.ts";
import { isShunned, needsFleet } from "../commands/duel.ts";
import { sightOf } from "../opponent/levels.ts";
import { thinkAside } from "../opponent/thinking.ts";
import type { Volleyed } from "../text/events.ts";
import { aimingSide, hintIn, rulesInFull } from "../text/events.ts";
import { tellFleet } from "../text/ships.ts";
import type { BattleContext } from "./battle-context.ts";
import { mayFire, ownShots, typedPicks, volleysPlayed } from "./battle-context.ts";
import { cellClicked, cellSteeredTo } from "./board.tsx";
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

function beatFor(volley?: Volleyed): number {
  return volley?.reports.some(({ result }) => result === "sunk") ? LONG_BEAT_MS : BEAT_MS;
}

function targetClicked({ match: { view } }: BattleContext, event: object): Cell | undefined {
  return cellClicked(view.rules, event, aimingSide(view));
}

export const battleMachine = setup({
  types: {} as {
    context: BattleContext;
    events: PlayEvent<Battleship>;
    input: Match<Battleship>;
    tags: "busy";
  },
  actors: {
    prompt: promptMachine,
    advise: fromPromise(({ input }: { input: Query }) => thinkAside("advise", input)),
  },
  delays: {
    shot: ({ context }) => beatFor(volleysPlayed(context)[0]),
    reply: ({ context }) => beatFor(volleysPlayed(context)[1]),
  },
  guards: {
    promptIsClear: ({ context }) => isClear(context.prompt),
    isOpen: ({ context }) => !context.match.now.position.hasTag("over"),
    isArmed: ({ context }) => context.armed,
    steers: ({ context, event }) =>
      ("name" in event && event.name in ARROWS) || targetClicked(context, event) !== undefined,
    clicksTheAim: ({ context, event }) =>
      context.armed && targetClicked(context, event) === context.cursor,
    hasPicks: ({ context }) => context.picked.length > 0,
    typedPicks: ({ context }) => typedPicks(context) !== undefined,
    aimIsOpen: ({ context: { match, cursor } }) =>
      mayFire(match.view) && !wasShot(ownShots(match.view), cursor),
    isDuel: ({ context }) => context.match.view.duel !== undefined,
    needsFirstFleet: ({ context: { match } }) => match.view.waiting && needsFleet(match.view),
    needsSecondFleet: ({ context: { match } }) => match.view.waiting && !match.view.duel,
    needsFleet: ({ context: { match } }) =>
      needsFleet(match.view) && !isShunned(match.view, match.link),
    typed: ({ context }, lines: string[]) => lines.includes(typedAt(context.prompt)),
    // The other side's coming, going or taking a hint leaves this side's aim and picks alone.
    isAside: ({ event }) =>
      "reply" in event &&
      !!event.reply.remote &&
      event.reply.steps.every(
        ({ before, after }) => before.shots === after.shots && before.incoming === after.incoming,
      ),
    changedNothing: ({ event }) => "reply" in event && event.reply.steps.length === 0,
    shotIsOnItsWay: ({ context }) => context.last?.after.duel?.aimed !== undefined,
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
    // A full volley is entered as if it had been typed.
    fireIfFull: enqueueActions(({ context: { match, picked }, enqueue }) => {
      const line = picked.map((cell) => makeCell(match.view.rules, cell)).join(", ");
      if (picked.length >= match.view.due) enqueue.sendTo("prompt", { type: "prompt.enter", line });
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
        cursor: (own && ownShots(context.match.view).at(-1)?.cell) ?? context.cursor,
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
      const view = viewFor(match.now.position, 1);
      if (view.rules.opponent !== "hard" || view.status !== "playing") return;
      const sight = sightOf(
        { ...view, due: shotsDue(match.now.position.context, 1) },
        match.sitting.seed,
      );
      // If the worker fails, so does the reply, which says so.
      thinkAside("aim", sight).catch(() => {});
    },
    placeSecondFleet: sendTo(theApp, ({ context: { match } }) => {
      const { rules, names } = match.view;
      const done = (fleet: Fleet, name?: string): Navigation => ({
        type: "back",
        send: {
          type: "prompt.play",
          move: { intent: "place", event: { type: "placed", fleet, name } },
        },
      });
      return {
        type: "open",
        make: () => fleetScreen({ rules, side: 1, seed: match.sitting.seed, names, done }),
      };
    }),
    placeFleet: sendTo(theApp, ({ context: { match } }) => {
      const { rules } = match.view;
      const done = (fleet: Fleet): Navigation => ({
        type: "back",
        send: { type: "prompt.enter", line: `new ${tellFleet(rules, fleet)}` },
      });
      const notice = match.view.waiting
        ? (match.link?.invitation() ?? `The rules: ${rulesInFull(rules)}.`)
        : undefined;
      return {
        type: "open",
        make: () => fleetScreen({ rules, side: 0, seed: freshSeed(), notice, done }),
      };
    }),
    refuseNewGame: sendTo("prompt", { type: "prompt.enter", line: "new" }),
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
    const prompt = spawn("prompt", { id: "prompt", input: { match, greeting, keys: KEY_HELP } });
    const cursor = cellAt(rules, (rules.rows - 1) >> 1, (rules.columns - 1) >> 1);
    return { match, prompt, cursor, armed: false, picked: [] };
  },
  on: {
    "key.*": { actions: "toPrompt" },
    "prompt.*": { actions: "toPrompt" },
    newGame: [
      { guard: not("isDuel"), actions: "placeAgain" },
      { guard: "needsFleet", actions: "placeFleet" },
      { actions: "refuseNewGame" },
    ],
    replied: [
      { guard: "isAside" },
      { guard: "changedNothing", actions: "disarm" },
      { actions: "follow", target: ".turning" },
    ],
  },
  initial: "starting",
  states: {
    starting: {
      always: [
        { guard: "needsFirstFleet", actions: "placeFleet", target: "turning" },
        { guard: "needsSecondFleet", actions: "placeSecondFleet", target: "turning" },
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
          {
            guard: and(["needsFleet", { type: "typed", params: ["new", "rematch", "y", "yes"] }]),
            actions: ["clearPrompt", "placeFleet"],
          },
          {
            guard: and(["needsSecondFleet", { type: "typed", params: ["", "place"] }]),
            actions: ["clearPrompt", "placeSecondFleet"],
          },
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
            input: ({ context }) => {
              const { view } = context.match;
              return { rules: view.rules, reports: ownShots(view), due: view.due };
            },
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
