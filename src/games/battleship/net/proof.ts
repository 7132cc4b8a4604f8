import type { Duel, Exchange } from "../../../../machines/battleship/duel/state.ts";
import { isAssisted } from "../../../../machines/battleship/duel/state.ts";
import type { FleetSecret, Rules, Said } from "../../../../machines/battleship/events.ts";
import type { Fleet, Report } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, isSunk, strikeAll } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { View } from "../../../../machines/battleship/view.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import { freshSeed, randomStream } from "../../../lib/random.ts";
import { sha256 } from "../../../lib/sha256.ts";
import { plural } from "../../../lib/text.ts";
import type { Outline } from "../../../storage/summaries.ts";
import { listCells } from "../commands/cells.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { opponentName } from "../text/duel.ts";
import { explainFleetFault, makeResult } from "../text/ships.ts";

/**
 * The hash says whose fleet it is and for which game, so that nobody can pass another's off as
 * theirs.
 */
function hashOf({ fleet, salt }: FleetSecret, isInviter: boolean, game: number): string {
  const whose = isInviter ? "inviter" : "guest";
  return sha256(JSON.stringify(["parlor fleet", whose, game, salt, fleet])).toString("hex");
}

/** `game` counts from 0. No seed has a part in this, since the other side might know the seed. */
export function sealFleet(
  rules: Rules,
  name: string,
  game: number,
  placed?: Fleet,
): Said<"sealed"> {
  const secret = {
    fleet: placed ?? randomFleet(rules, randomStream(freshSeed(), "fleet")),
    salt: freshSeed(),
  };
  return {
    type: "sealed",
    by: 0,
    name,
    hash: hashOf(secret, rules.opponent === "guest", game),
    secret,
  };
}

/**
 * Why a finished duel is not verified; nothing if it is. The answer is kept, since every frame shows
 * the score, which rests on the verdict of every game so far.
 */
export const doubtIn = oncePer((duel: Duel, rules: Rules): string | undefined => {
  const name = opponentName({ rules, names: duel.seals.map((seal) => seal?.name ?? "") });
  const secret = duel.revealed[1];
  if (!secret && duel.unfit) {
    const cells = duel.unfit.map(({ cell }) => cell);
    return `${name} answered ${listCells(rules, cells, "or")} falsely, or an earlier shot: no fleet fits those answers`;
  }
  if (!secret) return `${name} has not revealed their fleet`;
  if (hashOf(secret, rules.opponent === "inviter", duel.earlier.length) !== duel.seals[1]?.hash) {
    return `${name} revealed a fleet other than the one that they began with`;
  }
  const fault = fleetFault(rules, secret.fleet);
  if (fault) return `${name}'s fleet is not legal: ${explainFleetFault(fault)}`;
  const inOrder = [...duel.withdrawn, ...duel.exchanges].sort(
    (a, b) => a.shots[0].length - b.shots[0].length,
  );
  const lie = inOrder.map((exchange) => lieIn(rules, secret.fleet, exchange)).find(Boolean);
  return lie && `${name} ${lie}`;
});

function lieIn(rules: Rules, fleet: Fleet, { by, reports, shots }: Exchange): string | undefined {
  if (by === 1) {
    const afloat = fleet.filter((ship) => !isSunk(ship, shots[0])).length;
    return reports.length > afloat
      ? `fired ${reports.length} shots with ${plural(afloat, "ship")} afloat`
      : undefined;
  }
  const cells = reports.map(({ cell }) => cell);
  const truth = strikeAll(rules, fleet, shots[0], cells);
  const at = truth.findIndex(
    ({ result, ship }, n) => result !== reports[n].result || ship !== reports[n].ship,
  );
  if (at < 0) return undefined;
  const [said, was] = [reports[at], truth[at]].map((report) => makeResult(rules, report));
  return `answered ${makeCell(rules, truth[at].cell)} falsely: "${said}", when it was "${was}"`;
}

/** Whether no fleet could give these answers after the others, those that were taken back included. */
export function isUnfit({ rules, shots, duel }: View, reports: readonly Report[]): boolean {
  const withdrawn =
    duel?.withdrawn.filter(({ by }) => by === 0).flatMap((old) => old.reports) ?? [];
  const contradicts = ({ cell, result }: Report): boolean =>
    withdrawn.some((old) => old.cell === cell && (old.result === "miss") !== (result === "miss"));
  return reports.some(contradicts) || !someLayoutFits(rules, [...shots, ...reports]);
}

/** A side that is caught out loses, whoever sank what. One that only left is merely in doubt. */
export function hasCheated(rules: Rules, duel: Duel): boolean {
  return (duel.revealed[1] ?? duel.unfit) !== undefined && doubtIn(duel, rules) !== undefined;
}

/** How a game counts. A loss does so only once it is verified. */
export function outcomeOf({
  rules,
  duel,
  status,
}: Pick<View, "rules" | "duel" | "status">): Outline["status"] {
  if (duel && hasCheated(rules, duel)) return "won";
  return duel && status === "lost" && !duel.revealed[1] ? "unverified" : status;
}

/** Whether a win came from anything but sinking a fleet that proved true. Such a win sets no record. */
export function isWalkover(rules: Rules, duel: Duel): boolean {
  return duel.resigned[1] || doubtIn(duel, rules) !== undefined;
}

/** The games before this one, as they count. */
export function pastGames({ rules, duel }: View): NonNullable<Outline["earlier"]> {
  return (duel?.earlier ?? []).map(({ won, shots, duel: past }) => ({
    status: outcomeOf({ rules, duel: past, status: won ? "won" : "lost" }),
    length: shots,
    assisted: isAssisted(past),
    walkover: isWalkover(rules, past),
  }));
}

/** The games that each side has won, this one included. */
export function scoreOf(view: View): number[] {
  const outcomes = [...pastGames(view).map(({ status }) => status), outcomeOf(view)];
  return ["won", "lost"].map((outcome) => outcomes.filter((each) => each === outcome).length);
}

export function tellScore(view: View): string {
  const [own, theirs] = scoreOf(view);
  return `You ${own}, ${opponentName(view)} ${theirs}`;
}

export function tellProof({ rules, duel, status }: View): string | undefined {
  if (!duel || status === "playing" || status === "abandoned") return undefined;
  const doubt = doubtIn(duel, rules);
  if (!doubt) return "Verified: their fleet was legal, and every answer true.";
  if (hasCheated(rules, duel)) return `Forfeit: ${doubt}.`;
  return `Unverified: ${doubt}${status === "lost" ? ", so this loss does not count" : ""}.`;
}
