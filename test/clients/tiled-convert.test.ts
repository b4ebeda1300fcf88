import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { disk } from "../../src/node/disk.ts";
import { mapPathsOf } from "../../src/project/load/drawings.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { shared } from "../support/recipes.ts";
import { pixelsThatDiffer, rasterize, saveInTiled } from "../support/tiled.ts";

const CORPUS = shared("corpus/tiled");
/** Tiled 1.8 refuses oblique maps, and makes no picture of an infinite map with nothing in it. */
const NOT_DRAWN = /oblique|empty-chunks/;
const maps = existsSync(CORPUS) ? (await mapPathsOf(CORPUS, disk)).filter((map) => !NOT_DRAWN.test(map)) : [];

describe.skipIf(maps.length === 0)("Tiled draws the same pixels after convert", () => {
  test.each(maps.map((map) => [relative(CORPUS, map), map]))("%s", async (_, map) => {
    const folder = scratchFolder();
    const at = (name) => join(folder, name);
    const converted = undercroft(["convert", map, "--out", "ours.tmx", "--out", "ours.tmj"], folder);
    expect(converted.status, converted.stderr).toBe(0);
    const [before, ...afters] = await Promise.all([
      rasterize(map, at("before.png")),
      ...["tmx", "tmj"].map((format) => rasterize(at(`ours.${format}`), at(`${format}.png`))),
    ]);
    for (const [index, format] of ["tmx", "tmj"].entries()) {
      if (pixelsThatDiffer(before, afters[index]) === 0) continue;
      // Tiled draws a few things differently from XML and from JSON, and its rasterizer loads no XML template.
      await saveInTiled(map, at(`theirs.${format}`), format === "tmj" ? ["--detach-templates"] : []);
      expect(pixelsThatDiffer(await rasterize(at(`theirs.${format}`), at("theirs.png")), afters[index]), format).toBe(
        0,
      );
    }
  });
});
