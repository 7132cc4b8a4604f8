/** Builds `dist`. The reasons for its shape are in docs/speed.md. */
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** What Parlor uses of the packages in the view bundle, which line mode never loads. */
const VIEW: Record<string, string[]> = {
  ink: ["Box", "Text", "render"],
  react: ["Component", "createContext", "useContext"],
  "react/jsx-runtime": ["Fragment", "jsx", "jsxs"],
};

/** Packages that stay outside the bundles, and load only for the commands that use them. */
const OUTSIDE = ["pdfkit", "fontkit", "papaparse", "which"];

const inputs = new Set<string>();

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    legalComments: "none",
    logLevel: "warning",
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) inputs.add(input);
}

/** Puts some source in the place of each import for which `sourceOf` has any. */
function standIn(name: string, sourceOf: (path: string) => string | undefined): Plugin {
  return {
    name,
    setup(plugin) {
      plugin.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
        if (namespace === name) return { path, external: true };
        return sourceOf(path) === undefined ? undefined : { path, namespace: name };
      });
      plugin.onLoad({ filter: /./, namespace: name }, ({ path }) => ({ contents: sourceOf(path) }));
    },
  };
}

const required = standIn("required", (path) =>
  isBuiltin(path) || OUTSIDE.includes(path) ? `module.exports = require("${path}");` : undefined,
);
const fromView = standIn(
  "view",
  (path) => VIEW[path] && `export const { ${VIEW[path]} } = (await load("view"))["${path}"];`,
);
const noDevtools = standIn("devtools", (path) =>
  path === "react-devtools-core" || path === "ws" ? "export default {};" : undefined,
);

/**
 * A bundle for src/bin.ts to run: one async function, since Ink awaits at its top level and only
 * a plain script can be given byte code on Node 20.
 */
async function cachedBundle(name: string, options: BuildOptions): Promise<void> {
  const outfile = `dist/${name}.js`;
  await bundle({
    ...options,
    outfile,
    format: "esm",
    banner: { js: '(async function (require, load, provided, moduleUrl) {"use strict";' },
    footer: { js: "})" },
    define: {
      "process.env.NODE_ENV": '"production"',
      "import.meta.url": "moduleUrl",
      ...options.define,
    },
    plugins: [required, ...(options.plugins ?? [])],
  });
  // Every function is compiled now. The flag must be back as it was, or V8 would refuse the result.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(outfile, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`dist/${name}.cache`, script.createCachedData());
}

/** The licence of each package that has code in `dist`. */
function licences(): string {
  const folders = [...inputs].flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)]
    .filter(existsSync)
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
    })
    .join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
await bundle({ entryPoints: ["src/bin.ts"], outfile: "dist/parlor.cjs" });
await bundle({ entryPoints: ["src/battleship/opponent/worker.ts"], outfile: "dist/worker.cjs" });
await cachedBundle("main", { entryPoints: ["src/main.ts"], plugins: [fromView] });
await cachedBundle("view", {
  stdin: {
    resolveDir: ".",
    contents: Object.entries(VIEW)
      .map(
        ([path, names]) =>
          `import { ${names} } from "${path}"; provided["${path}"] = { ${names} };`,
      )
      .join("\n"),
  },
  plugins: [noDevtools],
  // Ink splits every row of every frame into graphemes, and V8's own splitter is slow at it.
  inject: ["scripts/segmenter.ts"],
  // The same function without a regular expression for every emoji, which takes V8 long to compile.
  alias: { "string-width": "fast-string-width" },
  // Yoga would load all of Node's HTTP client to read its own inline WebAssembly, and Ink would
  // look for developer tools.
  define: { fetch: "undefined", "process.env.DEV": '"false"' },
});
writeFileSync("dist/LICENSES.txt", licences());
