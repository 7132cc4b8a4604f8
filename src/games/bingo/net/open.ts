/** Opening a room, for a new evening or a resumed one. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import type { Note, Rules, Settings } from "../../../../machines/bingo/events.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import type { Match, Setup } from "../../../match/definition.ts";
import type { NetworkOptions } from "../../../network/options.ts";
import { type ServedFile, Server, type Service } from "../../../network/server.ts";
import { roomsCards } from "../commands/find-card.ts";
import { picturePath, pictureType } from "../files/kept-pictures.ts";
import { aboutRoom } from "./board.ts";
import { MAX_GUESTS } from "./quota.ts";
import { Room } from "./room.ts";

function roomService(rules: Rules, { title }: Settings, cardsEach: number): Service {
  const about = aboutRoom(rules, title, cardsEach);
  const page = (): string => readFileSync(createRequire(import.meta.url).resolve("#page"), "utf8");
  const deck = deckOf(rules.balls);
  const file = (name: string): ServedFile | undefined => {
    const ball = (deck.list?.words.findIndex((word) => `${word}.picture` === name) ?? -1) + 1;
    const path = picturePath(deck, ball);
    return path ? { path, type: pictureType(path) } : undefined;
  };
  return { game: "bingo", about, mostUnseated: MAX_GUESTS, page, file };
}

/** It listens before the match begins, so that a port that is taken leaves no save behind. */
export async function withRoom(
  { rules, settings }: Setup<Bingo>,
  { cardsEach = 1, ...options }: NetworkOptions & { readonly cardsEach?: number },
  begin: () => Promise<Match<Bingo>>,
): Promise<Match<Bingo>> {
  const server = await Server.open(roomService(rules, settings, cardsEach), options);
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
  const service = roomService(match.view.rules, match.sitting.settings, before.cardsEach);
  return openRoom(match, await Server.open(service, options, before), before.cardsEach);
}
