/** Songs go by their titles or, where a playlist has none, by the names of their files. */

import { win32 } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import ini from "ini";
import { M3uParser } from "m3u-parser-generator";
import { type ListTable, rowsFoundIn } from "./table.ts";

export function m3uTable(text: string): ListTable {
  // The plainest playlist is only paths, which the parser would count as an error.
  const { medias } = new M3uParser({ ignoreErrors: true }).parse(text);
  const songs = medias.map(({ name, location }) => [name?.trim() || nameOf(location)]);
  return { rows: rowsFoundIn(text, songs) };
}

export function plsTable(text: string): ListTable {
  // In a title, neither sign starts a comment.
  const [section = {}] = Object.values(ini.parse(text.replace(/(?<=\S.*)[;#]/g, "\\$&")));
  const fields = new Map(
    Object.entries(section).map(([key, value]) => [key.toLowerCase(), `${value}`]),
  );
  const songs = [...fields].flatMap(([key, path]) =>
    /^file\d+$/.test(key) ? [[fields.get(key.replace("file", "title")) || nameOf(path)]] : [],
  );
  return { rows: rowsFoundIn(text, songs) };
}

/** Windows takes either kind of slash. */
function nameOf(path: string): string {
  return win32.parse(unescapeUrl(path)).name;
}
