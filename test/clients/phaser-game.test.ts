import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { describeBag, use } from "../../examples/phaser/use.ts";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { Game, verify } from "../../src/play/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";

const ARROW_BY_FACING = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const KEY_CODE_BY_FACING = { north: 38, east: 39, south: 40, west: 37 };
const facingOf = (from, to) => (to.x > from.x ? "east" : to.x < from.x ? "west" : to.y > from.y ? "south" : "north");

test("the example game is played by keyboard to the goal and on, through every kind of gate", async () => {
  const config = { root: "examples/phaser", logLevel: "error", build: { outDir: scratchFolder(), minify: false } };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  for (const recipe of ["lab-wing", "temple"]) await playThrough(browser, recipe, server.resolvedUrls.local[0]);
}, 300_000);

test("a chest is not called after its picture", () => {
  const chest = { id: "chest-1", type: "chest", variant: "chest_grand" };
  const play = {
    usable: () => ({ containers: [chest] }),
    contents: () => ["gem"],
    take: () => ({ ok: true, items: ["gem"] }),
  };
  expect(use(play, undefined)).toBe("You search the chest and take: gem.");
});

async function playThrough(browser, recipe, address) {
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  const status = () => page.getByRole("status").textContent();
  const told = (text) => expect.poll(status, { timeout: 30_000 }).toContain(text);

  await page.goto(`${address}?seed=test&recipe=${recipe}`);
  await told("Floor 1.");
  const { level } = generate(await loadRecipe(recipe), { seed: "test-1" });
  // The same game is played here, to know what the page should say.
  const twin = new Game(level);
  async function stepTo(to) {
    twin.facing = facingOf(twin.at, to);
    await page.keyboard.press(ARROW_BY_FACING[twin.facing]);
    twin.move(twin.facing);
  }
  /** In one call, since the browser draws a frame between any two keys that are really pressed. */
  async function walk(path) {
    const codes = path.slice(1).map((to, step) => KEY_CODE_BY_FACING[facingOf(path[step], to)]);
    await page.evaluate((keyCodes) => {
      for (const keyCode of keyCodes)
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { keyCode }));
    }, codes);
    expect(twin.act({ type: "walk", path }).ok).toBe(true);
  }
  async function useUntil(isDone, door) {
    for (let tries = 0; tries < 3 && !isDone(); tries++) {
      await page.keyboard.press("e");
      await told(use(twin, door));
    }
    expect(isDone()).toBe(true);
  }
  const gapTo = ([x, y]) => Math.abs(x - twin.at.x) + Math.abs(y - twin.at.y);
  for (const action of verify(level).walkthrough) {
    const { type, thing, item, as } = action;
    if (type === "walk") await walk(action.path);
    if (type === "take") await useUntil(() => !twin.contents(thing).includes(item));
    if (type === "ride") await useUntil(() => gapTo([action.to.x, action.to.y]) === 0);
    if (type === "flip") {
      const before = String(twin.save().switchedOn);
      await useUntil(() => String(twin.save().switchedOn) !== before);
    }
    if (type === "open" && as !== "secret") {
      const door = level.floors[twin.at.floor].doors.find(({ id }) => id === action.door);
      const [x, y] = door.cells.find((cell) => gapTo(cell) === 1);
      await stepTo({ x, y });
      await useUntil(() => twin.save().opened.includes(door.id), door);
    }
  }
  await told("Press E to go down.");
  expect(await page.locator("#bag").textContent()).toBe(describeBag(twin));

  const { path } = verify(level).walkthrough.at(-1);
  await stepTo(path.at(-2));
  await expect.poll(status).not.toContain("go down");
  await stepTo(path.at(-1));
  await page.keyboard.press("e");
  await told("Floor 2.");
  expect(complaints).toEqual([]);
}
