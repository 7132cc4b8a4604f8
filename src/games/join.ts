/** `parlor join`: whichever game is at a URL, in whichever mode. */

import { existsSync } from "node:fs";
import { launch, type WaysIn, waysInto } from "../cli/launch.ts";
import { type JoinOptions, parseOwnName, parseUrl } from "../cli/network.ts";
import type { GameOptions } from "../cli/options.ts";
import { print } from "../cli/output.ts";
import { Problem } from "../lib/errors.ts";
import { quote } from "../lib/text.ts";
import type { Screen } from "../ui/screen.ts";
import type { Field } from "../ui/screens/form.tsx";
import { GAMES, openMatch } from "./saved.ts";

const SLOW_MS = 2000;

async function waysIn(typed: string, options: JoinOptions): Promise<WaysIn> {
  const url = parseUrl(typed);
  const seat = (await import("../network/seats.ts")).seatAt(url, options.name);
  // A game that is saved here can be taken up while the other side is away, to wait for it.
  const path = seat.save;
  if (path && existsSync(path)) return waysInto(() => openMatch({ path }, { url }));
  const { game, about } = await (await import("../network/knock.ts")).knock(url);
  const entrance = GAMES.find(({ name }) => name === game);
  if (entrance) return entrance.join({ url, seat, about }, options);
  throw new Problem(
    `That is a game of ${quote(game)}, which this Parlor does not have. Upgrade Parlor to join it.`,
  );
}

export async function joinGame(options: JoinOptions, url: string): Promise<void> {
  const slow = setTimeout(() => print(["Connecting…"], process.stderr), SLOW_MS);
  return launch(options, await waysIn(url, options).finally(() => clearTimeout(slow)));
}

export async function joinScreen(options: GameOptions): Promise<Screen> {
  const { formScreen } = await import("../ui/screens/form.tsx");
  const fields: Field<JoinOptions & { url?: string }>[] = [
    {
      label: "URL",
      about: "Type or paste the address that the host or your friend has.",
      typed: (url) => ({ url }),
    },
    {
      label: "Your name",
      about: "The other players see it.",
      typed: (name) => ({ name: parseOwnName(name) }),
    },
  ];
  return formScreen("JOIN", fields, async ({ url = "", ...chosen }) =>
    (await waysIn(url, { ...options, ...chosen })).screen(),
  );
}
