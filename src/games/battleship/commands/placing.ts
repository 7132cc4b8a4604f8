/** What can be typed while a fleet is placed on screen. Each command is an event for that screen. */

import type { Rules } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import { cycled } from "../../../../machines/core/lists.ts";
import { type Command, type Errand, type Grammar, HELP, QUIT } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream } from "../../../lib/random.ts";
import { likenessOfName, quote, tidyName } from "../../../lib/text.ts";
import { UNDO } from "../../../match/commands.ts";
import { makeSpan } from "./cells.ts";
import { parsePosition, shipIn, withPositions } from "./positions.ts";

export interface Layout {
  readonly fleet: Fleet;
  /** The index of the ship that the keys move. */
  readonly ship: number;
}

export interface Placing extends Layout {
  readonly rules: Rules;
  readonly side: Side;
  readonly seed: string;
  /** Of two people at one keyboard. Each may give a name as they sit down. */
  readonly names?: readonly string[];
  readonly isSeated: boolean;
  /** The fleets that undo and redo bring back, the nearest last. */
  readonly past: readonly Fleet[];
  readonly undone: readonly Fleet[];
}

export type PlacingEvent =
  | { readonly type: "start" | "shuffle" | "turn" | "next" | "recall" | "undo" | "redo" }
  | ({ readonly type: "lay" } & Layout)
  | { readonly type: "sit"; readonly name: string };

function sending(intent: string, onScreen: PlacingEvent): Errand<Placing> {
  return { intent, onScreen, answer: () => [] };
}

/** A command for whoever has sat down, which is refused if `fault` gives a reason. */
function row(
  names: readonly string[],
  intent: string,
  type: Exclude<PlacingEvent["type"], "lay" | "sit">,
  input: string,
  fault?: (view: Placing) => string | false,
): Command<Placing, Errand<Placing>> {
  return {
    names,
    help: [input, intent],
    move(view, { name }) {
      const why = view.isSeated
        ? fault?.(view)
        : `${quote(name)} is a command, and none works here. Type a name, or press Space.`;
      if (why) throw new Refused(why);
      return sending(intent, { type });
    },
  };
}

export const PLACING_GRAMMAR: Grammar<Placing, Errand<Placing>> = {
  commands: [
    row(["start"], "start with this fleet", "start", "enter"),
    row(["shuffle"], "shuffle the fleet", "shuffle", "space"),
    row(["next"], "choose the next ship", "next", "tab"),
    row(["turn", "t"], "turn the ship", "turn", "/, t"),
    row(
      ["last"],
      "use your last fleet",
      "recall",
      "last",
      ({ rules }) => rules.opponent === "two-player" && "With two players, no fleet is remembered.",
    ),
    row(
      UNDO.names,
      "undo the last change",
      "undo",
      "u, undo",
      ({ past }) => past.length === 0 && "There is nothing to undo.",
    ),
    row(
      ["redo", "r"],
      "redo it",
      "redo",
      "r, redo",
      ({ undone }) => undone.length === 0 && "There is nothing to redo.",
    ),
    HELP,
    { ...QUIT, help: ["q, quit, exit", "leave"] },
  ],
  plain: (text, view) =>
    view.isSeated ? lay(text.toLowerCase().replace(/^place /, ""), view) : sit(text, view),
  expects: "a position or a command",
  plainHelp: () => [
    ["A1-A5, d C3 down", "put a ship at a position"],
    ["d, carrier", "choose a ship by its letter or name"],
  ],
};

function sit(text: string, { side, names }: Placing): Errand<Placing> {
  const name = tidyName(text);
  if (!name) throw new Refused("Type a name that can be seen.");
  if (likenessOfName(name) === likenessOfName(names?.[1 - side] ?? ""))
    throw new Refused("The other player has that name.");
  return sending("take that name, and place your fleet", { type: "sit", name });
}

function lay(text: string, { rules, seed, fleet, ship }: Placing): Errand<Placing> {
  const named = shipIn(rules, text, ship);
  if (named !== undefined)
    return sending(`choose the ${rules.ships[named].name}`, { type: "lay", fleet, ship: named });
  if (/[,;]/.test(text)) {
    const placed = withPositions(rules, fleet, text, randomStream(seed, "moving aside"));
    return sending("put those ships there", { type: "lay", fleet: placed, ship });
  }
  const [index, cells] = parsePosition(rules, fleet, text, ship);
  const intent = `put the ${rules.ships[index].name} on ${makeSpan(rules, cells)}`;
  const next = cycled(index, 1, fleet.length);
  return sending(intent, { type: "lay", fleet: fleet.with(index, cells), ship: next });
}
