// Turns YAML into modules, so that the library needs neither a disk nor a parser to use what ships with it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parse } from "yaml";

const readYaml = (path: string) => parse(readFileSync(path, "utf8"), { merge: true, maxAliasCount: -1 });
const yamlIn = (folder: string, recursive: boolean) =>
  readdirSync(folder, { recursive, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".yaml"))
    .sort();

function embed(path: string, name: string, value: unknown, type = "Record<string, Record<string, unknown>>"): void {
  mkdirSync(dirname(path), { recursive: true });
  const literal = JSON.stringify(JSON.stringify(value));
  writeFileSync(path, `export const ${name}: ${type} = /* @__PURE__ */ JSON.parse(${literal});\n`);
}

// The build starts here, and nothing of an earlier one may reach the package.
if (process.argv.includes("--clean")) rmSync("dist", { recursive: true, force: true });

// Each folder of content/ becomes one module, with its files merged two keys deep.
for (const folder of readdirSync("content")) {
  const merged: Record<string, object> = {};
  for (const file of yamlIn(`content/${folder}`, true)) {
    for (const [key, entries] of Object.entries<object>(readYaml(`content/${folder}/${file}`)))
      merged[key] = { ...merged[key], ...entries };
  }
  embed(`src/content/generated/${folder}.ts`, folder, merged);
}

const presets = Object.fromEntries(
  yamlIn("presets", false).map((file) => [file.slice(0, -5), readYaml(`presets/${file}`)]),
);
embed("src/recipe/generated/preset-settings.ts", "presetSettings", presets);
embed("src/recipe/generated/preset-names.ts", "PRESET_NAMES", Object.keys(presets), "string[]");

// Threads need every pass's code and none of its schemas, and each folder holds its code in a file of one name.
const runs = ["layout", "stage"].flatMap((sort) =>
  readdirSync(`src/${sort}s`, { recursive: true, encoding: "utf8" })
    .map((folder) => folder.split(/[\\/]/))
    .filter((path) => existsSync(`src/${sort}s/${path.join("/")}/${sort}.ts`))
    .map((path) => `export { default as ${path.at(-1)} } from "../../${sort}s/${path.join("/")}/${sort}.ts";\n`),
);
writeFileSync("src/recipe/generated/runs.ts", runs.join(""));

// Map exports copy the shipped sheet, which is far quicker than painting and packing it.
embed(
  "src/render/generated/sheet-png.ts",
  "SHEET_PNG",
  readFileSync("presets/tiles/undercroft.png", "base64"),
  "string",
);
