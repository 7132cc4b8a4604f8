/**
 * The options and the command for play over a network. The network's own code loads only with them.
 */

import { isIP } from "node:net";
import { type Command, InvalidArgumentError } from "commander";
import { MAX_NAME_LENGTH } from "../../machines/core/network.ts";
import { Misuse, Problem } from "../lib/errors.ts";
import { quote, tidyName } from "../lib/text.ts";
import { type GameOptions, wholeNumber } from "./options.ts";

export interface JoinOptions extends GameOptions {
  readonly name?: string;
  readonly fleet?: string;
  readonly cards?: number;
}

export function withNetworkOptions(command: Command): Command {
  return command
    .option("--port <n>", "listen on this port; 0 for any free one", wholeNumber(0, 65_535))
    .option("--listen <address>", "listen on this address alone", parseListen)
    .option("--public-url <url>", "give out the URL of your own proxy or tunnel", parseUrl);
}

function parseListen(text: string): string {
  if (text === "localhost") return "127.0.0.1";
  if (isIP(text)) return text;
  throw new InvalidArgumentError(
    "It must be one of this computer's addresses, such as 192.168.1.20.",
  );
}

/** A URL as people pass one on: perhaps without its scheme, or with the end of a sentence. */
export function parseUrl(text: string): string {
  const typed = text
    .trim()
    .replace(/^parlor +join +/i, "")
    .replace(/^<|[>.,]$/g, "");
  const whole = typed.includes("://") ? typed : `http://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  const bare = url && `${url.origin}${url.pathname}`.replace(/(?:\/board)?\/*$/, "");
  if (bare && /^https?:\/\/[!-~]{1,400}$/.test(bare)) return bare;
  throw new Problem(
    `${quote(text)} is not a URL. One looks like http://192.168.1.20:7575/k3vd7m2qx9fh4tcw.`,
  );
}

export function parseOwnName(text: string): string {
  if ([...text].length <= MAX_NAME_LENGTH && tidyName(text)) return tidyName(text);
  throw new Misuse(`A name has from 1 to ${MAX_NAME_LENGTH} characters.`);
}
