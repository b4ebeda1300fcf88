import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bytesOf } from "../../src/core/files.ts";
import { liftShippedTiles } from "../../src/formats/tiled/shipped-tileset.ts";
import { readTileset } from "../../src/project/load/drawings.ts";

const SHIPPED = readFileSync("presets/tiles/undercroft.tsx", "utf8");
const PNG = new Uint8Array(readFileSync("presets/tiles/undercroft.png"));
/** Without most of its tiles, so that the parser is quick. */
const SHORT = SHIPPED.replace(/^ +<(tile |wangtile tile)id="\d{3,}".*\n/gm, "");
const FIRST = /^ <tile id="0".*\n/m;

async function read(text, path) {
  const bytes = bytesOf(text);
  const tileset = await readTileset(path, { read: async (name) => (name === path ? bytes : PNG) });
  return { ...tileset, path: undefined, image: undefined };
}

test("a project's copy of the shipped tileset is read without the parser", () => {
  expect(liftShippedTiles(bytesOf(SHIPPED), "undercroft.tsx").tiles.length).toBe(SHIPPED.match(/<tile /g).length);
});

test.each([
  ["as it is", SHORT],
  ["with other line ends", SHORT.replaceAll("\n", "\r\n")],
  ["with a tile in a comment", SHORT.replace(FIRST, "<!--\n$&-->\n")],
  ["with a tile in another form", SHORT.replace(FIRST, ' <tile id="0" probability="0.5"/>\n')],
  ["with a property that names a file", SHORT.replace('name="art"', 'name="art" type="file"')],
  ["with an empty Wang set", SHORT.replace("<wangsets>", '<wangsets><wangset name="new" type="edge" tile="-1"/>')],
])("a copy %s reads as the same file does under another name", async (_, text) => {
  expect(await read(text, "undercroft.tsx")).toEqual(await read(text, "other.tsx"));
});
