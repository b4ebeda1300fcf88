import { expect, test } from "vitest";
import { allLayers, allObjects } from "../../src/drawing/drawing.ts";
import { Revision } from "../../src/formats/tiled/revise/revision.ts";
import { disk } from "../../src/node/disk.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { memoryFiles, shared } from "../support/recipes.ts";

const FOLDER = shared("corpus/tiled");
const maps = (await disk.list(FOLDER)).filter((name) => /\.(tmx|tmj|json)$/.test(name));

function summaryOf(map) {
  const tilesOf = ({ tiles = [], x, y, width }) =>
    Array.from(tiles, (number, at) => number && `${x + (at % width)},${y + Math.floor(at / width)}=${number}`)
      .filter(Boolean)
      .join();
  return [
    map.properties,
    allLayers(map.layers).map((layer) => [layer.name, tilesOf(layer)]),
    allObjects(map.layers).map(({ name, x, y, properties }) => [name, x, y, properties]),
  ];
}

test("other people's maps come back to the byte, and read as they were changed", async () => {
  let revised = 0;
  for (const path of maps.map((name) => `${FOLDER}/${name}`)) {
    const map = await readDrawing(path, disk).catch(() => undefined);
    if (!map?.layers.length) continue;
    const file = await disk.read(path);
    const revision = new Revision(map, file);
    expect(Buffer.compare((await revision.files(path))[0].bytes, file), path).toBe(0);

    map.properties.push({ name: "added", type: "string", value: '<"&>' });
    for (const layer of allLayers(map.layers)) {
      if (layer.kind === "tiles") layer.tiles.reverse();
      if (layer.kind === "objects")
        layer.objects = layer.objects.map((each, at) => (at % 2 ? each : { ...each, x: 1 })).slice(1);
    }
    map.layers.unshift({ ...(map.layers.findLast(({ kind }) => kind === "tiles") ?? map.layers[0]), name: "added" });
    const [{ bytes }] = await revision.files(path);
    expect(summaryOf(await readDrawing(path, memoryFiles({ [path]: bytes }))), path).toEqual(summaryOf(map));
    revised++;
  }
  expect(revised).toBeGreaterThan(20);
});
