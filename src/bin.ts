#!/usr/bin/env node
/** Starts the bundle that scripts/build.ts made of main.ts. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileWithCache } from "./code-cache.ts";

const bundle = join(__dirname, "main.js");
// Line mode has a cache of its own, so that it does not pay for loading the code of the screens.
const script = compileWithCache(bundle, process.stdout.isTTY ? "terminal" : "pipe");
script.runInThisContext()(require, pathToFileURL(bundle).href);
