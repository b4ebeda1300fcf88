import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { openRecipe } from "../../src/project/load/load.ts";
import { webFiles } from "../../src/project/load/web-files.ts";
import { recipeFrom } from "../support/recipes.ts";

test("a recipe is fetched and may extend a preset, and a missing file is named", async () => {
  const yaml = "extends: offices\nsize: 60x40";
  const server = createServer(({ url }, response) => {
    if (url === "/levels/floor%20%231.yaml") response.end(yaml);
    else response.setHeader("content-type", "text/html").end("<!doctype html>");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const files = webFiles(`http://127.0.0.1:${server.address().port}/levels/`);
  expect((await openRecipe("floor #1.yaml", files)).recipe.hash).toBe((await recipeFrom(yaml)).hash);
  await expect(openRecipe("other.yaml", files)).rejects.toThrow(/other.yaml: cannot be read/);
});
