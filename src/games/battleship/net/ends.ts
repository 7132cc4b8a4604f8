import * as v from "valibot";
import { type Note, RuleSetSchema, type Rules } from "../../../../machines/battleship/events.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { latestNote } from "../../../../machines/core/history.ts";
import type { Address } from "../../../../machines/core/network.ts";
import { Problem } from "../../../lib/errors.ts";
import type { Match, Move, Rerouting } from "../../../match/definition.ts";
import { troubleshoot } from "../../../network/address.ts";
import { connect } from "../../../network/client.ts";
import type { NetworkOptions } from "../../../network/options.ts";
import type { Peer } from "../../../network/peer.ts";
import { escaped, plainPage } from "../../../network/plain-page.ts";
import { FINAL, refusal } from "../../../network/protocol.ts";
import { keepSeat, keyOfToken, seatsAt } from "../../../network/seats.ts";
import { Server } from "../../../network/server.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { type Hello, linkDuel } from "./link.ts";
import type { Wire } from "./link-chart.ts";
import { helloFrom } from "./protocol.ts";

type Seated = Extract<Note, { type: "seated" }>;

/** All that a guest is told before it sits down. */
const AboutDuel = v.object({ ...RuleSetSchema.entries, salvo: v.boolean(), goAgain: v.boolean() });

/** A connection has the time that so many take to come after it, to ask for the seat. */
const MOST_UNSEATED = 512;

export function listenForGuest(
  rules: Rules,
  options: NetworkOptions,
  before?: Address,
): Promise<Server> {
  const about = v.parse(AboutDuel, rules);
  return Server.open(
    { game: "battleship", about, mostUnseated: MOST_UNSEATED, page: pageFor },
    options,
    before,
  );
}

function pageFor(url: string): string {
  return plainPage(
    "You are invited to Battleship",
    `<p>It is played in a terminal. With Parlor installed, run:</p><p><code>parlor join ${escaped(url)}</code></p>`,
  );
}

/** The rules of an invitation, from its guest's side. */
export function rulesInvitedTo(about: unknown): Rules {
  const { success, output } = v.safeParse(AboutDuel, about);
  if (success && someLayoutFits(output, [])) return { ...output, opponent: "inviter" };
  throw new Problem("That invitation has rules that cannot be played.");
}

export async function invite(match: Match<Battleship>, server: Server): Promise<void> {
  const opened = { type: "opened", ...server.address } as const;
  if (JSON.stringify(latestNote(match.log, "opened")) !== JSON.stringify(opened))
    await match.note(opened);
  const link = linkDuel(match);
  let guest: Peer | undefined;

  /** The first token to come has the seat, once its key is on disk. */
  async function admit(peer: Peer, { token }: Hello): Promise<boolean> {
    const key = token && keyOfToken(token);
    if (!key) peer.refuse("malformed");
    else {
      const seat: Move<Battleship> = {
        intent: "admit",
        make: () => ({ note: { type: "admitted", key } }),
      };
      await match
        .dispatch(0, () => (latestNote(match.log, "admitted") ? [] : [seat]))
        .catch(() => peer.drop());
      if (latestNote(match.log, "admitted")?.key !== key) peer.refuse("seat-taken");
    }
    if (!key || !peer.isOpen || peer === guest) return false;
    guest?.refuse("replaced");
    guest = peer;
    peer.seated();
    peer.send(helloFrom(match.log));
    return true;
  }

  server.serve({
    heard: (peer, message) => link.hear(peer, message, (hello) => admit(peer, hello)),
    left: (peer) => link.lose(peer),
  });
  match.attach({
    ...link,
    url: server.url,
    invitation: () => `Your friend runs: parlor join ${server.url}`,
    advice: () => (match.view.waiting ? troubleshoot(server.address) : []),
    json: () => ({ ...link.json(), url: server.url }),
    close: () => server.close(),
  });
}

export async function acceptInvitation(
  match: Match<Battleship>,
  url: string,
  token: string,
): Promise<void> {
  if (latestNote(match.log, "seated")?.url !== url)
    await match.note({ type: "seated", url, key: keyOfToken(token) });
  const link = linkDuel(match);
  const wire: Wire = {
    send: (message) => connection.send(message),
    refuse(reason) {
      connection.send(refusal(reason));
      if (FINAL.includes(reason)) connection.close();
    },
    drop: () => connection.reconnect(),
  };
  const connection = connect(url, {
    opened: () => wire.send(helloFrom(match.log, token)),
    heard: (message) => link.hear(wire, message),
    lost: (reason) => link.lose(wire, reason),
  });
  match.attach({
    ...link,
    url,
    invitation: () => undefined,
    advice: () => [],
    close: () => connection.close(),
  });
}

/** The token of a save's seat. One that a save in format 2 holds is put where the others are. */
function tokenFor(match: Match<Battleship>, url: string, { key, token }: Seated): string {
  const kept = seatsAt(url).find((seat) => seat.token === token || keyOfToken(seat.token) === key);
  if (kept) return kept.token;
  if (!token)
    throw new Problem(
      "The key to this duel's seat is not on this computer, since a save does not hold it. Resume it where you joined, or copy Parlor's seats folder from there. Replay works anywhere.",
    );
  keepSeat(url, { name: match.view.names?.[0] ?? "", token, save: match.sitting.store.path });
  return token;
}

export async function reconnectDuel(match: Match<Battleship>, changes: Rerouting): Promise<void> {
  const [opened, seated] = [latestNote(match.log, "opened"), latestNote(match.log, "seated")];
  if (seated)
    await acceptInvitation(match, changes.url ?? seated.url, tokenFor(match, seated.url, seated));
  else if (match.view.rules.opponent === "guest")
    await invite(match, await listenForGuest(match.view.rules, changes, opened));
}
