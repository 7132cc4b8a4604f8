import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import manifest from "../package.json" with { type: "json" };

/** The oldest that `engines` promises. */
const OLDEST_NODE = /[\d.]+/.exec(manifest.engines.node)?.[0];

const scratch = mkdtempSync(join(tmpdir(), "parlor-installed-"));

function npm(args: string[], cwd?: string): void {
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio: [0, "ignore", 2] });
}

/** Installs a package in a project of its own, and returns that project's `node_modules`. */
function install(project: string, spec: string): string {
  const folder = join(scratch, project);
  mkdirSync(folder);
  // The package `node` fetches its executable in an install script.
  writeFileSync(join(folder, "package.json"), JSON.stringify({ allowScripts: { node: true } }));
  npm(["install", "--no-audit", "--no-fund", spec], folder);
  return join(folder, "node_modules");
}

try {
  npm(["pack", "--pack-destination", scratch]);
  const parlor = install("parlor", join(scratch, `${manifest.name}-${manifest.version}.tgz`));
  const node = install("node", `node@${process.env.PARLOR_NODE ?? OLDEST_NODE}`);
  const env = {
    ...process.env,
    PATH: join(node, ".bin") + delimiter + process.env.PATH,
    PARLOR_BIN: join(parlor, manifest.name, manifest.bin.parlor),
    PARLOR_BUILDER: process.execPath,
  };
  const [command, ...args] = process.argv.slice(2);
  process.exitCode = spawnSync(command, args, { env, stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(scratch, { recursive: true });
}
