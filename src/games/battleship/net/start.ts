/** Starting a duel, from either end. */

import type { Note, Rules } from "../../../../machines/battleship/events.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import type { JoinOptions } from "../../../cli/network.ts";
import { modeOf } from "../../../cli/output.ts";
import { Problem } from "../../../lib/errors.ts";
import type { Match } from "../../../match/definition.ts";
import { newMatch, originOf } from "../../../match/start.ts";
import { connect } from "../../../network/client.ts";
import { PATIENCE_MS, PROTOCOL, REFUSALS, type Reason } from "../../../network/protocol.ts";
import { keepSeat, keyOfToken } from "../../../network/seats.ts";
import type { Invitation } from "../../entrance.ts";
import { duelDefinition } from "../definition.ts";
import { type Options, rulesOf, settingsOf } from "../setup.ts";
import { acceptInvitation, invite, listenForGuest, rulesInvitedTo } from "./ends.ts";
import { sealFleet } from "./proof.ts";

type Begin = (name: string, note: Note) => Promise<Match<Battleship>>;

/**
 * Checks the options before anything listens or calls. On a screen, the fleet is placed in play.
 */
async function prepareDuel(rules: Rules, options: Options): Promise<Begin> {
  const origin = originOf({ save: options.save });
  const { fleet } = await settingsOf(options, rules);
  return (name, note) => {
    const sealed = fleet || modeOf(options) !== "screen" ? [sealFleet(rules, name, 0, fleet)] : [];
    return newMatch(
      duelDefinition,
      { rules, settings: {}, turns: [[{ type: "satDown", name }, ...sealed]], notes: [note] },
      origin,
    );
  };
}

export async function openInvitation(options: Options): Promise<Match<Battleship>> {
  const rules = rulesOf(options);
  const begin = await prepareDuel(rules, options);
  const server = await listenForGuest(rules, options);
  return server.keptFor(async () => {
    const match = await begin(options.name ?? "Host", { type: "opened", ...server.address });
    await invite(match, server);
    return match;
  });
}

export async function answerInvitation(
  { url, about, seat }: Invitation,
  options: JoinOptions,
): Promise<Match<Battleship>> {
  const begin = await prepareDuel(rulesInvitedTo(about), options);
  keepSeat(url, seat);
  await askForSeat(url, seat.token);
  const match = await begin(seat.name, { type: "seated", url, key: keyOfToken(seat.token) });
  keepSeat(url, { ...seat, save: match.sitting.store.path });
  await acceptInvitation(match, url, seat.token);
  return match;
}

/** Takes the seat, or is refused it, before any save is made. */
function askForSeat(url: string, token: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const connection = connect(url, {
      opened: () => connection.send({ type: "hello", protocol: PROTOCOL, have: 0, token }),
      heard: ({ type, have }) => done(type === "hello" && have !== 0 ? "logs-differ" : undefined),
      lost: done,
    });
    // If no answer comes, the match will go on trying.
    const timer = setTimeout(done, PATIENCE_MS);
    function done(reason?: Reason): void {
      clearTimeout(timer);
      connection.close();
      if (reason) reject(new Problem(REFUSALS[reason]));
      else resolve();
    }
  });
}
