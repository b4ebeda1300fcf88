import { test } from "vitest";
import { openStudio, settled } from "../support/studio.ts";

const RECIPE = "layout: drawn\ndrawn: { file: row.tmx }\n";
const GATES = [
  { key: "small_key", spends: true },
  { key: "bomb" },
  { key: "winch" },
  { switch: "crystal" },
  { secret: true },
  { opensFrom: "west" },
  { key: "gem", count: 2 },
  { oneWay: "east" },
];
const OPENERS = [
  ["key", "small_key"],
  ["key", "bomb"],
  ["lever", "winch"],
  ["switch", "crystal"],
  ["pit", "well"],
  ["landing", "well"],
  ["key", "gem"],
];

/** A row of rooms, with a gate between each and the next. */
function rowXml() {
  const object = (type, name, x, y, width = 1, height = 1, properties = {}) => {
    const listed = Object.entries(properties).map(([key, value]) => `<property name="${key}" value="${value}"/>`);
    return `<object type="${type}" name="${name}" x="${x * 16}" y="${y * 16}" width="${width * 16}" height="${height * 16}"><properties>${listed.join("")}</properties></object>`;
  };
  const width = GATES.length * 4 + 5;
  const objects = [
    object("wall", "", 0, 0, width, 5),
    ...[...GATES, 0].map((_, room) => object("floor", "", room * 4 + 1, 1, 3, 3)),
    ...GATES.map((gate, room) => object("door", "", room * 4 + 4, 2, 1, 1, gate)),
    ...OPENERS.map(([type, name], room) => object(type, name, room * 4 + 3, 1)),
    object("key", "gem", 27, 3),
    object("spawn", "", 1, 2, 1, 1, { facing: "east" }),
    object("goal", "", width - 2, 2),
  ];
  return `<map orientation="orthogonal" width="${width}" height="5" tilewidth="16" tileheight="16"><objectgroup name="ground">${objects.join("")}</objectgroup></map>`;
}

test("Show me leads through every kind of gate to the goal", async () => {
  const options = { hash: "recipe=row.yaml&seed=1", viewport: { width: 640, height: 400 } };
  const { page } = await openStudio({ "row.yaml": RECIPE, "row.tmx": rowXml() }, options);
  await page.getByRole("tab", { name: "Walk" }).click();
  await page.getByLabel("First-person view").waitFor();
  await settled(page);
  await page.getByRole("button", { name: "Show me" }).click();
  await page.keyboard.down("Shift");
  await page.getByLabel("Outcome").filter({ hasText: "You have won" }).waitFor({ timeout: 90_000 });
}, 150_000);
