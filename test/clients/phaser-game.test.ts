import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { verify } from "../../src/play/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";

const arrowOf = (from, to) =>
  `Arrow${to.x > from.x ? "Right" : to.x < from.x ? "Left" : to.y > from.y ? "Down" : "Up"}`;

test("the example game is played by keyboard to the lift, and on to the next floor", async () => {
  const config = { root: "examples/phaser", logLevel: "error", build: { outDir: scratchFolder(), minify: false } };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  const told = (text) => page.getByRole("status").getByText(text).waitFor();

  await page.goto(`${server.resolvedUrls.local[0]}?seed=test`);
  await told("Floor 1.");
  const { walkthrough } = verify(generate(await loadRecipe("lab-wing"), { seed: "test-1" }).level);
  for (const action of walkthrough) {
    if (action.type === "walk") {
      for (const [step, to] of action.path.slice(1).entries())
        await page.keyboard.press(arrowOf(action.path[step], to));
    } else if (action.type !== "search") {
      await page.keyboard.press("e");
      if (action.type === "open") await told("The door opens.");
      else await page.locator("#bag").getByText(action.item).waitFor();
    }
  }
  await told("You are in the lift.");
  expect(await page.locator("#bag").textContent()).toMatch(/shirt, trousers, shoe, key-1/);
  await page.keyboard.press("e");
  await told("Floor 2.");
  expect(complaints).toEqual([]);
});
