import * as v from "valibot";
import type { Position } from "../../../../machines/battleship/chart.ts";
import type { DuelEvent } from "../../../../machines/battleship/events.ts";
import { DuelEventSchema } from "../../../../machines/battleship/events.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { battleship } from "../../../../machines/battleship/view.ts";
import { refusalOf } from "../../../../machines/core/game.ts";
import type { Entry } from "../../../../machines/core/history.ts";
import { HexSchema } from "../../../../machines/core/network.ts";
import { wholeFrom } from "../../../../machines/core/schemas.ts";
import { Refused } from "../../../lib/errors.ts";
import { sha256 } from "../../../lib/sha256.ts";
import type { Action, Link, Occasion } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import type { Reason } from "../../../network/protocol.ts";
import { isReason, PROTOCOL, REFUSALS } from "../../../network/protocol.ts";
import { opponentName } from "../text/duel.ts";
import { isUnfit, tellProof } from "./proof.ts";

const Count = wholeFrom(0, Number.MAX_SAFE_INTEGER);

const FromOpponent = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    have: Count,
    digest: v.optional(HexSchema),
    token: v.optional(HexSchema),
  }),
  v.object({ type: v.literal("move"), number: Count, move: v.looseObject({}) }),
  v.object({ type: v.literal("refused"), reason: v.string() }),
]);

export type Greeting = Extract<v.InferOutput<typeof FromOpponent>, { type: "hello" }>;

/** The way to the other side, for as long as one connection lasts. */
export interface Wire {
  send(message: object): void;
  refuse(reason: Reason): void;
  /** Breaks the connection, so that both sides start again from their logs. */
  drop(): void;
  /** Tells a server that this connection has the seat. */
  seated?(): void;
}

/** A side's events in a log, as they pass between the two. */
function saidBy(by: Side, log: readonly Entry<Battleship>[]): object[] {
  const events = log.flatMap((entry) => ("turn" in entry ? entry.turn : []));
  return events.flatMap((event) =>
    "by" in event && event.by === by
      ? { ...v.parse(DuelEventSchema, event), by: undefined, secret: undefined, unfit: undefined }
      : [],
  );
}

/** The schema has put the fields in order, so the same moves give the same digest on both sides. */
function digestOf(moves: readonly object[]): string {
  return sha256(JSON.stringify(moves)).toString("hex");
}

export abstract class DuelLink implements Link {
  abstract readonly url: string;
  protected readonly match: Match<Battleship>;
  readonly #said: object[];
  readonly #heard: object[];
  #wire?: Wire;
  #sent = 0;
  /** Why the other side will not be back. */
  #ended?: Reason;

  constructor(match: Match<Battleship>) {
    this.match = match;
    this.#said = saidBy(0, match.log);
    this.#heard = saidBy(1, match.log);
    match.subscribe({
      hear: ({ steps }) => {
        const entries = steps.map(({ entry }) => entry);
        this.#said.push(...saidBy(0, entries));
        this.#heard.push(...saidBy(1, entries));
        this.#sendWhatIsDue();
      },
    });
  }

  abstract invitation(): string | undefined;
  abstract advice(): string[];
  abstract close(): void;
  /** The other side has said who it is, and how much it has heard. */
  protected abstract greeted(wire: Wire, hello: Greeting): void;

  presence(): string {
    return `${opponentName(this.match.view)} is ${this.#wire ? "here" : "away"}`;
  }

  company(): string[] {
    const { view } = this.match;
    const presence = this.#ended ? REFUSALS[this.#ended] : `${this.presence()}.`;
    if (this.#wire || view.duel?.closed) return [presence];
    const advice =
      this.#ended === "abandoned"
        ? 'Type "abandon" to close it here too.'
        : 'If they are gone for good, type "abandon".';
    const wayOut = view.status === "playing" && !view.waiting ? advice : undefined;
    return [
      [presence, wayOut ?? (view.duel?.revealed[1] ? [] : (tellProof(view) ?? []))]
        .flat()
        .join(" "),
    ];
  }

  isHere(): boolean {
    return this.#wire !== undefined;
  }

  json(): object {
    return { connected: this.#wire !== undefined };
  }

  protected hello(token?: string): object {
    return {
      type: "hello",
      protocol: PROTOCOL,
      have: this.#heard.length,
      digest: digestOf(this.#heard),
      token,
    };
  }

  protected meet(wire: Wire, { have, digest }: Greeting): void {
    if (this.match.view.duel?.closed) {
      wire.refuse("abandoned");
      return;
    }
    if (have > this.#said.length || (digest && digest !== digestOf(this.#said.slice(0, have)))) {
      wire.refuse("logs-differ");
      this.part("logs-differ");
      return;
    }
    [this.#wire, this.#sent] = [wire, have];
    this.#sendWhatIsDue();
    // Before a game, it is the other's fleet that is news.
    this.match.announce(...(this.match.view.waiting ? [] : this.company()));
  }

  protected part(ended?: Reason): void {
    if (!this.#wire && (!ended || ended === this.#ended)) return;
    [this.#wire, this.#ended] = [undefined, ended];
    this.match.announce(...this.company());
  }

  protected hear(wire: Wire, data: unknown): void {
    const { success, output: message } = v.safeParse(FromOpponent, data);
    if (!success) wire.refuse("malformed");
    else if (message.type === "hello") this.greeted(wire, message);
    else if (message.type === "refused") this.#wasRefused(wire, message.reason);
    else if (wire !== this.#wire) wire.refuse("not-seated");
    else this.#take(wire, message.number, message.move).catch(() => wire.drop());
  }

  #wasRefused(wire: Wire, reason: string): void {
    if (wire !== this.#wire || !isReason(reason)) return;
    if (reason === "logs-differ" || reason === "abandoned") this.part(reason);
    else this.match.announce(`The other side refused a move. ${REFUSALS[reason]}`);
  }

  async #take(wire: Wire, number: number, move: object): Promise<void> {
    const { success, output: event } = v.safeParse(DuelEventSchema, { ...move, by: 1 });
    if (!success) return wire.refuse("malformed");
    let reason: Reason | undefined;
    // Its place in the order is judged when its turn comes, after the moves before it.
    const make = ({ position, view }: Occasion<Battleship>): Action<Battleship> => {
      if (number === this.#heard.length && position.can(event)) {
        const isAnswer = event.type === "answered";
        return {
          turn: [isAnswer ? { ...event, unfit: isUnfit(view, event.reports) || undefined } : event],
        };
      }
      if (number >= this.#heard.length)
        reason = number > this.#heard.length ? "out-of-order" : reasonFor(position, event);
      throw new Refused("That move is not taken.");
    };
    await this.match.dispatch(1, [{ intent: event.type, make }]);
    if (reason) wire.refuse(reason);
  }

  #sendWhatIsDue(): void {
    for (; this.#wire && this.#sent < this.#said.length; this.#sent++) {
      this.#wire.send({ type: "move", number: this.#sent, move: this.#said[this.#sent] });
    }
  }
}

function reasonFor(position: Position, event: DuelEvent): Reason {
  const why = refusalOf(battleship, position, event);
  return why.reason === "illegal" && why.fault.fault !== "not-your-turn"
    ? "illegal"
    : "out-of-turn";
}
