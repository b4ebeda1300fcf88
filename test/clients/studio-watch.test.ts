import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packFiles } from "../formats/minecraft/build.ts";
import { DESIGN } from "../layouts/dig/support.ts";
import { undercroft } from "../support/cli.ts";
import { downloadOf, eventually, openPage, openStudio, pictureOf, saveAll, settled, tab } from "../support/studio.ts";

const FLOOR = "layout: floorplan\nsize: 40x30\nfloors: 2\nmix: { lab: 2, store: 1 }\nlocks: {}\nfurnish: {}\n";

const ROOMS = `layout: assemble
assemble: { rooms: 4-12, steps: 2000 }
templates:
  gate:
    count: 1
    depth: 0
    map: |
      #####
      #.@.+
      #####
  hall:
    map: |
      #####
      +...+
      #####
  throne:
    count: 1
    map: |
      ####
      +..#
      ####
`;

const WORLD = `layout: world
size: 64x64
world: { sea: 0.1, roads: false }
prefabs:
  stairs:
    fewest: 1
    most: 1
    entrance: floor.yaml
    map: |
      ####
      #..#
      #+##
`;

const WASTED_KEY = `layout: drawn
drawn:
  legend:
    k: { thing: chest, contents: [small_key] }
    L: { door: { key: small_key, spends: true } }
  map: |
    #####################
    #...#.....#.........#
    #...L.@..kL.........#
    #...#.....#.........#
    #####################
goal: farthest
`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const levelOf = (folder, ...args) => {
  undercroft(["generate", ...args, "--out", "level.json", "--force"], folder);
  return JSON.parse(readFileSync(join(folder, "level.json"), "utf8"));
};

/** Walks the keyboard's cursor to a cell from the top left corner, and selects it. */
async function select(page, { x, y }) {
  await page.locator(".map > canvas").focus();
  const press = async (key, times) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  for (const [back, on, cells] of [
    ["ArrowLeft", "ArrowRight", x],
    ["ArrowUp", "ArrowDown", y],
  ]) {
    await press(`Shift+${back}`, 7);
    await press(`Shift+${on}`, Math.floor(cells / 10));
    await press(on, cells % 10);
  }
  await page.keyboard.press("Enter");
  await page.getByLabel("Selection").getByText(`${x}, ${y}`).waitFor();
}

test("the map pans, zooms, changes floor and shows each overlay", async () => {
  const { page } = await openStudio({ "recipe.yaml": FLOOR });
  const seen = [await pictureOf(page)];
  const expectNew = async () => {
    await eventually(() => pictureOf(page).then((picture) => seen.includes(picture))).toBe(false);
    seen.push(await pictureOf(page));
  };
  await page.getByLabel("Floor", { exact: true }).selectOption("Floor 2");
  await expectNew();
  for (const tint of ["Kinds", "Depth", "Light"]) {
    await page.getByLabel("Colour by").selectOption(tint);
    await expectNew();
    if (tint === "Kinds") expect(await page.getByLabel("Legend").textContent()).toContain("lab");
  }
  for (const overlay of ["Names", "Locks and route", "Refused"]) {
    await button(page, overlay).click();
    await expectNew();
  }
  const cell = () => page.getByLabel("Under the pointer").locator("dt").first().textContent();
  await page.mouse.move(800, 350);
  const under = await cell();
  await page.mouse.wheel(0, -200);
  await expectNew();
  await page.mouse.down();
  await page.mouse.move(600, 450);
  await page.mouse.up();
  await page.mouse.move(700, 450);
  await eventually(cell).not.toBe(under);
  await page.mouse.move(600, 450);
  await eventually(cell).toBe(under);
});

test("seeds roll and show side by side, and the address gives the same view and the same exports", async () => {
  const { page, folder } = await openStudio({}, { hash: "recipe=offices&seed=5&set=size=40x30&set=locks.count=1" });
  await tab(page, "Seeds");
  await settled(page);
  const cards = page.getByRole("list", { name: "Seeds" }).getByRole("button");
  const pictures = await cards.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(12);
  await cards.nth(3).click();
  const seed = page.getByRole("banner").getByLabel("Seed", { exact: true });
  expect(await seed.inputValue()).toBe("8");
  await page.keyboard.press("r");
  await eventually(() => seed.inputValue()).not.toBe("8");
  await page.keyboard.press("Control+z");
  await eventually(() => page.url()).toContain("#recipe=offices&seed=8&set=size=");

  const shared = await openPage(page.url());
  expect(await pictureOf(shared)).toBe(await pictureOf(page));
  await button(shared, "Export").click();
  const format = (extension) => shared.getByRole("dialog").getByRole("button", { name: extension });
  const json = await downloadOf(shared, format(".json"));
  expect(json.name).toBe("offices-8.json");
  const exported = JSON.parse(readFileSync(json.path, "utf8"));
  const sets = exported.source.set.flatMap((override) => ["--set", override]);
  expect(exported).toEqual(levelOf(folder, "offices", "--seed", "8", ...sets));
  for (const extension of [".png", ".txt", ".tmj", ".tmx", ".ldtk", ".uvtt", ".glb"])
    expect(readFileSync((await downloadOf(shared, format(extension))).path).length, extension).toBeGreaterThan(1000);
});

test("one room is rerolled by keyboard, and a name with markup in it stays text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const recipe = `${FLOOR.replace("floors: 2", "")}rooms: [{ kind: lab, name: "${name}" }]\n`;
  const { page, read, folder } = await openStudio({ "recipe.yaml": recipe });
  const [before] = levelOf(folder, "recipe.yaml", "--seed", "1").floors;
  const room = before.rooms.find((each) => each.name === name);
  await select(page, { x: room.spans[0][1], y: room.spans[0][0] });
  expect(await page.getByLabel("Selection").textContent()).toContain(name);
  await button(page, "Reroll this room").press("Enter");
  await saveAll(page);
  expect(read("recipe.yaml")).toContain(`reroll: { ${room.id}: 1 }`);
  const [after] = levelOf(folder, "recipe.yaml", "--seed", "1").floors;
  const things = (floor, inside) => floor.things.filter((thing) => (thing.room === room.id) === inside);
  expect(things(after, true)).not.toEqual(things(before, true));
  expect(things(after, false)).toEqual(things(before, false));
});

test("each layout replays: step, scrub, and play on from there with Space", async () => {
  const { page } = await openStudio({
    "floor.yaml": FLOOR.replace("floors: 2", ""),
    "rooms.yaml": ROOMS,
    "world.yaml": WORLD,
  });
  const slider = page.getByRole("slider", { name: "Step", exact: true });
  const at = async () => Number(await slider.inputValue());
  for (const recipe of ["floor.yaml", "rooms.yaml", "world.yaml", "keep"]) {
    await page.getByLabel("Recipe").selectOption(recipe);
    await settled(page);
    await tab(page, "Replay");
    await eventually(at).toBeGreaterThan(0);
    await slider.fill("3");
    await page.getByTitle("Step on").click();
    await page.keyboard.press(".");
    await page.keyboard.press(",");
    await eventually(at).toBe(4);
    const early = await pictureOf(page);
    if (recipe === "keep") {
      await slider.fill("300");
      await page.getByLabel("Legend").getByText("generation").waitFor();
      await button(page, "furnish").click();
      while (!(await page.locator("output").textContent()).startsWith("Refused")) await page.keyboard.press(".");
    }
    await page.getByLabel("Speed").selectOption("8×");
    const last = Number(await slider.getAttribute("max"));
    await slider.fill(String(last - 5));
    await (recipe === "keep" ? page.getByLabel("Speed") : slider).press("Space");
    await eventually(at).toBe(last);
    expect(await pictureOf(page), recipe).not.toBe(early);
    await slider.fill("4");
    expect(await pictureOf(page), recipe).toBe(early);
    await tab(page, "Map");
  }
  await page.getByLabel("Colour by").selectOption("Labyrinth and dungeon");
  await page.getByLabel("Legend").getByText("labyrinth").waitFor();
});

test("a failed assembly shows how far it got, and the report leads to the place and to the rule", async () => {
  // One line of rooms cannot end in two thrones, and nothing fits the wide door.
  const stuck = ROOMS.replace("throne:\n    count: 1", "throne:\n    count: 2").replace("#####", "#++##");
  const { page } = await openStudio({ "recipe.yaml": `${stuck}goal: { template: throne }\n` });
  const report = page.getByRole("complementary", { name: "Report" });
  await report.getByText("Refused", { exact: true }).waitFor();
  const finding = report.getByRole("listitem").filter({ hasText: "stuck at the connector" }).first();
  await finding.getByRole("button", { name: "Show the place" }).click();
  await page.getByLabel("Selection").waitFor();
  await finding.getByRole("button", { name: /^templates\./ }).click();
  const focused = () => page.evaluate(() => document.activeElement.closest("[data-setting]")?.dataset.setting);
  await eventually(focused).toContain('"templates","throne"');
});

test("a world's entrance opens its dungeon, and a huge world is streamed", async () => {
  const { page, folder } = await openStudio({ "recipe.yaml": WORLD, "floor.yaml": FLOOR });
  const [stairs] = levelOf(folder, "recipe.yaml", "--seed", "1").floors[0].structures;
  await select(page, stairs);
  await button(page, "Open its dungeon").click();
  await page.getByLabel("Counts").getByText("rooms").waitFor();
  expect(await page.getByRole("banner").getByLabel("Seed", { exact: true }).inputValue()).toBe(stairs.entrance.seed);
  await button(page, "Back to the world").click();

  await page.getByLabel("Size").fill("8192x8192");
  await page.getByText("made region by region").waitFor();
  await page.getByLabel("Colour by").selectOption("Biomes");
  await page.getByLabel("Legend").getByText("forest").first().waitFor();
  await page.getByLabel("Colour by").selectOption("Elevation");
  await page.getByTitle("Fit the map").click();
  await eventually(async () => {
    await page.mouse.move(980, 600);
    await page.mouse.move(990, 680);
    return page.getByLabel("Under the pointer").allTextContents().then(String);
  }).toMatch(/^7\d{3}, 7\d{3}.*elevation/);
  await settled(page);
});

test("the diagram and the map point at each other, and a losing order is stepped through, in a narrow window", async () => {
  const files = { "recipe.yaml": WASTED_KEY, "floor.yaml": FLOOR, "rooms.yaml": ROOMS };
  const { page } = await openStudio(files, { hash: "recipe=recipe.yaml", viewport: { width: 900, height: 700 } });
  await button(page, "Step through it").click();
  const told = page.getByRole("region", { name: "Losing order" }).locator("output");
  for (const text of [/^Start/, /^Take small_key/, /^Spend small_key/, /^Stuck/]) {
    await eventually(() => told.textContent()).toMatch(text);
    expect(await page.getByLabel("The player has").innerText()).toBe(text.test("Take small_key") ? "small_key" : "");
    await page.keyboard.press(".");
  }
  expect((await page.getByRole("slider", { name: "Step", exact: true }).boundingBox()).width).toBeGreaterThan(200);
  await page.keyboard.press("Escape");
  await told.waitFor({ state: "detached" });

  await tab(page, "Story");
  const diagram = page.getByLabel("Diagram");
  await select(page, { x: 4, y: 2 });
  const lit = () => diagram.locator("button[data-lit]").evaluateAll((all) => all.map(({ dataset }) => dataset.is));
  await eventually(lit).toEqual(["find", "way"]);
  expect(await page.getByLabel("Selection").innerText()).toContain("opened from");

  await page.getByLabel("Recipe").selectOption("floor.yaml");
  const floor = () => page.getByLabel("Floor", { exact: true }).inputValue();
  await diagram.getByText("floor 2").waitFor();
  const below = diagram.locator(".story-zone").last();
  await below.hover();
  await eventually(floor).toBe("1");
  await page.getByRole("tab", { name: "Story" }).hover();
  await eventually(floor).toBe("0");
  await below.click();
  await page.getByRole("tab", { name: "Story" }).hover();
  expect([await floor(), await below.getAttribute("aria-current")]).toEqual(["1", "true"]);

  await page.getByLabel("Recipe").selectOption("rooms.yaml");
  await tab(page, "Report");
  await page.locator(".frequency", { hasText: "throne" }).click();
  await page.getByLabel("Legend").getByText("1 of 1").waitFor();
  await button(page, "Open the room").click();
  await page.getByText(/^1 placed at seed/).waitFor();
});

test("a design is known by what it holds, whatever its name", async () => {
  const { page } = await openStudio({ "caves/Yard.TXT": DESIGN, "design-notes.txt": "Ideas", LICENSE: "Ours" });
  const recipes = page.getByRole("banner").getByRole("combobox");
  await eventually(() => recipes.inputValue()).toBe("caves/Yard.TXT");
  expect(await recipes.innerText()).not.toMatch(/design-notes|LICENSE/);
});

test("a place that is asked for before the map has come is still found", async () => {
  const stuck = ROOMS.replace("throne:\n    count: 1", "throne:\n    count: 2").replace("#####", "#++##");
  const { page } = await openStudio(
    { "recipe.yaml": `${stuck}goal: { template: throne }\n` },
    { reducedMotion: "reduce" },
  );
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route("**/assets/jobs-*.js", async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes("paintOverview")) await released;
    await route.fulfill({ response });
  });
  await page.reload();
  await button(page, "Show the place").first().click();
  release();
  const place = await page.getByLabel("Selection").innerText();
  await page.locator(".map > canvas").press("Escape");
  await page.getByLabel("Selection").waitFor({ state: "detached" });
  await page.locator(".map > canvas").click();
  expect(await page.getByLabel("Selection").innerText()).toBe(place);
});

test("a dungeon of blocks has counts, details, a story, a replay and formats of its own", async () => {
  const recipe = "layout: assemble\ndatapack: { path: pack, startPool: t:start, depth: 5 }\n";
  const files = { ...(await packFiles()), "recipe.yaml": recipe, "floor.yaml": FLOOR };
  const { page, folder, read } = await openStudio(files, { hash: "recipe=recipe.yaml&seed=1" });
  undercroft(["generate", "recipe.yaml", "--seed", "1", "--out", "l.json"], folder);
  const { pieces } = JSON.parse(read("l.json"));
  const statues = pieces.filter(({ decoration }) => decoration).length;
  expect(await page.getByLabel("Counts").locator("b").allInnerTexts()).toEqual(
    [pieces.length - statues, statues].map(String),
  );
  const canvas = page.locator(".map > canvas");
  const details = page.getByLabel("Under the pointer");
  const { x, y, width, height } = await canvas.boundingBox();
  let said = "";
  for (let at = 0; at < 400 && !said; at++) {
    await page.mouse.move(x + (width * (at % 20)) / 20, y + 60 + (height * Math.floor(at / 20)) / 22);
    said = (await details.allInnerTexts()).join();
  }
  const [, id, template] = /(piece-\d+)\s+(\S+)/.exec(said);
  expect(pieces).toContainEqual(expect.objectContaining({ id, template }));
  await tab(page, "Story");
  await page
    .getByLabel("Diagram")
    .getByText(`${pieces.length - statues} rooms`)
    .waitFor();
  await tab(page, "Replay");
  const slider = page.getByRole("slider", { name: "Step", exact: true });
  await eventually(async () => Number(await slider.inputValue())).toBeGreaterThan(0);
  await slider.fill("5");
  const early = await pictureOf(page);
  await slider.fill(String(Number(await slider.getAttribute("max")) - 1));
  await page.getByLabel("Legend").getByText("generation").waitFor();
  expect(await pictureOf(page)).not.toEqual(early);
  const offered = () => page.locator(".formats code").allInnerTexts();
  await button(page, "Export").click();
  await eventually(offered).toEqual([".json", ".txt", ".dot", ".png", ".glb", ".schem", ".nbt"]);
  await page.keyboard.press("Escape");
  await page.getByRole("banner").getByRole("combobox").selectOption("floor.yaml");
  await settled(page);
  await button(page, "Export").click();
  await eventually(offered).toContain(".tmx");
  expect(await offered()).not.toContain(".schem");
});
