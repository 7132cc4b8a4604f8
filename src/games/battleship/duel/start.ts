/** Starting a duel, from either end. */

import type { Note, Rules } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import type { JoinOptions } from "../../../cli/network.ts";
import { Problem } from "../../../lib/errors.ts";
import type { Match } from "../../../match/match.ts";
import { newMatch, originOf } from "../../../match/start.ts";
import { connect, keepSeat } from "../../../network/client.ts";
import type { Reason } from "../../../network/protocol.ts";
import { PROTOCOL, REFUSALS } from "../../../network/protocol.ts";
import type { Invitation } from "../../entrance.ts";
import { definition } from "../definition.ts";
import { rulesInFull } from "../messages.ts";
import type { Options } from "../setup.ts";
import { rulesOf, settingsOf } from "../setup.ts";
import { acceptInvitation, invite, listenForGuest, rulesInvitedTo } from "./ends.ts";
import { sealFleet } from "./proof.ts";

/** All that is settled before this side's fleet is placed. */
export interface DuelOpening {
  readonly rules: Rules;
  /** A fleet from a file, which need not be placed. */
  readonly fleet?: Fleet;
  /** What to show while the fleet is placed. */
  readonly notice: string;
  begin(fleet?: Fleet): Promise<Match<Battleship>>;
  /** Stops listening, unless the match has begun. */
  abandon?(): void;
}

async function sitDown(
  rules: Rules,
  name: string,
  options: Options,
): Promise<
  [Fleet | undefined, (placed: Fleet | undefined, note: Note) => Promise<Match<Battleship>>]
> {
  const origin = originOf({ save: options.save });
  const { fleet } = await settingsOf(options, rules);
  return [
    fleet,
    (placed = fleet, note) =>
      newMatch(
        definition,
        { rules, settings: {}, turns: [[sealFleet(rules, name, 0, placed)]], notes: [note] },
        origin,
      ),
  ];
}

export async function openInvitation(options: Options): Promise<DuelOpening> {
  const rules = rulesOf(options);
  const [fleet, begin] = await sitDown(rules, options.name ?? "Host", options);
  const server = await listenForGuest(rules, options);
  let begun = false;
  return {
    rules,
    fleet,
    notice: `Your friend runs: parlor join ${server.url}`,
    async begin(placed) {
      const match = await begin(placed, { type: "opened", ...server.address });
      await invite(match, server);
      begun = true;
      return match;
    },
    abandon: () => void (begun || server.close()),
  };
}

export async function answerInvitation(
  { url, about, seat }: Invitation,
  options: JoinOptions,
): Promise<DuelOpening> {
  const rules = rulesInvitedTo(about);
  const [fleet, begin] = await sitDown(rules, seat.name, options);
  keepSeat(url, seat);
  await askForSeat(url, seat.token);
  return {
    rules,
    fleet,
    notice: `The rules: ${rulesInFull(rules)}.`,
    async begin(placed) {
      const match = await begin(placed, { type: "seated", url, token: seat.token });
      keepSeat(url, { ...seat, save: match.sitting.store.path });
      await acceptInvitation(match, url, seat.token);
      return match;
    },
  };
}

/** Takes the seat, or is refused it, before any fleet is placed or any save is made. */
function askForSeat(url: string, token: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const connection = connect(url, {
      opened: () => connection.send({ type: "hello", protocol: PROTOCOL, have: 0, token }),
      heard: ({ type, have }) => done(type === "hello" && have !== 0 ? "logs-differ" : undefined),
      lost: done,
    });
    // An inviter who is still placing its own fleet has no seat to give yet, and so none to refuse.
    const timer = setTimeout(done, 1000);
    function done(reason?: Reason): void {
      clearTimeout(timer);
      connection.close();
      if (reason) reject(new Problem(REFUSALS[reason]));
      else resolve();
    }
  });
}
