import { describe, expect, test } from "vitest";
import { allLayers, allObjects, createTileLayer, valuesOf } from "../../src/drawing/drawing.ts";
import { orientSketch } from "../../src/drawing/orient-sketch.ts";
import { prefabOf } from "../../src/drawing/prefab.ts";
import { sketchOf } from "../../src/drawing/sketch-of.ts";
import { stampDrawings } from "../../src/drawing/stamp.ts";
import { orientDrawing } from "../../src/drawing/stamp-orient.ts";
import { layPrefab } from "../../src/drawing/stamp-prefab.ts";
import { COMMON_LEGEND } from "../../src/level/cells.ts";
import { createFloor } from "../../src/level/level.ts";
import { KEEP_CLEAR, KEEP_TERRAIN } from "../../src/pipeline/guards.ts";
import { blankDrawing, layerXml, mapXml, ORIENTATIONS, propertyXml, readMap, sheetXml } from "../support/maps.ts";

const UPRIGHT = { turn: 0, mirror: false };
const symbolsOf = ({ cells }) => [...cells].map((cell) => COMMON_LEGEND[cell].symbol).join("");
const namesOf = (drawing) => allLayers(drawing.layers).map(({ name }) => name);

/** Tile 1 is plain, 2 solid, 3 shaped, 4 a door, 5 a bridge, 6 a column and 7 lava. */
const TILES = sheetXml(`<tile id="1">${propertyXml("Solid", "string", "TRUE")}</tile>
  <tile id="2"><objectgroup><object id="1" width="8" height="8"/></objectgroup></tile>
  <tile id="3">${propertyXml("door", "bool", true)}</tile><tile id="4">${propertyXml("solid", "bool", false)}</tile>
  <tile id="5" class="Column"/><tile id="6" type="lava"/>`);

describe("which cells are solid", () => {
  const ground = layerXml("Ground", "1,1,1,0");
  test.each([
    ["tiles", [layerXml("a", "2,3,4,6")], "##+O"],
    ["a higher tile", [layerXml("a", "2,2,2,0"), layerXml("b", "5,1,4,0")], ".#+ "],
    ["a wall layer", [ground, layerXml(" Walls 2", "1,5,4,1")], "#.+#"],
    ["not a layer of shadows", [ground, layerXml("wall shadows", "1,1,1,0")], "... "],
    [
      "a hidden collision layer, however low",
      [layerXml("Collisions", "5,0,0,0", 'visible="0"'), layerXml("a", "5,1,1,1")],
      "#...",
    ],
    [
      "not a roof or a hidden layer",
      [ground, layerXml("Roof", "2,2,2,2"), layerXml("old", "2,2,2,2", 'visible="0"')],
      "... ",
    ],
    ["a group", [ground, `<group name="Obstacles">${layerXml("rocks", "0,1,0,0")}</group>`], ".#. "],
    ["shapes", [ground, '<objectgroup name="collision"><object x="7" width="18" height="8"/></objectgroup>'], ".## "],
    [
      "the recipe's layers",
      [ground, layerXml("Hedge", "1,0,0,0"), layerXml("Walls", "0,1,0,0")],
      "#.. ",
      { layers: { hedge: "wall", walls: "ignore" } },
    ],
    [
      "the recipe's tiles",
      [layerXml("a", "7,2,3,0")],
      "#..#",
      { tiles: { lava: "wall", "sheet:1": "floor" }, shapes: false, empty: "wall" },
    ],
    ["the recipe's properties", [layerXml("a", "2,1,1,1")], "....", { properties: ["hard"] }],
  ])("%s", async (_, layers, symbols, rules = {}) => {
    expect(symbolsOf(sketchOf(await readMap(mapXml(4, 1, TILES, ...layers)), "map.tmx", rules))).toBe(symbols);
  });

  test("an isometric map is refused by name", async () => {
    const drawing = await readMap(mapXml(1, 1).replace("orthogonal", "isometric"));
    expect(() => sketchOf(drawing, "iso.tmx")).toThrow(/^iso.tmx: this map is isometric/);
  });
});

const ROOM = mapXml(
  3,
  2,
  TILES,
  layerXml("ground", "1,1,1,1,1,0"),
  layerXml("Walls", "2,0,4,0,0,0"),
  `<objectgroup name="things"><object id="5" class="Spawn" x="9" y="9" width="6" height="6">${propertyXml("facing", "string", "east")}</object>
   <object id="6" class="rug" x="16" y="0" width="16" height="8" rotation="90"/>
   <object id="7" name="lever" x="4" y="12"><point/><properties><property name="wire" type="class"><properties>
     <property name="to" type="list"><item type="object" value="5"/></property></properties></property></properties></object></objectgroup>`,
);

test.each(ORIENTATIONS)("a sketch turns as its drawing does: %o", async (orientation) => {
  const drawing = await readMap(ROOM);
  expect(sketchOf(orientDrawing(drawing, orientation), "")).toEqual(orientSketch(sketchOf(drawing, ""), orientation));
});

test("a prefab is clipped to the floor, guards what it draws and leaves the rest", async () => {
  const floor = createFloor({ width: 3, height: 3 });
  const guards = new Uint8Array(9);
  layPrefab(floor, prefabOf(sketchOf(await readMap(ROOM), "")), { x: -1, y: 1 }, guards);
  expect(symbolsOf(floor)).toBe("###.+#.##");
  expect([...guards]).toEqual([0, 0, 0, KEEP_TERRAIN | KEEP_CLEAR, KEEP_TERRAIN, 0, KEEP_TERRAIN | KEEP_CLEAR, 0, 0]);
});

describe("stamping", () => {
  const terrain = (width, height) =>
    blankDrawing(
      width,
      height,
      ["ground", "walls", "fringe"].map((name) => {
        const layer = createTileLayer(name, { width, height });
        return { ...layer, tiles: layer.tiles.fill(99) };
      }),
    );

  test("copies share layers and tilesets, and each refers to its own objects", async () => {
    const target = terrain(9, 2);
    const drawings = [await readMap(ROOM), await readMap(ROOM)];
    stampDrawings(
      target,
      [0, 1, 0].map((which, index) => ({ drawing: drawings[which], x: 3 * index, y: 0, ...UPRIGHT })),
    );
    expect(namesOf(target)).toEqual(["ground", "walls", "fringe", "things"]);
    expect(target.tilesets).toHaveLength(1);
    const objects = allObjects(target.layers);
    expect(new Set(objects.map(({ id }) => id)).size).toBe(9);
    const levers = objects.filter(({ name }) => name === "lever");
    const targets = levers.map((lever) => objects.find(({ id }) => id === valuesOf(lever.properties).wire.to[0]).x);
    expect(targets).toEqual([9, 33, 57]);
    expect(allObjects(drawings[0].layers).map(({ id }) => id)).toEqual([5, 6, 7]);
  });

  test.each([
    [{}, [1, 1, 1, 1, 1, 0], [2, 0, 4, 0, 0, 0]],
    [{ keepTerrain: true }, [1, 1, 1, 1, 1, 99], [2, 0, 4, 0, 0, 99]],
    [{ openings: [{ x: 2, y: 0, width: 1, height: 1 }] }, [1, 1, 99, 1, 1, 0], [2, 0, 99, 0, 0, 0]],
    [{ x: -2, y: 1 }, [99, 99, 99, 1, 99, 99], [99, 99, 99, 4, 99, 99]],
  ])("what is left of the terrain with %o", async (options, ground, walls) => {
    const target = terrain(3, 2);
    stampDrawings(target, [{ drawing: await readMap(ROOM), x: 0, y: 0, ...UPRIGHT, ...options }]);
    expect(target.layers.slice(0, 2).map(({ tiles }) => [...tiles])).toEqual([ground, walls]);
  });

  test("layers keep their order, and different tilesets of one name stay apart", async () => {
    const target = blankDrawing(2, 1);
    const first = await readMap(mapXml(1, 1, TILES, layerXml("a", "1"), layerXml("b", "2")));
    const second = await readMap(mapXml(1, 1, sheetXml(), layerXml("b", "1"), layerXml("a", "2")));
    stampDrawings(
      target,
      [first, second].map((drawing, x) => ({ drawing, x, y: 0, ...UPRIGHT })),
    );
    expect(target.layers.map(({ name, tiles }) => `${name} ${tiles}`)).toEqual(["a 1,0", "b 2,17", "a 0,18"]);
    expect(target.tilesets.map(({ name }) => name)).toEqual(["sheet", "sheet-2"]);
  });

  test("another tile size is refused by name", async () => {
    const placement = { drawing: await readMap(ROOM), x: 0, y: 0, ...UPRIGHT };
    expect(() => stampDrawings({ ...terrain(3, 2), tileWidth: 16 }, [placement])).toThrow(
      /^map.tmx: its tiles are 8x8 pixels.*16x8/,
    );
  });
});
