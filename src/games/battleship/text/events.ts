import { isDuel, levelOf, type Rules, type Said } from "../../../../machines/battleship/events.ts";
import { type Fleet, hitCount, type Report } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet, Telling } from "../../../../machines/battleship/rule-set.ts";
import { fleetSize, RULE_SETS } from "../../../../machines/battleship/rule-set.ts";
import { type Fault, other, type Side } from "../../../../machines/battleship/rules.ts";
import { type Battleship, shotsBy, type View } from "../../../../machines/battleship/view.ts";
import { eventsIn } from "../../../../machines/core/game.ts";
import { percent, plural } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { hasCheated } from "../net/proof.ts";
import { opponentName, tellSaid, tellWaiting } from "./duel.ts";
import { explainFleetFault, makeReport, tellFleet } from "./ships.ts";

export const TOO_LATE_TO_PLACE =
  "Ships can be moved only before the first shot, against the computer.";

const TELLING_TITLES: Record<Telling, string> = {
  "every-hit": "every hit named",
  sinking: "sinkings named",
  "unnamed-sinking": "sinkings unnamed",
  nothing: "sinkings untold",
};

/** The side that this keyboard fires for. */
export function aimingSide({ rules, shooter, side }: View): Side {
  return rules.opponent === "two-player" ? shooter : side;
}

export function sideName({ rules, names }: Pick<View, "rules" | "names">, side: Side): string {
  if (rules.opponent === "two-player") return names?.[side] || `Player ${side + 1}`;
  if (side === 0) return "You";
  return isDuel(rules) ? opponentName({ rules, names }) : "Computer";
}

/** What the board that a side shoots at is called. */
export function watersTitle(view: View, shooter: Side): string {
  if (view.rules.opponent === "two-player") return `${sideName(view, other(shooter))}'s waters`;
  return shooter === view.side ? "Enemy waters" : "Your fleet";
}

/** The fleet that a side shoots at, if it may be seen. */
export function fleetShotBy(shooter: Side, view: View): Fleet | undefined {
  return shooter === view.side ? view.enemyFleet : view.fleet;
}

/** The named set that these ships are of, and whatever differs from it. Nothing for the classic. */
export function ruleSetTitle(rules: RuleSet, goAgain?: boolean): string[] {
  const sameShips = (set: RuleSet): boolean =>
    JSON.stringify(set.ships) === JSON.stringify(rules.ships);
  const [name, base] = Object.entries(RULE_SETS).find(([, set]) => sameShips(set)) ?? [
    "classic",
    RULE_SETS.classic,
  ];
  const parts = [
    name !== "classic" && name,
    (rules.rows !== base.rows || rules.columns !== base.columns) &&
      `${rules.rows}×${rules.columns}`,
    !sameShips(base) && `ships ${rules.ships.map(({ length }) => length).join("-")}`,
    rules.tell !== base.tell && TELLING_TITLES[rules.tell],
    (goAgain ?? base.goAgain) !== base.goAgain && (goAgain ? "go again" : "no go again"),
    rules.noTouch !== base.noTouch && (rules.noTouch ? "no touch" : "may touch"),
  ];
  return parts.filter((part) => part !== false);
}

/** "against normal, salvo": what games must share to be compared. */
export function rulesTitle(rules: Rules, who = kindOfOpponent(rules)): string {
  const mode = [who, ...(rules.salvo ? ["salvo"] : [])];
  return [...mode, ...ruleSetTitle(rules, rules.goAgain)].join(", ");
}

function kindOfOpponent(rules: Rules): string {
  if (isDuel(rules)) return "against a friend";
  if (rules.opponent === "two-player") return "two players";
  return levelOf(rules) ? `against ${rules.opponent}` : "solo";
}

/** The same for one game, with the names of those who play it. */
export function gameTitle(view: View): string {
  const { rules, names } = view;
  if (levelOf(rules)) return rulesTitle(rules, `against the computer (${rules.opponent})`);
  if (isDuel(rules) && names?.[1]) return rulesTitle(rules, `against ${opponentName(view)}`);
  if (isDuel(rules) || !names?.some(Boolean)) return rulesTitle(rules);
  return rulesTitle(rules, `${sideName(view, 0)} against ${sideName(view, 1)}`);
}

/** Every rule, for someone who did not choose them. */
export function rulesInFull(rules: Rules): string {
  const parts = [
    `${rules.rows}×${rules.columns}`,
    `ships of ${rules.ships.map(({ length }) => length).join(" ")}`,
    rules.noTouch && "no touch",
    TELLING_TITLES[rules.tell],
    rules.salvo && "salvo",
    rules.goAgain && "go again after a hit",
  ];
  return parts.filter(Boolean).join(", ");
}

export function howToPlay({ rules }: View): string {
  const hides = rules.opponent === "solo" ? "The computer has hidden" : "Each side has hidden";
  const ships = `${plural(rules.ships.length, "straight ship")}${rules.noTouch ? ", which do not touch" : ""}`;
  const again = rules.goAgain && rules.opponent !== "solo" ? "; a hit earns another shot" : "";
  return `${hides} ${ships}. Fire at a square each turn, and sink them all to win${again}.`;
}

export function askForCells(due: number): string {
  return due === 1
    ? "Which cell? Type one such as B3."
    : `Which cells? Type ${due}, between commas.`;
}

export function tellShooting(view: View, side: Side): string {
  const reports = shotsBy(side, view);
  const hits = hitCount(reports);
  const share = percent(hits / Math.max(1, reports.length));
  return `${sideName(view, side)}: ${plural(reports.length, "shot")}, ${plural(hits, "hit")}, ${share}`;
}

/** How much of a fleet is left, as far as these reports tell. */
export function tellShips(rules: RuleSet, reports: readonly Report[]): string {
  if (rules.tell === "nothing") return `${hitCount(reports)} of ${fleetSize(rules)} hit`;
  const sunk = reports.filter(({ result }) => result === "sunk").length;
  return `${rules.ships.length - sunk} afloat, ${sunk} sunk`;
}

/** The last words of a game, if it is over. */
export function ending(view: View): string | undefined {
  const { rules, status, shooter, shots } = view;
  if (status === "playing") return undefined;
  if (status === "abandoned") return "Abandoned: this game is neither won nor lost.";
  if (view.duel && hasCheated(rules, view.duel))
    return `${opponentName(view)} cheated, so you WIN.`;
  if (rules.opponent === "two-player") return `CONGRATULATIONS! ${sideName(view, shooter)} WINS!!`;
  if (status === "lost")
    return `TOO BAD. ${view.duel ? opponentName(view) : "The Computer"} Beat You.`;
  return `CONGRATULATIONS! You WIN!!${rules.opponent === "solo" ? ` It took ${plural(shots.length, "shot")}.` : ""}`;
}

export function whoseTurn(view: View): string {
  const { rules, shooter, due, duel } = view;
  const turn =
    shooter === 0 && rules.opponent !== "two-player"
      ? "Your turn"
      : `${sideName(view, shooter)}'s turn`;
  if (view.waiting && !duel) return `${sideName(view, 1)} has a fleet to place`;
  // In a duel, how many ships the other side has left may not be known.
  return (
    tellWaiting(view) ??
    (rules.salvo && !(duel && shooter === 1) ? `${turn}: ${plural(due, "shot")}` : turn)
  );
}

export function whyNot(view: View): string {
  const { phase, status, waiting, duel } = view;
  if (phase?.offer === "closed")
    return "You have abandoned this duel. Start another with --invite.";
  if (status === "playing")
    return `Not now. ${whoseTurn(view).replace(/[^?]$/, "$&.")}${waiting && !duel ? ' Type "place".' : ""}`;
  return phase?.offer === "ours"
    ? "You have offered a rematch, and it has had no answer yet."
    : 'This game is over. Type "new" for another.';
}

export function explain(fault: Fault, { rules }: View): string {
  switch (fault.fault) {
    case "no-shot-to-undo":
      return "You have no shot to take back.";
    case "too-many-hints":
      return "You have had all the hints that one game allows.";
    case "bad-answer":
      return "An answer does not fit its shot.";
    case "bad-fleet":
      return `A fleet is not legal: ${explainFleetFault(fault.cause)}.`;
    case "wrong-fleets":
      return "The fleets do not suit this kind of game.";
    case "too-late":
      return TOO_LATE_TO_PLACE;
    case "off-the-board":
      return "A shot is off the board.";
    case "already-shot":
      return `${makeCell(rules, fault.cell)} has already been shot. Pick another cell.`;
    case "named-twice":
      return `${makeCell(rules, fault.cell)} is in that salvo twice.`;
    case "shot-count":
      return fault.due === 1
        ? "This turn is one shot: name one cell."
        : `This salvo is ${fault.due} shots: name ${fault.due} cells, between commas.`;
  }
}

export interface Volleyed {
  readonly side: Side;
  readonly reports: readonly Report[];
}

/** What each side that fired in a step was told, the first to fire first. */
export function volleysOf({ before, after }: Step<Battleship>): Volleyed[] {
  return ([0, 1] as const)
    .map((side) => ({ side, reports: shotsBy(side, after).slice(shotsBy(side, before).length) }))
    .filter(({ reports }) => reports.length > 0);
}

export function tellVolley(view: View, { side, reports }: Volleyed): string {
  return `${sideName(view, side)}: ${reports.map((report) => makeReport(view.rules, report)).join("; ")}.`;
}

/** The hint that this side took in a step, if it took one. */
export function hintIn(step: Step<Battleship>): { readonly map?: boolean } | undefined {
  if ("note" in step.entry) return step.entry.note.type === "hinted" ? step.entry.note : undefined;
  return eventsIn(step.entry).find(
    (event): event is Said<"tookHint"> => event.type === "tookHint" && event.by === 0,
  );
}

export function tell(step: Step<Battleship>): string {
  const view = step.after;
  const { rules, status, shooter, fleet, duel } = view;
  const volleys = volleysOf(step);
  const said = eventsIn(step.entry).map((event) => tellSaid(event, step));
  if (!duel && volleys.length === 0 && "turn" in step.entry)
    return fleet && !step.before.waiting ? tellFleet(rules, fleet) : "";
  const again =
    rules.opponent !== "solo" && status === "playing" && volleys.at(-1)?.side === shooter;
  const encore = duel && shooter === 1 ? `${opponentName(view)} fires again.` : "Fire again.";
  return [...said, ...volleys.map((volley) => tellVolley(view, volley)), again && encore]
    .filter(Boolean)
    .join("  ");
}

/** "F6 hit, reply A1 miss". Between two people it says whose the shot was. */
export function label(step: Step<Battleship>): string {
  const view = step.after;
  const volleys = volleysOf(step).map(({ side, reports }) => {
    const who =
      view.duel || view.rules.opponent === "two-player" ? `${sideName(view, side)}: ` : "";
    return (
      who + reports.map(({ cell, result }) => `${makeCell(view.rules, cell)} ${result}`).join(" ")
    );
  });
  if (volleys.length > 0) return volleys.join(", reply ");
  if (hintIn(step)) return "hint";
  if (view.duel) return tell(step).replace(/\.$/, "");
  return step.before.waiting ? `${sideName(view, 1)}'s fleet` : "moving ships";
}
