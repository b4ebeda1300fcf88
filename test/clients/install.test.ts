// The package as a stranger gets it: from a tarball and from a git URL, in an empty folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { entryModules } from "../../scripts/packages.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const entries = entryModules().map(({ name }) => name);

const TYPED_GAME = `
${entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n")}
import { defineRecipe, generate, type Level } from "undercroft";
const level: Level | undefined = generate(defineRecipe({ extends: "lab-wing", locks: { count: 2 } }), { seed: 1 }).level;
console.log(level?.floors[0]?.things.filter((thing) => thing.type === "key").length);
// @ts-expect-error A misspelt setting does not compile.
export const misspelt = () => defineRecipe({ locks: { cuont: 2 } });
`;

function installedFrom(source) {
  const game = scratchFolder();
  writeFileSync(join(game, "package.json"), '{ "type": "module" }');
  run(game, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  run(game, "npx", "undercroft", "generate", "crypt", "--seed", "1", "--out", "map.png", "--out", "map.json");
  expect(run(game, "npx", "undercroft", "verify", "map.json")).toMatch(/Unlock/);
  expect(run(game, "npx", "undercroft", "sweep", "mines", "--seeds", "1..4")).toMatch(/4 seeds .* 0 failed/);
  expect(existsSync(join(game, "node_modules/undercroft/dist/studio/index.html"))).toBe(true);

  writeFileSync(join(game, "game.ts"), TYPED_GAME);
  run(game, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "game.ts");
  expect(run(game, process.execPath, "game.js").trim()).toBe("2");
  return game;
}

/** In the checkout a missing bundle would go unseen, since the development tools' libraries lie beside it. */
async function expectBundledLibrariesToWork(game) {
  const installed = Object.keys(JSON.parse(readFileSync(join(game, "package-lock.json"), "utf8")).packages);
  expect(installed.filter((path) => path && !path.endsWith("/undercroft")).length).toBeLessThanOrEqual(10);
  const bin = join(game, "node_modules/undercroft/dist/bin/undercroft.js");
  const undercroft = (line) => run(game, process.execPath, bin, ...line.split(" "));
  undercroft("generate crypt --seed 1 --set seed=1 --out all.glb --out all.tmx --out all.ldtk");
  undercroft("sweep mines --seeds 1..2 --html sweep.html");
  const studio = spawn(process.execPath, [bin, "studio", "--port", "0"], { cwd: game });
  onTestFinished(() => void studio.kill());
  const [printed] = await Promise.race([once(studio.stdout, "data"), once(studio, "exit")]);
  expect((await fetch(/http\S+/.exec(printed)[0])).status).toBe(200);
}

test("a tarball is clean, works with types, and its worker runs under Vite with no configuration", {
  timeout: 400_000,
}, async () => {
  const packed = scratchFolder();
  const [{ filename }] = JSON.parse(
    run(".", "npm", "pack", "--ignore-scripts", "--json", "--pack-destination", packed),
  );
  expect(run(".", "npx", "publint", "run", join(packed, filename), "--strict")).toMatch(/All good/);
  const root = installedFrom(join(packed, filename));

  await expectBundledLibrariesToWork(root);

  mkdirSync(join(root, "src"));
  writeFileSync(join(root, "index.html"), '<script type="module" src="/src/main.js"></script>');
  const main = `import { labWing } from "undercroft/presets"; import { createWorker } from "undercroft/worker";
    const passes = [];
    const { ok } = await createWorker().generate(labWing, { seed: 1, onProgress: ({ pass }) => passes.push(pass) });
    document.body.textContent = \`ok: \${ok} after \${passes.at(-1)}\`;`;
  writeFileSync(join(root, "src/main.js"), main);
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root, logLevel: "error", server: local, preview: local };
  await build(config);
  const servers = [await (await createServer(config)).listen(), await preview(config)];
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([browser, ...servers].map((each) => each.close())));
  for (const { resolvedUrls } of servers) {
    const page = await browser.newPage();
    await page.goto(resolvedUrls.local[0]);
    await page.getByText("ok: true after verify").waitFor();
  }
});

test("a git URL builds itself and works", { timeout: 400_000 }, () => {
  installedFrom(`git+${pathToFileURL(resolve("."))}`);
});
