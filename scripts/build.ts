import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { noticesFor } from "./notices.ts";

const ENTRIES = {
  bin: "src/bin.ts",
  main: "src/main.ts",
  worker: "src/games/battleship/opponent/thinking.ts",
  page: "src/games/bingo/web/page.tsx",
  sheets: "src/games/bingo/web/sheets.tsx",
};

/** Bundles one entry, and returns the files that have code in the result. */
async function bundle(entry: string, outfile: string, options?: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    legalComments: "none",
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.outputs[outfile].inputs);
}

/**
 * Node's modules and the installed `dependencies` stay outside the bundle. Each is reached through
 * `require`, since a script cannot `import`, and so loads only when its importer does.
 */
const requireTheRest: Plugin = {
  name: "require",
  setup(plugin) {
    plugin.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
      if (namespace === "require") return { path, external: true };
      const outside = isBuiltin(path) || path in manifest.dependencies;
      return outside ? { path, namespace: "require" } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: "require" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

/** Ink comes with its splitter of graphemes, and without its link to React's developer tools. */
const fitInk: Plugin = {
  name: "ink",
  setup(plugin) {
    plugin.onResolve({ filter: /^ink$/, namespace: "file" }, ({ path }) => ({
      path,
      namespace: "fitted",
    }));
    plugin.onLoad({ filter: /./, namespace: "fitted" }, () => ({
      // esbuild waits for a module's top-level await after `import`, but not after `export *`.
      contents: 'import "./scripts/segmenter.ts"; import "ink"; export * from "ink";',
      resolveDir: ".",
    }));
    plugin.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: "" }));
  },
};

/**
 * The program is a script, since Node 20 can cache the code of nothing else, and the script is one
 * async function, since Ink awaits at its top level. What is behind an `import()` is in the same
 * file, but is neither compiled nor run until it is asked for.
 */
const AS_FUNCTION: BuildOptions = {
  format: "esm",
  banner: { js: '(async function (require, moduleUrl) {"use strict";' },
  footer: { js: "})" },
  plugins: [requireTheRest, fitInk],
  define: {
    "import.meta.url": "moduleUrl",
    "process.env.NODE_ENV": '"production"',
    // These are optional native helpers of `ws`, which Parlor does not install.
    "process.env.WS_NO_BUFFER_UTIL": '"1"',
    "process.env.WS_NO_UTF_8_VALIDATE": '"1"',
    "process.env.DEV": '"false"',
    // Yoga would load all of Node's HTTP client to read its own inline WebAssembly. Code that
    // does want it must say `globalThis.fetch`.
    fetch: "undefined",
  },
};

/** The oldest browsers that the page runs in: televisions of 2021, and iOS 15.0. */
const FOR_BROWSERS: BuildOptions = {
  platform: "browser",
  format: "iife",
  target: ["es2020", "chrome79", "safari15", "firefox78"],
  // React's own renderer would be twice the size of all the rest.
  alias: { react: "preact/compat" },
  // What esbuild cannot lower it would leave for the browser to fail on.
  logOverride: { "unsupported-regexp": "error" },
  // All of them have `\p{…}`, though not every script that Unicode has added since.
  supported: { "regexp-unicode-property-escapes": true },
};

/** A page is one file, with its script and its style in it. */
async function bundlePage(name: "page" | "sheets"): Promise<string[]> {
  const outfile = `dist/${name}.html`;
  const beside = (ending: string): string => ENTRIES[name].replace(/tsx$/, ending);
  await bundle(beside("css"), outfile, FOR_BROWSERS);
  const style = readFileSync(outfile, "utf8");
  const files = await bundle(ENTRIES[name], outfile, FOR_BROWSERS);
  const page = readFileSync(beside("html"), "utf8")
    .replace("<style></style>", () => `<style>${style}</style>`)
    .replace("<script></script>", () => `<script>${readFileSync(outfile, "utf8")}</script>`);
  writeFileSync(outfile, page);
  return files;
}

rmSync("dist", { recursive: true, force: true });
const bundled = await Promise.all([
  bundle(ENTRIES.bin, manifest.bin.parlor),
  bundle(ENTRIES.main, "dist/main.js", AS_FUNCTION),
  bundle(ENTRIES.worker, "dist/worker.mjs", { format: "esm" }),
  bundlePage("page"),
  bundlePage("sheets"),
]);
writeFileSync("dist/LICENSES.txt", noticesFor(bundled.flat()));
