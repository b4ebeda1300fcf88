// The room tool, the prefab dialog and Generate zone, worked as a user would, and the files that they leave.
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { allLayers, allObjects } from "../../src/drawing/drawing.ts";
import { disk } from "../../src/node/disk.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { objectXml, SHEET, TOMB, tiledRoom } from "../editor/project.ts";
import { structure } from "../formats/minecraft/build.ts";
import { undercroft } from "../support/cli.ts";
import { layerXml, mapXml, sheetXml } from "../support/maps.ts";
import { eventually, openStudio, saveAll, settled } from "../support/studio.ts";

const WORLD = "# My world\nlayout: world\nsize: 48x32 # small\ndensity: 4\n";
const HUT = tiledRoom(["####", "#..#", "#+##"]);

async function open(files, tab) {
  const studio = await openStudio(files);
  const { page } = studio;
  const pointAt = async (x, y) => {
    await settled(page);
    const cells = page.getByRole("application").last().locator(".cells");
    const [box, side] = [await cells.boundingBox(), Number(await cells.getAttribute("data-cell"))];
    await page.mouse.move(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
  };
  const drag = async (from, to = from) => {
    await pointAt(...from);
    await page.mouse.down();
    await pointAt(...to);
    await page.mouse.up();
    await settled(page);
  };
  const user = {
    ...studio,
    pointAt,
    drag,
    click: (x, y) => drag([x, y]),
    async press(name, within = page) {
      await within
        .getByRole("button", { name, exact: typeof name === "string" })
        .first()
        .click();
      await settled(page);
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settled(page);
    },
    says: (text) => page.getByRole("alert").getByText(text).first().waitFor(),
    async saved() {
      await saveAll(page);
      return parse(studio.read("recipe.yaml"));
    },
    checks: () => expect(undercroft(["check", "recipe.yaml"], studio.folder)).toMatchObject({ status: 0 }),
  };
  await page.getByRole("tab", { name: tab }).click();
  await settled(page);
  return user;
}

test("paint a room, name it, and give it connectors and a spawn point", async () => {
  const { page, press, click, drag, says, saved, read, checks } = await open({ "recipe.yaml": TOMB }, "Rooms");
  expect(await page.getByRole("list", { name: "All rooms" }).getByRole("button").allTextContents()).toEqual([
    "gate count 1 weight 1 depth any",
    "hall count any weight 3 depth any",
    "passage count any weight 1 depth any",
  ]);
  await press("New room");
  await page.getByLabel("Name").fill("side chapel");
  await press("Add the room");
  await says("a name holds only letters");
  await page.getByLabel("Name").fill("chapel");
  await page.getByLabel("Floor down").fill("2");
  await press("Add the room");

  await drag([4, 3], [5, 4]);
  await press("Column");
  await click(2, 2);
  await press("Connector");
  await click(3, 1);
  await says("A connector lies on the edge");
  await click(0, 1);
  await click(2, 0);
  await press("Door");
  await click(3, 0);
  await press("Spawn");
  await click(4, 4);
  await press("Back to the room's rules");
  await page.getByLabel("Facing").selectOption("west");
  await page.getByLabel("Depth").fill("2+");
  await page.keyboard.press("Enter");
  await page.getByRole("region", { name: "chapel" }).getByText("depth 2+").waitFor();

  const map = "##++###\n+.....#\n#.O...#\n####..#\n   #@.#\n   ####\n";
  expect((await saved()).templates.chapel).toEqual({ map, spawn: { facing: "west" }, depth: "2+" });
  expect(read("recipe.yaml").startsWith(TOMB)).toBe(true);
  await page.getByText(/\d+ placed at seed 1/).waitFor();
  checks();

  await press("Clear");
  expect((await saved()).templates.chapel).toEqual({ map: map.replace("@", "."), depth: "2+" });
  await press("Undo");
  expect((await saved()).templates.chapel.spawn).toEqual({ facing: "west" });
});

test("lists, weights, and copying, cutting and pasting connectors", async () => {
  const { page, press, click, pointAt, keys, saved, read, checks } = await open({ "recipe.yaml": TOMB }, "Rooms");
  await press(/^gate/);
  const [whitelist, blacklist] = ["Whitelist", "Blacklist"].map((name) => page.getByRole("region", { name }));
  await whitelist.getByText("Allow a room").click();
  await press("hall", whitelist);
  await press("passage", whitelist);
  const weightOf = (name) => page.getByRole("group", { name: `Weight of ${name}` });
  await weightOf("passage").getByRole("button", { name: "Raise by 5" }).click({ clickCount: 3 });
  await press("Lower by 1", weightOf("passage"));
  await press("Lower by 5", weightOf("hall"));
  await press("Raise by 1", page.getByRole("group", { name: "Weight", exact: true }));
  expect((await saved()).templates.gate).toMatchObject({ weight: 2, allow: { hall: 0, passage: 15 } });

  await press("hall", page.getByRole("list", { name: "Rooms" }));
  await click(5, 0);
  await blacklist.getByText("Deny a room").click();
  await press("passage", blacklist);
  await press("Remove gate");
  await keys("Control+c");
  await pointAt(1, 0);
  await keys("Control+v");
  await click(6, 1);
  await press("Cut");
  await press("Paste");
  await click(0, 2);
  expect((await saved()).templates.hall).toEqual({
    weight: 3,
    connectors: { "north-1": { deny: ["passage"] }, "north-2": { deny: ["passage"] } },
    map: "#+###+#\n+.....#\n+.....#\n###+###\n",
  });
  expect(read("recipe.yaml")).toContain("\n\n  # The way on\n  hall:\n    weight:   3\n");
  checks();
});

test("a room is edited by keyboard alone", async () => {
  const { page, keys, saved } = await open({ "recipe.yaml": TOMB }, "Rooms");
  await page.getByRole("button", { name: "New room" }).focus();
  await keys("Tab", "Enter");
  await keys("ArrowDown", "c", "Shift+ArrowDown", "Enter");
  await keys("ArrowRight", "s", "Enter", "Enter");
  await keys("ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "v", "Enter");
  await keys("Delete");
  expect((await saved()).templates.gate).toEqual({
    count: 1,
    map: "#######\n+.....#\n+@....#\n#######\n",
    spawn: { facing: "east" },
  });
});

test("two corners on a larger map make a room with a file of its own", async () => {
  const chest = `<objectgroup name="things">${objectXml(7, "chest", 6, 2)}${objectXml(8, "spawn", 5, 2)}</objectgroup>`;
  const big = tiledRoom(["#########", "#...#...#", "#...#...#", "#########"], chest);
  const files = { ...SHEET, "recipe.yaml": TOMB, "big.tmx": big };
  const { page, press, click, saved, read, folder, checks } = await open(files, "Rooms");
  await press("New room");
  await page.getByRole("tab", { name: "Cut it from a map" }).click();
  await page.getByLabel("Name").fill("store");
  await click(8, 3);
  await click(4, 0);
  await press("Add the room");
  await click(2, 0);
  await press("Back to the room's rules");
  await press("Clear");
  expect((await saved()).templates.store).toEqual({
    file: "rooms/store.tmx",
    connectors: { north: { at: [2, 0], side: "north" } },
  });
  const store = await readDrawing(join(folder, "rooms/store.tmx"), disk);
  expect(store).toMatchObject({ width: 5, height: 4 });
  expect(allObjects(store.layers)).toMatchObject([{ class: "chest", x: 16, y: 16 }]);
  expect(read("big.tmx")).toBe(big);
  checks();
});

test("a room of blocks shows storey by storey and takes the same rules", async () => {
  const files = {
    "recipe.yaml": "layout: assemble\nassemble: { folder: rooms, rooms: 2 }\n",
    "rooms/cell.nbt": await structure([5, 5, 5]),
    "rooms/hall.nbt": await structure([7, 5, 7], [{ at: [3, 2, 3], Name: "minecraft:gold_block" }]),
  };
  const { page, press, click, keys, saved, checks } = await open(files, "Rooms");
  const middle = () =>
    page.locator(".board canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(28, 28, 1, 1).data]);
  await press(/^hall/);
  expect((await middle())[3]).toBeLessThan(128);
  await keys("PageUp");
  await eventually(middle).toEqual([0xdc, 0xbb, 0x45, 255]);
  await keys("PageDown", "s");
  await click(2, 2);
  await press("Connector");
  await click(3, 0);
  await page.getByLabel("Storey").fill("3");
  await press("Door");
  await click(3, 0);
  await press("Copy");
  await press("Paste");
  await press("cell");
  await click(4, 2);
  await page.getByText("Allow a room").click();
  await press("hall", page.getByRole("region", { name: "Whitelist" }));
  const doorAt = (x, z) => [1, 2, 3].map((y) => [x, y, z]);
  expect((await saved()).templates).toEqual({
    hall: {
      spawn: { at: [2, 1, 2], facing: "north" },
      connectors: { north: { at: [3, 1, 0], side: "north", door: doorAt(3, 0) } },
    },
    cell: { connectors: { east: { at: [4, 1, 2], side: "east", height: 2, door: doorAt(4, 2), allow: { hall: 1 } } } },
  });
  checks();
});

test("a map in the tree becomes a prefab", async () => {
  const files = { ...SHEET, "recipe.yaml": WORLD, "hut.tmx": HUT };
  const { page, press, says, read, folder } = await open(files, "Files");
  const dialog = page.getByRole("dialog");
  const save = async () => {
    await press("Save", dialog);
    await dialog.waitFor({ state: "detached" });
  };
  await press("hut.tmx");
  await page.getByLabel("Use as a prefab").check();
  await dialog.getByRole("combobox", { name: "Kind" }).first().selectOption("camp");
  await save();
  expect(read("recipe.yaml").startsWith(WORLD)).toBe(true);
  expect(parse(read("recipe.yaml")).prefabs).toEqual({ hut: { file: "hut.tmx", kind: "camp" } });

  await press("hut.tmx");
  await dialog.getByLabel("At least", { exact: true }).fill("3");
  await dialog.getByLabel("At most", { exact: true }).fill("1");
  await press("Save", dialog);
  await says("more than most");
  await dialog.getByLabel("At least", { exact: true }).fill("1");
  await dialog.getByLabel("It may be mirrored").check();
  await press("Near or away from another");
  await dialog.getByLabel("Near or away").selectOption("Away from");
  await dialog.getByLabel("Distance").fill("5");
  await save();
  const hut = {
    file: "hut.tmx",
    kind: "camp",
    fewest: 1,
    most: 1,
    mirror: true,
    relations: [{ away: "building", within: 5 }],
  };
  expect(parse(read("recipe.yaml")).prefabs.hut).toEqual(hut);
  expect(undercroft(["generate", "recipe.yaml", "--seed", "1"], folder).stderr).toContain("hut: 1 placed");

  await press("hut.tmx");
  await page.getByLabel("Use as a prefab").uncheck();
  await save();
  expect(parse(read("recipe.yaml")).prefabs.hut).toEqual({ ...hut, enabled: false });
});

test("with no recipe of one's own, the tools start one or copy a preset", async () => {
  const { page, press, read } = await open({ ...SHEET, "hut.tmx": HUT.replaceAll('="8"', '="16"') }, "Files");
  await press("hut.tmx");
  await press("Open valley");
  await page.getByLabel("Use as a prefab").check();
  await press("Save", page.getByRole("dialog"));
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(parse(read("valley/recipe.yaml")).prefabs.hut).toEqual({ file: "../hut.tmx" });

  await page.getByRole("tab", { name: "Rooms" }).click();
  await press("Start a recipe of rooms");
  await press(/^hall/);
  await page.getByText(/[1-9]\d* placed at seed 1/).waitFor();
  await saveAll(page);
  expect(parse(read("rooms.yaml")).layout).toBe("assemble");
});

test("Generate zone keeps what was drawn, and erases it only when that is confirmed", async () => {
  const mine = Array.from({ length: 48 * 32 }, (_, at) => Number(at === 48 * 5 + 5));
  const files = { ...SHEET, "recipe.yaml": WORLD, "zone.tmx": mapXml(48, 32, sheetXml(), layerXml("mine", mine)) };
  const { page, press, click, says, folder } = await open(files, "Files");
  const dialog = page.getByRole("dialog", { name: "zone.tmx" });
  const reopen = async () => {
    await press("zone.tmx");
    await page.getByRole("tab", { name: "Generate zone" }).click();
  };
  const savedTiles = async () => {
    await press("Save", dialog);
    await dialog.waitFor({ state: "detached" });
    const layers = allLayers((await readDrawing(join(folder, "zone.tmx"), disk)).layers);
    return ["mine", "ground"].map((name) => layers.find((each) => each.name === name).tiles.filter(Boolean).length);
  };
  await reopen();
  await click(0, 0);
  await click(15, 15);
  await press("Generate zone", dialog);
  expect(await savedTiles()).toEqual([1, 16 * 16]);

  await reopen();
  await press("Generate zone", dialog);
  await press("Generate zone", dialog);
  await says("filled already");
  await page.getByLabel("Erase placed content").check();
  await press("Generate zone", dialog);
  await press("Cancel");
  expect(await savedTiles()).toEqual([1, 48 * 32]);

  await reopen();
  await page.getByLabel("Erase placed content").check();
  await press("Generate zone", dialog);
  await press("Erase and generate");
  expect(await savedTiles()).toEqual([0, 48 * 32]);
});
