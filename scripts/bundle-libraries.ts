// A library that src imports and `dependencies` does not list is bundled into dist/vendor, and the compiled modules are
// pointed there. That spares users the libraries of the command line, and those of which we use a function or two.
import { readFileSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { build } from "vite";
import { filesUnder, isInstalled, LIBRARY_IMPORT, librariesIn } from "./packages.ts";

const RUNS_IN_NODE = /^dist\/(cli|node)\//;
const ENTRY = "\0library:";

const nameOf = (specifier: string) => specifier.replace("@", "").replaceAll("/", "-");

export async function bundleLibraries(): Promise<void> {
  const all = new Set<string>();
  const portable = new Set<string>();
  for (const path of filesUnder("dist", /^dist\/(?!bin\/|lib\/|studio\/|vendor\/).*\.js$/)) {
    const code = readFileSync(path, "utf8");
    const wanted = librariesIn(code).filter((specifier) => !isInstalled(specifier));
    if (!wanted.length) continue;
    for (const specifier of wanted) {
      all.add(specifier);
      if (!RUNS_IN_NODE.test(path)) portable.add(specifier);
    }
    const vendor = posix.relative(posix.dirname(path), "dist/vendor").replace(/^(?!\.)/, "./");
    const pointed = code.replace(LIBRARY_IMPORT, (whole, before, specifier) =>
      isInstalled(specifier) ? whole : `${before}"${vendor}/${nameOf(specifier)}.js"`,
    );
    writeFileSync(path, pointed);
  }
  // Apart, so that no helper that imports Node's modules is shared with code for browsers.
  const forNode = [...all].filter((specifier) => !portable.has(specifier));
  await Promise.all([bundle([...portable], "neutral"), bundle(forNode, "node")]);
}

function bundle(specifiers: string[], platform: "neutral" | "node") {
  return build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true, resolve: { mainFields: ["module", "main"], conditions: ["module", platform] } },
    plugins: [
      {
        name: "libraries",
        enforce: "pre",
        resolveId(id) {
          return id.startsWith(ENTRY) ? this.resolve(id.slice(ENTRY.length), resolve("package.json")) : null;
        },
      },
    ],
    build: {
      ssr: true,
      target: "es2023",
      minify: true,
      outDir: "dist/vendor",
      emptyOutDir: false,
      rolldownOptions: {
        platform,
        external: (id) => /^[@a-z]/.test(id) && isInstalled(id),
        input: Object.fromEntries(specifiers.map((specifier) => [nameOf(specifier), ENTRY + specifier])),
        // Classes keep their names, which libraries put into their messages.
        output: { entryFileNames: "[name].js", chunkFileNames: `${platform}-[name].js`, keepNames: true },
      },
    },
  });
}
