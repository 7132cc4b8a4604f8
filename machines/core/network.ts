/** What a save keeps of its ties to other machines, so that resuming it takes them up again. */

import * as v from "valibot";
import { Label, wholeFrom } from "./schemas.ts";

export const UrlSchema = v.pipe(v.string(), v.maxLength(500), v.regex(/^https?:\/\/[!-~]+$/));

/** A token, a salt or a SHA-256 hash. */
export const HexSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32,64}$/));

export const MAX_NAME_LENGTH = 30;

/** Where this side has listened. */
export const Opened = v.object({
  type: v.literal("opened"),
  secret: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/)),
  port: wholeFrom(1, 65_535),
  /** The address that was given out. */
  host: Label,
  listen: v.optional(Label),
  publicUrl: v.optional(UrlSchema),
});

export type Address = Omit<v.InferOutput<typeof Opened>, "type">;
