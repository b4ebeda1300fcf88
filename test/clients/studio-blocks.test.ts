import { expect, test } from "vitest";
import { packFiles } from "../formats/minecraft/build.ts";
import { eventually, openStudio, pictureOf, tab } from "../support/studio.ts";

test("a dungeon of blocks replays piece by piece", async () => {
  const recipe = "layout: assemble\ndatapack: { path: pack, startPool: t:start, depth: 5 }\n";
  const { page } = await openStudio(
    { ...(await packFiles()), "recipe.yaml": recipe },
    { hash: "recipe=recipe.yaml&seed=1" },
  );
  await tab(page, "Replay");
  const slider = page.getByRole("slider", { name: "Step", exact: true });
  await eventually(async () => Number(await slider.inputValue())).toBeGreaterThan(0);
  await slider.fill("5");
  const early = await pictureOf(page);
  await slider.fill(String(Number(await slider.getAttribute("max")) - 1));
  await page.getByLabel("Legend").getByText("generation").waitFor();
  expect(await pictureOf(page)).not.toEqual(early);
});
