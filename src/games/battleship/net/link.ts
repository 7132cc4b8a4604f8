import * as v from "valibot";
import { createActor } from "xstate";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import type { Link, Match } from "../../../match/definition.ts";
import { REFUSALS, type Reason } from "../../../network/protocol.ts";
import { opponentName } from "../text/duel.ts";
import { type LinkEvent, linkChart, type Wire } from "./link-chart.ts";
import { tellProof } from "./proof.ts";
import { FromOpponent } from "./protocol.ts";

export type Hello = Extract<LinkEvent, { type: "hello" }>;

/** What the inviter's end and the guest's share. Each brings its own connection. */
export interface DuelLink extends Pick<Link, "presence" | "company" | "isHere" | "json"> {
  /** A hello goes to `admit`, which passes it on if it is from the one who has the seat. */
  hear(wire: Wire, data: unknown, admit?: (hello: Hello) => Promise<boolean>): void;
  lose(wire: Wire, reason?: Reason): void;
}

export function linkDuel(match: Match<Battleship>): DuelLink {
  const actor = createActor(linkChart, { input: match }).start();
  const isHere = (): boolean => actor.getSnapshot().matches("together");
  const presence = (): string => `${opponentName(match.view)} is ${isHere() ? "here" : "away"}`;

  function company(): string[] {
    const { view } = match;
    const { ended } = actor.getSnapshot().context;
    const who = ended ? REFUSALS[ended] : `${presence()}.`;
    if (isHere() || view.waiting || view.phase?.offer === "closed") return [who];
    if (view.status !== "playing")
      return [view.phase?.awaitsProof ? `${who} ${tellProof(view)}` : who];
    return [
      `${who} ${ended === "abandoned" ? 'Type "abandon" to close it here too.' : 'If they are gone for good, type "abandon".'}`,
    ];
  }

  // Before a game, it is the other's fleet that is news, and not their coming.
  actor.on("changed", () => match.announce(...(isHere() && match.view.waiting ? [] : company())));
  return {
    presence,
    company,
    isHere,
    json: () => ({ connected: isHere() }),
    async hear(wire, data, admit) {
      const { success, output } = v.safeParse(FromOpponent, data);
      if (!success) return wire.refuse("malformed");
      if (output.type !== "hello" || !admit || (await admit({ ...output, wire })))
        actor.send({ ...output, wire });
    },
    lose: (wire, reason) => actor.send({ type: "lost", wire, reason }),
  };
}
