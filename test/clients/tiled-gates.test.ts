import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { disk } from "../../src/node/disk.ts";
import { saveFiles } from "../../src/node/save.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { verifyExported } from "../../src/project/read-back/verify-exported.ts";
import { scratchFolder } from "../support/cli.ts";
import { hallOfGates } from "../support/gated.ts";
import { pictureOf, pixelsThatDiffer, rasterize, saveInTiled } from "../support/tiled.ts";

const OBJECT_LAYERS = ["rooms", "doors", "things", "keys", "links", "start", "goal"];

test("Tiled draws the gates as we do, keeps them when it saves, and an edit to one changes the verdict", async () => {
  const level = hallOfGates();
  const folder = scratchFolder();
  const [map, saved, edited] = ["map.tmx", "saved.tmj", "edited.tmx"].map((name) => join(folder, name));
  await saveFiles(await exportLevel(level, map), {});
  const [png] = await exportLevel(level, "map.png");
  const drawn = await rasterize(map, join(folder, "tiled.png"), OBJECT_LAYERS);
  expect(pixelsThatDiffer(drawn, pictureOf(png.bytes))).toBe(0);

  await saveInTiled(map, saved);
  const back = await verifyExported(saved, disk);
  expect([back.findings, back.level.floors[0].doors, back.level.links]).toEqual([
    [],
    level.floors[0].doors,
    level.links,
  ]);

  const tree = JSON.parse(readFileSync(saved, "utf8"));
  tree.layers.find(({ name }) => name === "doors").objects.at(-1).properties = [
    { name: "key", type: "string", value: "small_key" },
    { name: "spends", type: "bool", value: true },
  ];
  writeFileSync(saved, JSON.stringify(tree));
  await saveInTiled(saved, edited);
  expect((await verifyExported(edited, disk)).findings.map(({ rule }) => rule)).toContain("stuck");
});
