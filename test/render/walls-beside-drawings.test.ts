import { expect, test } from "vitest";
import { prefabOf } from "../../src/drawing/prefab.ts";
import { layPrefab } from "../../src/drawing/stamp-prefab.ts";
import { readTextMap } from "../../src/drawing/text-map.ts";
import { VOID, WALL } from "../../src/level/cells.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { defaultTheme } from "../../src/render/art/default-theme.ts";
import { drawFloor } from "../../src/render/tiles/draw-floor.ts";
import { layerXml, mapXml, readMap, sheetXml } from "../support/maps.ts";

/** A text room at 1,1, and where `beside` is given, a drawing of those rows at 4,2. */
async function layersOf({ around = VOID, beside = "", theme = undefined, room = "###\n#.#\n#.#\n###" }) {
  const floor = createFloor({ width: 9, height: 8 });
  floor.cells.fill(around);
  layPrefab(floor, prefabOf(readTextMap(room)), { x: 1, y: 1 });
  const tiles = [...beside.replaceAll("\n", "")].map((symbol) => Number(symbol !== " "));
  const drawings = [await readMap(mapXml(3, 3, sheetXml(), layerXml("own", beside ? tiles : Array(9).fill(0))))];
  if (beside) {
    layPrefab(floor, prefabOf(readTextMap(beside)), { x: 4, y: 2 });
    floor.stamps.push({ asset: 0, of: "", x: 4, y: 2, turn: 0, mirror: false, keepTerrain: true });
  }
  const { layers } = drawFloor(createLevel([floor]), 0, { drawings, theme });
  return (name, x, y) => layers.find((layer) => layer.name === name)?.tiles[y * 9 + x] ?? 0;
}
const eastWall = (tileAt) => [1, 2, 3, 4].map((y) => tileAt("walls", 3, y));
const BLOCK = "###\n#.#\n###";

test("the default walls of a text room are the same in the void, in rock and beside a drawing", async () => {
  const inRock = eastWall(await layersOf({ around: WALL }));
  expect(inRock).not.toContain(0);
  expect(eastWall(await layersOf({}))).toEqual(inRock);
  expect(eastWall(await layersOf({ beside: BLOCK }))).toEqual(inRock);
});

test("a theme's own walls go all round a text room, and do not reach for a drawing's", async () => {
  const theme = { ...defaultTheme(8, 8) };
  const alone = eastWall(await layersOf({ theme }));
  expect(alone).not.toEqual(eastWall(await layersOf({ theme, around: WALL })));
  expect(eastWall(await layersOf({ theme, beside: BLOCK }))).toEqual(alone);
});

test("a text room's door is drawn where it stands in the notch of a drawing", async () => {
  const tileAt = await layersOf({ room: "####\n#..+\n####", beside: "  #\n  #\n###" });
  expect(tileAt("doors", 4, 2)).not.toBe(0);
});
