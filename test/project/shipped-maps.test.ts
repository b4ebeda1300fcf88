import { expect, test } from "vitest";
import { disk } from "../../src/node/index.ts";
import { loadArt } from "../../src/project/index.ts";
import hashByPath from "../fixtures/release-0.1/shipped-maps.json";

// A level file names the shipped maps that it was made with. Add new maps; never change or remove a released one.
test("every map that version 0.1 shipped is still as its levels know it", async () => {
  const assets = Object.entries(hashByPath).map(([path, hash]) => ({ path, hash, holds: "drawing" }));
  expect((await loadArt({ assets }, disk)).drawings).toHaveLength(59);
});
