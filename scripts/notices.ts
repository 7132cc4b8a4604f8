import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Notices for the packages that name their licence, but are published without its text. */
const SUPPLIED = "scripts/notices";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence notice of each package that one of these files belongs to. None may lack one. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return [...folders].sort().map(noticeOf).join("\n\n");
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const own = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const path = own ? join(folder, own) : join(SUPPLIED, `${name}.txt`);
  const notice = existsSync(path) && readFileSync(path, "utf8").trim();
  if (!notice) throw new Error(`${name} is bundled, but has no licence notice in ${path}.`);
  return `== ${name} ${version} ==\n\n${notice}\n`;
}
