// What the studio downloads is opened far from the project that it came from.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { retype } from "../support/browser.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { downloadOf, openStudio, saveAll, settled, tab } from "../support/studio.ts";
import { rasterize } from "../support/tiled.ts";

const UNIX = 3;
/** Where a zip's last entry says that it was made. */
const systemOf = (zip) => zip[zip.lastIndexOf("PK\x01\x02") + 5];

/** Downloads a format into an empty folder. `main` is the first file of that format. */
async function exported(page, extension) {
  const { name, path } = await downloadOf(page, page.getByRole("button", { name: new RegExp(`^\\${extension}`) }));
  const files = name.endsWith(".zip") ? unzipSync(readFileSync(path)) : { [name]: readFileSync(path) };
  if (name.endsWith(".zip")) expect(systemOf(readFileSync(path)), "or unzip garbles accents").toBe(UNIX);
  const folder = scratchFolder();
  for (const [each, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, each)), { recursive: true });
    writeFileSync(join(folder, each), bytes);
  }
  const main = Object.keys(files).find((each) => each.endsWith(extension));
  return { name, folder, main, path: join(folder, main), paths: Object.keys(files) };
}

function expectToRun({ folder }, ...args) {
  const { status, stdout, stderr } = undercroft(args, folder);
  expect(status, `${args}: ${stdout}${stderr}`).toBe(0);
}

async function expectToOpenInTiled({ path, folder }) {
  const { pixels } = await rasterize(path, join(folder, "tiled.png"));
  // Tiled draws a missing tileset as one red mark, over and over.
  expect(new Set(pixels).size).toBeGreaterThan(30);
}

test("every export of a saved preset is named for its project, and works by itself", async () => {
  const { page } = await openStudio({ "notes.md": "" }, { hash: "recipe=crypt&seed=3" });
  const saveAndExport = async () => {
    await saveAll(page);
    await settled(page);
    await page.getByRole("button", { name: "Export" }).click();
  };
  await saveAndExport();
  const json = await exported(page, ".json");
  expect([json.name, json.main]).toEqual(["crypt-3.zip", "crypt-3.json"]);
  expectToRun(json, "verify", json.main);
  expectToRun(json, "convert", json.main, "--out", "again.tmj");
  const tmx = await exported(page, ".tmx");
  expectToRun(tmx, "verify", tmx.main);
  await expectToOpenInTiled(tmx);
  const ldtk = await exported(page, ".ldtk");
  expectToRun(ldtk, "verify", ldtk.main);
  expect(spawnSync("dot", ["-Tsvg", (await exported(page, ".dot")).path]).stdout.toString()).toContain("</svg>");

  await page.keyboard.press("Escape");
  await page.evaluate(() => location.assign("#recipe=valley&set=size=112x88"));
  await page.getByTitle("Saves a copy of this preset").waitFor();
  await saveAndExport();
  const [world, tmj] = [await exported(page, ".json"), await exported(page, ".tmj")];
  expect([world.name, tmj.name]).toEqual(["valley-1.zip", "valley-1.zip"]);
  expectToRun(world, "convert", world.main, "--out", "again.tmj");
  expectToRun(tmj, "verify", tmj.main);
  await expectToOpenInTiled(tmj);
});

test("a newcomer goes from the first screen to a dungeon of their own, walks it and takes it away", async () => {
  const { page, folder } = await openStudio({}, { viewport: { width: 900, height: 600 } });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const outside = (all) => all.filter((each) => each.getBoundingClientRect().right > innerWidth).length;
  expect(await page.locator(".top-bar :is(button, input, select)").evaluateAll(outside)).toBe(0);
  const cutOff = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  expect(await page.locator(".settings :is(.value, label)").evaluateAll(cutOff)).toEqual([]);

  await button("New").click();
  expect(await page.getByLabel("Dungeon from a graph").isChecked()).toBe(true);
  await retype(page.getByRole("dialog").getByLabel("Name"), "barrow");
  await page.keyboard.press("Enter");
  await button("Add room").click();
  await page.locator(".graph-names span").nth(4).waitFor();
  await page.reload();
  await page.locator(".graph-names span").nth(4).waitFor();

  await tab(page, "Walk");
  await page.getByLabel("First-person view").waitFor();
  await tab(page, "Graph");
  await button("Export").click();
  const tmx = await exported(page, ".tmx");
  expect(tmx.name).toBe("barrow-1.zip");
  expectToRun(tmx, "verify", tmx.main);
  await expectToOpenInTiled(tmx);
  const json = await exported(page, ".json");
  await page.keyboard.press("Escape");
  await saveAll(page);
  expectToRun({ folder }, "generate", "barrow.yaml", "--seed", "1", "--out", "level.json");
  expect(readFileSync(join(folder, "level.json"), "utf8")).toBe(readFileSync(json.path, "utf8"));
});
