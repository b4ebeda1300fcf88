import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { recipeFrom } from "../support/recipes.ts";
import { downloadOf, openStudio, settled } from "../support/studio.ts";

const RECIPE = "extends: lab-wing\nsize: 24x18\nfloors: 2\nlocks: { count: 1, bodyShare: 1 }\n";
const VIEWPORT = { width: 800, height: 450 };

async function enterWalk(page) {
  await page.getByRole("tab", { name: "Walk" }).click();
  await page.getByLabel("First-person view").waitFor();
  await settled(page);
}

async function openWalk(recipe) {
  const { page } = await openStudio({ "wing.yaml": recipe }, { hash: "recipe=wing.yaml&seed=1", viewport: VIEWPORT });
  await enterWalk(page);
  return page;
}

const shadesIn = (png) => new Set(new Uint32Array(decode(png).data.buffer, 0, 100_000)).size;

test("finds the lift door shut, takes the key from the body, reloads, opens the door and rides", async () => {
  const { level } = generate(await recipeFrom(RECIPE), { seed: 1 });
  const { width, doors, things } = level.floors[0];
  const door = doors.find(({ key }) => key !== null);
  const body = things.find(({ id }) => id === door.key);
  const page = await openWalk(RECIPE);
  const [container, whereabouts] = [page.getByRole("dialog", { name: "Container" }), page.getByLabel("Whereabouts")];
  const says = (text) => page.getByLabel("Message").filter({ hasText: text }).waitFor();
  const items = () => container.locator("li span").allTextContents();
  const walkTo = async ([x, y]) => {
    const map = page.getByLabel("Minimap");
    const cell = (await map.boundingBox()).width / width;
    await map.click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });
    await page.keyboard.down("Shift");
    await page.getByRole("button", { name: "Show me" }).waitFor();
    await page.keyboard.up("Shift");
  };
  expect(shadesIn(await page.getByLabel("First-person view").screenshot())).toBeGreaterThan(500);

  await walkTo(door.cells[0]);
  await page.keyboard.press("e");
  await says(`it needs ${door.key}`);
  const outside = await whereabouts.textContent();
  await page.keyboard.press("w", { delay: 700 });
  expect(await whereabouts.textContent()).toBe(outside);

  await walkTo([body.x, body.y]);
  await page.keyboard.press("e");
  await container.getByRole("button", { name: `Take ${door.key}` }).click();
  await whereabouts.filter({ hasText: `Carrying ${door.key}` }).waitFor();
  const beside = await whereabouts.textContent();

  await page.reload();
  await enterWalk(page);
  expect(await whereabouts.textContent()).toBe(beside);
  await page.keyboard.press("e");
  await container.waitFor();
  expect(await items()).toHaveLength(new Set(body.contents).size - 1);
  await page.mouse.click(20, 300);
  await page.keyboard.press("t");
  await container.getByText("nothing in it").waitFor();
  await page.keyboard.press("Escape");

  await walkTo(door.cells[0]);
  await page.keyboard.press("e");
  await says("the door opens");
  await page.getByLabel("Captions").click();
  await page.keyboard.down("w");
  await whereabouts.filter({ hasText: /Lift|Shaft/ }).waitFor();
  await page.keyboard.up("w");
  await walkTo([level.links[0].from.x, level.links[0].from.y]);
  await page.keyboard.press("e");
  await whereabouts.filter({ hasText: "Floor 2" }).waitFor();

  const seed = page.getByRole("textbox", { name: "Seed" });
  await seed.fill("");
  for (const digit of "42") {
    await page.keyboard.press(digit);
    await settled(page);
  }
  expect(await seed.inputValue()).toBe("42");
}, 120_000);

test("the mouse turns the view, an 80x50 floor draws in under 200 calls, and one click saves a sheet", async () => {
  const page = await openWalk("extends: lab-wing\n");
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    for (const name of ["clear", "drawElements", "drawElementsInstanced"]) {
      const call = prototype[name];
      prototype[name] = function (...values) {
        globalThis.drawCalls = name === "clear" ? 0 : globalThis.drawCalls + 1;
        call.apply(this, values);
      };
    }
  });
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(200, 300);
  // A frame is drawn only when the view has moved.
  expect(await (await page.waitForFunction(() => globalThis.drawCalls)).jsonValue()).toBeLessThan(200);
  await page.mouse.move(20, 20);
  await page.mouse.up();

  const saved = await downloadOf(page, page.getByRole("button", { name: "Contact sheet" }));
  const png = readFileSync(saved.path);
  // Ten kinds, the entrance and the lift hall, in three columns.
  expect(decode(png)).toMatchObject({ width: 3 * 490 + 10, height: 4 * 354 + 10 });
  expect(shadesIn(png)).toBeGreaterThan(500);
}, 120_000);
