#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

/**
 * Runs a bundle that scripts/build.ts made, from the byte code compiled beside it, and returns
 * what it provides. If that byte code is for another version of Node, V8 compiles the source.
 */
async function run(name: string): Promise<object> {
  const filename = join(__dirname, `${name}.js`);
  const cachedData = readFileSync(join(__dirname, `${name}.cache`));
  const bundle = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  const provided = {};
  await bundle.runInThisContext()(require, load, provided, pathToFileURL(filename).href);
  return provided;
}

const loaded: Record<string, Promise<object>> = {};

function load(name: string): Promise<object> {
  loaded[name] ??= run(name);
  return loaded[name];
}

load("main");
