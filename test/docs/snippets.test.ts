// Each page is run from top to bottom in an empty folder where the package is installed.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { FENCED, saveSnippet, snippetsOf } from "../../scripts/snippets.ts";
import { disk } from "../../src/node/index.ts";
import { openRecipe } from "../../src/project/index.ts";
import { packFiles, structure } from "../formats/minecraft/build.ts";
import { DESIGN } from "../layouts/dig/support.ts";
import { CLI, scratchFolder } from "../support/cli.ts";

const root = join(import.meta.dirname, "../..");
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const NPX = `npx() { shift; "${process.execPath}" "${CLI}" "$@"; };`;

const packed = Object.entries(await packFiles("", "keep")).map(([name, content]) => [
  name,
  new Uint8Array(Buffer.from(content)),
]);

/** What the pages take to be the reader's own, and cannot print. */
const READERS_FILES = {
  "my-design": DESIGN,
  "my-game.ldtk": textOf("examples/ink/ink.ldtk").replace(
    '"ink.png"',
    JSON.stringify(join(root, "examples/ink/ink.png")),
  ),
  "my-pack.zip": zipSync(Object.fromEntries(packed)),
  "hall.nbt": await structure([13, 6, 13]),
  "cell.nbt": await structure([7, 6, 7]),
};

async function runCommand(line, cwd, status) {
  // Installing, building and testing are run by .ci/run and test/clients/install.test.ts.
  if (/^(npm|git) /.test(line)) return;
  if (line.startsWith("npx undercroft studio")) {
    const studio = spawn(process.execPath, [CLI, ...line.replace(/ +#.*/, "").split(" ").slice(2), "--port", "0"], {
      cwd,
    });
    const [printed] = await Promise.race([once(studio.stdout, "data"), once(studio, "exit")]);
    studio.kill();
    return expect(String(printed), line).toMatch(/http:\/\/127.0.0.1:\d+/);
  }
  const ran = spawnSync("sh", ["-c", NPX + line], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  expect(ran.status, `${line}\n${ran.stderr}`).toBe(status);
}

test.each(pages.filter((page) => /^```(sh|js|yaml)/m.test(textOf(page))))("the snippets of %s run", async (page) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(root, join(cwd, "node_modules/undercroft"), "junction");
  symlinkSync(join(root, "node_modules/zod"), join(cwd, "node_modules/zod"), "junction");
  for (const [name, content] of Object.entries(READERS_FILES))
    if (textOf(page).includes(name)) writeFileSync(join(cwd, name), content);
  for (const { language, code, file, status } of snippetsOf(join(root, page))) {
    if (file) saveSnippet(cwd, file, code);
    else if (language === "yaml") {
      writeFileSync(join(cwd, "snippet.yaml"), code);
      await expect(openRecipe(join(cwd, "snippet.yaml"), disk), code).resolves.toHaveProperty("recipe");
    } else if (language === "js") {
      writeFileSync(join(cwd, "snippet.mjs"), code);
      await runCommand(`"${process.execPath}" snippet.mjs`, cwd, 0);
    } else if (language === "sh") {
      for (const line of code.replaceAll("\\\n", " ").split("\n").filter(Boolean)) await runCommand(line, cwd, status);
    } else expect(language, `${page}: a block that is not run is fenced as text`).toBe("text");
  }
});

const proseOf = (page) => textOf(page).replace(FENCED, "");

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(pages)("the links of %s lead to files and headings that exist", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.slice(1).filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
});
