import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retype } from "../support/browser.ts";
import { undercroft } from "../support/cli.ts";
import { downloadOf, eventually, openStudio, saveAll, settled, tab } from "../support/studio.ts";

const BASE = `layout: assemble
graph: # the barrow
  start: gate
  goal: throne
  rooms:
    gate: {} # the way in
    hub: {}
    throne: {}
  doors:
    - [gate, hub] # wide
    # The last door.
    - [hub, throne]
templates:
  room:
    slide: {}
    map: |
      #######
      #.....#
      #.....#
      #.....#
      #######
`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const room = (page, name) => button(page, `Room ${name}`);
const namesOnMap = (page) =>
  eventually(async () => (await page.locator(".graph-names span").allTextContents()).sort().join(" "));

/** Each key waits for the focus that the one before it gives. */
async function press(page, ...steps) {
  for (const [key, focused] of steps) {
    await page.keyboard.press(key);
    await eventually(() => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.value)).toBe(
      focused,
    );
  }
}

test("a newcomer builds a locked dungeon, mends a fault that is marked on it, walks it and exports it", async () => {
  const { page, folder } = await openStudio({}, { hash: "set=size=24x18", viewport: { width: 900, height: 640 } });
  await tab(page, "Graph");
  await button(page, "Start with a small dungeon").click();
  await page.getByTitle("Add a room after hall").click();
  await page.keyboard.type("old cellar\n", { delay: 10 });
  await room(page, "old_cellar").click();
  await button(page, "Add room").click();
  await page.keyboard.type("vault", { delay: 10 });
  await button(page, "Door from old_cellar to room").click();
  await page.getByRole("combobox", { name: "Lock" }).selectOption("A small key, used up");
  await room(page, "old_cellar").getByText("small_key").waitFor();
  await room(page, "vault").dragTo(room(page, "armoury"));
  await page.getByLabel("Shortcut: shut until opened from vault").check();

  await button(page, "Door from old_cellar to vault").click();
  await page.getByLabel("It lies in").selectOption("vault");
  await page.getByLabel("Findings").getByText('"vault" is unreachable').waitFor();
  expect(await page.locator(".graph-room.faulty b").allTextContents()).toEqual(["vault"]);
  expect(await page.locator(".graph-door.faulty").count()).toBe(2);
  expect(await button(page, "Walk it").isDisabled()).toBe(true);
  await page.keyboard.press("Control+z");
  await page.getByText("Playable", { exact: true }).waitFor();
  await settled(page);

  await button(page, "Export it").click();
  const { path } = await downloadOf(page, page.getByRole("button", { name: /^\.json/ }));
  writeFileSync(join(folder, "level.json"), readFileSync(path));
  const { pieces, floors } = JSON.parse(readFileSync(path, "utf8"));
  expect(pieces.map(({ node }) => node).sort()).toEqual(["armoury", "gate", "hall", "old_cellar", "throne", "vault"]);
  expect(floors[0].doors.flatMap(({ key, opensFrom }) => key ?? (opensFrom ? "shortcut" : [])).sort()).toEqual([
    "boss_key",
    "shortcut",
    "small_key",
  ]);
  expect(undercroft(["verify", "level.json"], folder).status).toBe(0);
  await page.keyboard.press("Escape");
  await button(page, "Walk it").click();
  await page.getByLabel("First-person view").waitFor();
});

test("a graph is edited from the keyboard with its comments kept, becomes one of several, and can be inherited", async () => {
  const { page, read } = await openStudio({
    "recipe.yaml": BASE,
    "heir.yaml": "extends: ./base.yaml\n",
    "base.yaml": BASE,
  });
  const offered = await page.locator(`[data-setting^='["assemble",'] label`).allTextContents();
  expect(offered).toEqual(["Turn", "Mirror", "Folder", "Corridors", "Steps"]);
  await button(page, "Edit the graph").click();
  await room(page, "gate").focus();
  await press(
    page,
    ["ArrowDown", "Door from gate to hub"],
    ["ArrowDown", "Room hub"],
    ["n", "Room room"],
    ["Enter", "room"],
  );
  await page.keyboard.type("shrine", { delay: 10 });
  await press(page, ["Escape", "Room shrine"], ["d", "Room shrine"], ["ArrowLeft", "Room throne"]);
  await press(page, ["Enter", "Door from shrine to throne"], ["Enter", "Lock"], ["ArrowDown", "Lock"]);
  await press(page, ["Escape", "Door from shrine to throne"]);
  await room(page, "hub").click();
  await retype(page.getByLabel("Name of the room"), "gate");
  await page.keyboard.press("Enter");
  await page.getByText('"gate" is there already.').waitFor();
  await retype(page.getByLabel("Name of the room"), "hall");
  await page.keyboard.press("Control+s");
  const edited = BASE.replace("throne: {}\n", "throne: {}\n    shrine: { holds: [iron_key] }\n")
    .replace("throne]\n", "throne]\n    - [hub, shrine]\n    - { between: [shrine, throne], key: iron_key }\n")
    .replaceAll("hub", "hall");
  await eventually(() => read("recipe.yaml")).toBe(edited);
  await namesOnMap(page).toBe("gate hall shrine throne");

  await page.getByTitle("Settings of the whole graph").click();
  await button(page, "Add a copy").click();
  await room(page, "shrine").click();
  await press(page, ["Delete", "Room hall"]);
  await namesOnMap(page).toBe("gate hall throne");
  await page.getByLabel("Open graph").selectOption("main");
  await namesOnMap(page).toBe("gate hall shrine throne");
  await saveAll(page);
  expect(read("recipe.yaml")).toContain("graphs: # the barrow\n  main:\n    start: gate\n");
  expect(read("recipe.yaml").match(/# \w.*/g)).toEqual(BASE.match(/# \w.*/g));

  await page.getByLabel("Recipe", { exact: true }).selectOption("heir.yaml");
  await room(page, "hub").click();
  await retype(page.getByLabel("Name of the room"), "nave");
  await retype(page.getByLabel("Chain of"), "2");
  await namesOnMap(page).toBe("gate nave nave throne");
  await saveAll(page);
  expect([read("heir.yaml").match(/hub.*/g), read("base.yaml")]).toEqual([["hub: null"], BASE]);

  await page.evaluate(() => location.assign("#recipe=heir.yaml&tab=Graph&set=templates.lost.file=lost.tmx"));
  await page.getByLabel("Findings").getByText("lost.tmx: there is no such file").waitFor();
});
