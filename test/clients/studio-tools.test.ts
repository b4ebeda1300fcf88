// The room tool, the prefab dialog and Generate zone, worked as a user would, and the files that they leave.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { allLayers } from "../../src/drawing/drawing.ts";
import { disk } from "../../src/node/disk.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { besideExport } from "../editor/exports.ts";
import { SHEET, TOMB, tiledRoom } from "../editor/project.ts";
import { structure } from "../formats/minecraft/build.ts";
import { retype } from "../support/browser.ts";
import { undercroft } from "../support/cli.ts";
import { layerXml, mapXml, sheetXml } from "../support/maps.ts";
import { eventually, openStudio, saveAll, settled, tab } from "../support/studio.ts";
import { saveInTiled } from "../support/tiled.ts";

const WORLD = "# My world\nlayout: world\nsize: 48x32 # small\ndensity: 4\n";
const HUT = tiledRoom(["####", "#..#", "#+##"]);

async function open(files, first) {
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
    async type(label, text, ...keys) {
      await retype(
        page
          .getByRole("textbox", { name: label, exact: true })
          .or(page.getByRole("combobox", { name: label, exact: true })),
        text,
      );
      await user.keys(...keys);
    },
    async opened(name) {
      await page.getByRole("region", { name, exact: true }).waitFor();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await settled(page);
    },
    says: (text) => page.getByRole("alert").getByText(text).first().waitFor(),
    async saved() {
      await saveAll(page);
      return parse(studio.read("recipe.yaml"));
    },
    checks: () => expect(undercroft(["check", "recipe.yaml"], studio.folder)).toMatchObject({ status: 0 }),
  };
  await tab(page, first);
  await settled(page);
  return user;
}

test("rooms of text are painted, ruled, renamed and found on the map", async () => {
  const user = await open({ "recipe.yaml": TOMB }, "Rooms");
  const { page, press, click, drag, pointAt, keys, type, says, saved, read, checks } = user;
  const openRoom = (name) => press(name, page.getByRole("list", { name: "Rooms" }));

  // By keyboard alone.
  await page.getByRole("button", { name: "New room" }).focus();
  await keys("Tab", "Enter");
  await user.opened("gate");
  await page.getByRole("application").and(page.locator(":focus")).waitFor();
  await keys("ArrowDown", "c", "Shift+ArrowDown", "Enter");
  await keys("ArrowRight", "s", "Enter", "Enter");
  await keys("ArrowUp", "ArrowUp", "v", "Enter", "ArrowLeft", "ArrowDown", "Enter");
  await keys("Delete");
  expect((await saved()).templates.gate).toMatchObject({
    map: "###+###\n#.....#\n#@....#\n#######\n",
    spawn: { facing: "east" },
  });

  await press("New room");
  await retype(page.getByRole("dialog").getByLabel("Name"), "side chapel");
  await keys("Enter");
  await says("A name holds only letters");
  await retype(page.getByRole("dialog").getByLabel("Name"), "chapel");
  await type("Floor down", "2", "Enter");
  await user.opened("chapel");
  await drag([4, 3], [5, 4]);
  await keys("c");
  await click(3, 1);
  await says("A connector lies on the edge");
  await click(2, 0);
  await type("Needs the item", "gem", "Control+s");
  await eventually(() => parse(read("recipe.yaml")).templates.chapel?.connectors).toEqual({ north: { key: "gem" } });
  await type("Needs the item", "", "Enter");
  await page.getByLabel("Secret").check();
  await press("Slide");
  await drag([0, 0], [0, 3]);
  await press("Back to the room's rules");
  await type("Depth", "40+");
  await says("is never placed");
  await page.getByRole("list", { name: "Rooms" }).getByRole("img", { name: "has a fault" }).waitFor();
  await type("Depth", "2+");
  await type("Note", "shrine");
  expect((await saved()).templates.chapel).toEqual({
    map: "##+####\n#.....#\n#.....#\n####..#\n   #..#\n   ####\n",
    connectors: { north: { secret: true } },
    slide: { along: [{ from: [0, 0], to: [0, 3] }] },
    depth: "2+",
    note: "shrine",
  });

  await openRoom("hall");
  await click(5, 0);
  await keys("Control+c");
  await pointAt(1, 0);
  await keys("Control+v");
  await press("Paste");
  await openRoom("passage");
  await click(1, 0);
  await page.getByRole("heading", { name: "Connector north" }).waitFor();

  await openRoom("gate");
  await page.getByText("Allow a room").click();
  await press("passage", page.getByRole("region", { name: "Whitelist" }));
  await page
    .getByRole("group", { name: "Weight of passage" })
    .getByRole("button", { name: "Raise by 5" })
    .click({ clickCount: 3 });
  await type("Name", "porch", "Enter");
  const { templates } = await saved();
  expect(templates.porch.allow).toEqual({ passage: 16 });
  expect(templates.hall.connectors).toEqual({ "north-1": { deny: ["porch"] }, "north-2": { deny: ["porch"] } });
  expect(templates.passage.connectors).toBeUndefined();
  expect(read("recipe.yaml")).toContain("  porch:\n    count: 1 # only one\n");
  await press("Undo");
  await user.opened("gate");
  checks();
  await press("1 placed at seed 1");
  await page.getByRole("tab", { name: "Map", selected: true }).waitFor();
});

test("a room from an export and a painted vault open in Tiled, and their levels verify", async () => {
  const { tomb, map, boxes } = await besideExport("extends: offices\nsize: 32x24\nfloors: 1", "tmx");
  const recipe = TOMB.replace("rooms: 6-8", "rooms: 6-8, folder: rooms");
  const pocket = tiledRoom(["#+####", "#..#.#", "######"], "", "../sheet.png").replaceAll('="8"', '="16"');
  const files = {
    ...tomb.contents,
    ...SHEET,
    "recipe.yaml": recipe,
    "rooms/nook.tmx": pocket,
    "cave.yaml": "layout: cave\nsize: 40x30\n",
  };
  const { page, press, click, drag, keys, type, opened, saved, read, folder, checks } = await open(files, "Rooms");
  const verifies = (name) => {
    expect(undercroft(["generate", `${name}.yaml`, "--seed", "1", "--out", `${name}.tmj`], folder)).toMatchObject({
      status: 0,
    });
    expect(undercroft(["verify", `${name}.tmj`], folder)).toMatchObject({ status: 0 });
  };
  await press(/^nook/);
  await press("That floor is sealed on purpose");
  await page.getByText(/\d placed at seed 1/).waitFor();
  await type("Name", "niche", "Enter");
  expect((await saved()).templates.niche).toEqual({ decorative: true });
  expect([read("rooms/niche.tmx"), existsSync(join(folder, "rooms/nook.tmx"))]).toEqual([pocket, false]);
  await press("Delete the room");
  await press("Delete", page.getByRole("dialog"));
  await page.getByRole("heading", { name: "3 rooms" }).waitFor();

  const [{ x, y, width, height }] = boxes;
  await press("New room");
  await tab(page, "Cut it from a map");
  await type("Name", "office");
  await page.getByRole("dialog").getByRole("combobox").selectOption(map);
  await click(x, y);
  await click(x + width - 1, y + height - 1);
  await press("Add the room");
  await opened("office");
  await type("Count", "1", "Enter");
  await page.getByText("1 placed at seed 1").waitFor();
  await press("Gate");
  await click(width >> 1, height >> 1);
  await page.getByLabel("Secret").check();
  expect(Object.keys((await saved()).templates)).toEqual(["gate", "hall", "passage", "office"]);
  expect(existsSync(join(folder, "rooms/niche.tmx"))).toBe(false);
  await saveInTiled(join(folder, "rooms/office.tmx"), join(folder, "rooms/office.tmx"));
  expect(read("rooms/office.tmx")).toContain('name="secret"');
  checks();
  verifies("recipe");

  await page.getByLabel("Recipe", { exact: true }).selectOption("cave.yaml");
  await press("New vault");
  await type("Name", "hoard", "Enter");
  await opened("hoard");
  await keys("g");
  await click(3, 6);
  await type("Needs the item", "iron_key", "Enter");
  await page.getByLabel("Thing to place").selectOption("chest");
  await click(3, 1);
  await press("Back to the room's rules");
  await page.getByText("Add a character").click();
  await press("water");
  await drag([1, 1], [1, 5]);
  await saveAll(page);
  expect(parse(read("cave.yaml")).vaults.from.hoard).toEqual({
    map: `#######\n#~.$..#\n${"#~....#\n".repeat(4)}###D###\n`,
    legend: { D: { door: { key: "iron_key" } }, $: { thing: "chest" }, "~": { cell: "water" } },
  });
  verifies("cave");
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
  await press(/^cell/);
  await press("Paste");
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

test("the prefab dialog keeps what is typed, and Generate zone keeps what was drawn", async () => {
  const mine = Array.from({ length: 48 * 32 }, (_, at) => Number(at === 48 * 5 + 5));
  const maps = {
    "hut.tmx": HUT,
    "huge.tmx": HUT.replaceAll('="8"', '="16"'),
    "zone.tmx": mapXml(48, 32, sheetXml(), layerXml("mine", mine, 'width="48" height="32"')),
  };
  const { page, press, click, keys, type, says, read, folder, checks } = await open(
    { ...SHEET, "recipe.yaml": WORLD, ...maps },
    "Files",
  );
  const dialog = page.getByRole("dialog", { name: /tmx$/ });
  const hut = async () => {
    await dialog.waitFor({ state: "detached" });
    return parse(read("recipe.yaml")).prefabs.hut;
  };
  await press("hut.tmx");
  await page.getByLabel("Use as a prefab").check();
  await type("At least", "3");
  await type("At most", "1", "Enter");
  await says("more than most");
  await type("At least", "1", "Control+s");
  expect(await hut()).toEqual({ file: "hut.tmx", fewest: 1, most: 1 });
  expect(read("recipe.yaml").startsWith(WORLD)).toBe(true);

  await tab(page, "Rooms");
  await press("hut", page.getByRole("list", { name: "All prefabs" }));
  await type("Weight", "250", "Escape");
  await press("Go back");
  await tab(page, "Generate zone");
  await press("Generate zone", dialog);
  await press("Cancel", page.getByRole("dialog", { name: "Fill a map that is in use?" }));
  await press("Save", dialog);
  expect([(await hut()).weight, read("hut.tmx")]).toEqual([250, HUT]);

  await tab(page, "Map");
  await press("huge.tmx");
  await says("A level has one tile size");
  expect(await page.getByLabel("Use as a prefab").isDisabled()).toBe(true);
  await keys("Escape");

  await press("zone.tmx");
  await tab(page, "Generate zone");
  await press("Generate zone", dialog);
  await press("Generate zone", dialog);
  await says("filled already");
  await click(32, 16);
  await click(47, 31);
  await page.getByLabel("Erase placed content").check();
  await retype(dialog.getByLabel("Seed"), "9");
  await keys("Enter");
  await press("Erase and generate");
  await eventually(() => dialog.getByLabel("Seed").inputValue()).toBe("1");
  await press("Save", dialog);
  await hut();
  await saveInTiled(join(folder, "zone.tmx"), join(folder, "resaved.tmx"));
  const layers = allLayers((await readDrawing(join(folder, "resaved.tmx"), disk)).layers);
  const tilesIn = (name) => layers.find((each) => each.name === name).tiles.filter(Boolean).length;
  expect(tilesIn("mine")).toBe(1);
  // A hut has no ground under its walls.
  expect(tilesIn("ground")).toBeGreaterThan(48 * 32 - 2 * 12);
  checks();
});

test("with no recipe of one's own, a prefab goes into a copy of a preset, and joins its villages", async () => {
  const { page, press, read } = await open({ ...SHEET, "hut.tmx": HUT.replaceAll('="8"', '="16"') }, "Files");
  await press("hut.tmx");
  await press("Open valley");
  await page.getByLabel("Use as a prefab").check();
  await page.getByRole("group", { name: "In each village" }).getByRole("combobox").selectOption("Along its streets");
  await press("Save", page.getByRole("dialog"));
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { prefabs, towns } = parse(read("valley/recipe.yaml"));
  expect([prefabs.hut, towns.village.buildings.from.hut]).toEqual([{ file: "../hut.tmx" }, 100]);
});
