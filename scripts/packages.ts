// Which libraries the code imports, and which of them npm installs for a user.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** A library's name in an import, static or dynamic. The first group is all that comes before it. */
export const LIBRARY_IMPORT = /(^(?:import|export|\}) (?:[^"\n]* )?from |\bimport\()"(?!node:)([@a-z][^"]*)"/gm;

export const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** `hono` for `hono/html`, and `@hono/node-server` for `@hono/node-server/serve-static`. */
export const packageOf = (specifier: string): string => /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];

const { dependencies } = manifestOf(".");
export const isInstalled = (specifier: string): boolean => packageOf(specifier) in dependencies;

export const filesUnder = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => pattern.test(path))
    .sort();

export const librariesIn = (code: string): string[] => [...code.matchAll(LIBRARY_IMPORT)].map((match) => match[2]!);

/** These compiled modules, and all of ours that load with them. */
export function modulesOf(...entries: string[]): Set<string> {
  const modules = new Set(entries.map((entry) => resolve(entry)));
  for (const path of modules)
    for (const [, imported] of readFileSync(path, "utf8").matchAll(/ from "(\.[^"]*)";/g))
      modules.add(resolve(dirname(path), imported!));
  return modules;
}

/** Each entry point: the name that users import, the file that is published, and the compiled module that it is made of. */
export function entryModules(): { name: string; bundled: string; module: string }[] {
  const exported = Object.entries<{ types?: string; default: string }>(manifestOf(".").exports);
  const presets = readdirSync("presets").flatMap((file) => /(.*)\.yaml$/.exec(file)?.[1] ?? []);
  return exported.flatMap(([path, { types, default: bundled }]) => {
    if (!types) return [];
    return (path.includes("*") ? presets : [""]).map((preset) => ({
      name: `undercroft${path.slice(1)}`.replace("*", preset),
      bundled: bundled.replace("*", preset),
      module: types.replace("*", preset).replace(/\.d\.ts$/, ".js"),
    }));
  });
}
