import * as v from "valibot";
import type { Note, Rules } from "../../../../machines/battleship/events.ts";
import { RuleSetSchema } from "../../../../machines/battleship/events.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { latestNote } from "../../../../machines/core/history.ts";
import type { Address } from "../../../../machines/core/network.ts";
import { Problem } from "../../../lib/errors.ts";
import type { Rerouting } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { troubleshoot } from "../../../network/address.ts";
import { connect } from "../../../network/client.ts";
import type { Connection } from "../../../network/connection.ts";
import type { NetworkOptions } from "../../../network/options.ts";
import { FINAL, refusal } from "../../../network/protocol.ts";
import { keepSeat, keyOfToken, seatsAt } from "../../../network/seats.ts";
import { Server } from "../../../network/server.ts";
import { someLayoutFits } from "../engine/fits.ts";
import type { Greeting, Wire } from "./link.ts";
import { DuelLink } from "./link.ts";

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
  const text = url.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>Battleship</title><style>body{font:1.2rem/1.5 system-ui;max-width:40rem;margin:3rem auto;padding:0 1rem}code{overflow-wrap:anywhere;user-select:all}</style>
<main><h1>You are invited to Battleship</h1><p>It is played in a terminal. With Parlor installed, run:</p><p><code>parlor join ${text}</code></p></main></html>`;
}

/** The rules of an invitation, from its guest's side. */
export function rulesInvitedTo(about: unknown): Rules {
  const { success, output } = v.safeParse(AboutDuel, about);
  if (success && someLayoutFits(output, [])) return { ...output, opponent: "inviter" };
  throw new Problem("That invitation has rules that cannot be played.");
}

class Inviter extends DuelLink {
  readonly url: string;
  readonly #server: Server;
  #guest?: Wire;
  /** The key of the token that has the seat. It is on disk once this settles. */
  #seat?: Promise<string>;

  constructor(match: Match<Battleship>, server: Server) {
    super(match);
    [this.url, this.#server] = [server.url, server];
    const admitted = latestNote(match.log, "admitted");
    this.#seat = admitted && Promise.resolve(admitted.key);
    server.serve({
      heard: (peer, message) => this.hear(peer, message),
      left: (peer) => peer === this.#guest && this.part(),
    });
  }

  invitation(): string {
    return `Your friend runs: parlor join ${this.url}`;
  }

  advice(): string[] {
    return this.match.view.waiting ? troubleshoot(this.#server.address) : [];
  }

  override json(): object {
    return { ...super.json(), url: this.url };
  }

  close(): void {
    this.#server.close();
  }

  protected async greeted(wire: Wire, hello: Greeting): Promise<void> {
    if (!hello.token) return wire.refuse("malformed");
    const key = keyOfToken(hello.token);
    this.#seat ??= this.match.note(0, { type: "admitted", key }).then(() => key);
    const seated = await this.#seat.catch(() => undefined);
    if (!seated) {
      this.#seat = undefined;
      wire.drop();
    } else if (seated !== key) wire.refuse("seat-taken");
    else if (wire !== this.#guest) {
      this.#guest?.refuse("replaced");
      this.#guest = wire;
      wire.seated?.();
      wire.send(this.hello());
      this.meet(wire, hello);
    }
  }
}

class Invited extends DuelLink {
  readonly url: string;
  readonly #connection: Connection;

  constructor(match: Match<Battleship>, url: string, token: string) {
    super(match);
    this.url = url;
    const wire: Wire = {
      send: (message) => this.#connection.send(message),
      refuse: (reason) => {
        this.#connection.send(refusal(reason));
        if (FINAL.includes(reason)) this.close();
      },
      drop: () => this.#connection.reconnect(),
    };
    this.#connection = connect(url, {
      opened: () => wire.send(this.hello(token)),
      heard: (message) => this.hear(wire, message),
      lost: (reason) => this.part(reason),
    });
  }

  invitation(): undefined {
    return undefined;
  }

  advice(): string[] {
    return [];
  }

  close(): void {
    this.#connection.close();
  }

  protected greeted(wire: Wire, hello: Greeting): void {
    this.meet(wire, hello);
  }
}

export async function invite(match: Match<Battleship>, server: Server): Promise<void> {
  const opened = { type: "opened", ...server.address } as const;
  if (JSON.stringify(latestNote(match.log, "opened")) !== JSON.stringify(opened))
    await match.note(0, opened);
  match.link = new Inviter(match, server);
}

export async function acceptInvitation(
  match: Match<Battleship>,
  url: string,
  token: string,
): Promise<void> {
  if (latestNote(match.log, "seated")?.url !== url)
    await match.note(0, { type: "seated", url, key: keyOfToken(token) });
  match.link = new Invited(match, url, token);
}

/** The token of a save's seat. One that a save in format 2 holds is put where the others are. */
function tokenFor(match: Match<Battleship>, url: string, { key, token }: Seated): string {
  const kept = seatsAt(url).find((seat) => seat.token === token || keyOfToken(seat.token) === key);
  if (kept) return kept.token;
  if (!token)
    throw new Problem(
      "The key to this duel's seat is not on this computer, since a save does not hold it. Resume it where you joined, or copy Parlor's seats folder from there. Replay works anywhere.",
    );
  keepSeat(url, { name: match.view.name ?? "", token, save: match.sitting.store.path });
  return token;
}

export async function reconnectDuel(match: Match<Battleship>, changes: Rerouting): Promise<void> {
  const [opened, seated] = [latestNote(match.log, "opened"), latestNote(match.log, "seated")];
  if (seated)
    await acceptInvitation(match, changes.url ?? seated.url, tokenFor(match, seated.url, seated));
  else if (match.view.rules.opponent === "guest")
    await invite(match, await listenForGuest(match.view.rules, changes, opened));
}
