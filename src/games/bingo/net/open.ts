/** Opening a room, for a new evening or a resumed one. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Note } from "../../../../machines/bingo/events.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import type { Match, Setup } from "../../../match/definition.ts";
import type { NetworkOptions } from "../../../network/options.ts";
import { Server, type Service } from "../../../network/server.ts";
import { roomsCards } from "../commands/find-card.ts";
import { aboutRoom } from "./board.ts";
import type { AboutRoom } from "./protocol.ts";
import { MAX_GUESTS } from "./quota.ts";
import { Room } from "./room.ts";

function roomService(about: AboutRoom): Service {
  const page = (): string => readFileSync(createRequire(import.meta.url).resolve("#page"), "utf8");
  return { game: "bingo", about, mostUnseated: MAX_GUESTS, page };
}

/** It listens before the match begins, so that a port that is taken leaves no save behind. */
export async function withRoom(
  { rules, settings }: Setup<Bingo>,
  { cardsEach = 1, ...options }: NetworkOptions & { readonly cardsEach?: number },
  begin: () => Promise<Match<Bingo>>,
): Promise<Match<Bingo>> {
  const about = aboutRoom(rules, settings.title, cardsEach);
  const server = await Server.open(roomService(about), options);
  return server.keptFor(async () => {
    const match = await begin();
    await openRoom(match, server, cardsEach);
    return match;
  });
}

async function openRoom(match: Match<Bingo>, server: Server, cardsEach: number): Promise<void> {
  await match.note({ type: "opened", ...server.address, cardsEach });
  match.attach(new Room(match, server, await roomsCards(match.view)));
}

export async function reopenRoom(
  match: Match<Bingo>,
  before: Extract<Note, { type: "opened" }>,
  options: NetworkOptions,
): Promise<void> {
  const about = aboutRoom(match.view.rules, match.sitting.settings.title, before.cardsEach);
  return openRoom(match, await Server.open(roomService(about), options, before), before.cardsEach);
}
