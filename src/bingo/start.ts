import { Misuse } from "../errors.ts";
import type { Runner } from "../runner.ts";
import { newGame, originOf } from "../saves/start.ts";
import type { CardSet } from "./card-files/read.ts";
import { kit } from "./kit.ts";
import type { Bingo } from "./parts.ts";
import { broughtCards, makeSetup, type Options } from "./setup.ts";
import { requireSpeech } from "./speech.ts";

/** Checks the options and reads any cards, before anything is asked or saved. */
export async function prepare(options: Options): Promise<CardSet | undefined> {
  if (options.speak) await requireSpeech();
  return broughtCards(options);
}

export async function deal(options: Options, brought: CardSet | undefined): Promise<Runner<Bingo>> {
  const origin = originOf(options);
  const runner = await newGame(kit, makeSetup(options, brought, origin.seed), origin);
  if (brought && typeof options.cards === "string" && !options.host) {
    (await import("./card-files/own.ts")).keepCopy(brought);
  }
  return runner;
}

export async function start(options: Options): Promise<Runner<Bingo>> {
  if (options.typeCards) {
    throw new Misuse(
      "--type-cards needs a screen. Put the cards in a file, and give --cards FILE.",
    );
  }
  return deal(options, await prepare(options));
}
