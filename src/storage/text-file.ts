import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type FileKind, readBytes } from "./files.ts";

/** A file that a person brings, as text: UTF-8, or UTF-16 with a byte-order mark. */
export function readText(path: string, kind: FileKind): string {
  return legacyHookDecode(readBytes(path, kind), "utf-8");
}
