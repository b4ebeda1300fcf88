import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { verify } from "../../src/play/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { serveGuideGame } from "../support/guide-game.ts";

const arrowOf = (from, to) =>
  `Arrow${to.x > from.x ? "Right" : to.x < from.x ? "Left" : to.y > from.y ? "Down" : "Up"}`;

test("the roguelike guide's page is played by keyboard to the goal", async () => {
  const root = scratchFolder();
  const [server, browser] = await Promise.all([serveGuideGame(root), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}?seed=1`);
  await page.getByText("Move with the arrow keys").waitFor();

  const { level } = generate(await loadRecipe(join(root, "public/dungeon.yaml")), { seed: 1 });
  let at = level.start;
  for (const action of verify(level).walkthrough) {
    if (action.type === "walk") {
      for (const to of action.path.filter(({ x, y }) => x !== at.x || y !== at.y)) {
        await page.keyboard.press(arrowOf(at, to));
        at = to;
      }
    } else if (action.type !== "search") await page.keyboard.press("Space");
    if (action.type === "ride") at = action.to;
  }
  expect(await page.textContent("#say")).toBe("You have reached the goal!");
});
