import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { retype } from "../support/browser.ts";
import { undercroft } from "../support/cli.ts";
import { downloadOf, eventually, openPage, openStudio, pictureOf, saveAll, settled, tab } from "../support/studio.ts";

const RECIPE = `# My floor.
layout: floorplan
size:   40x30   # small

locks: { count: 1 } # one for now
mix:
  lab: 5 # the commonest
  store: 2
`;

const field = (page, ...setting) => page.locator(`[data-setting='${JSON.stringify(setting)}']`);
const box = (page, ...setting) => field(page, ...setting).locator("input:not([type=range])");
const textOf = (page) =>
  page
    .locator(".cm-line")
    .allTextContents()
    .then((lines) => lines.join("\n"));

test("a field holds what is typed: rows and comments stay, Save takes it in, and it is one undo", async () => {
  const { page, read } = await openStudio({ "recipe.yaml": RECIPE });
  const [lab, size, before] = [box(page, "mix", "lab"), box(page, "size"), await pictureOf(page)];
  await retype(lab, "4");
  await eventually(() => pictureOf(page)).not.toBe(before);
  // Longer than the history's own pause, after which a change would be a step of its own.
  await page.keyboard.type("0", { delay: 900 });
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0");
  expect(await lab.evaluate((input) => [input.value, input === document.activeElement])).toEqual(["40", true]);
  await retype(size, "80x");
  await page.keyboard.press("Enter");
  await field(page, "size").getByText("such as 80x50").waitFor();
  await page.keyboard.type("50");
  await page.keyboard.press("Control+s");
  await eventually(() => read("recipe.yaml")).toBe(RECIPE.replace("lab: 5", "lab: 40").replace("40x30", "80x50"));
  for (const _ of ["size", "lab"]) await page.keyboard.press("Control+z");
  await eventually(() => pictureOf(page)).toBe(before);
  await retype(lab, "");
  await page.keyboard.press("Tab");
  await eventually(() => lab.inputValue()).toBe("5");

  await field(page, "goal").getByTitle("More settings for Goal").click();
  await retype(box(page, "goal", "note"), "vault");
  await retype(box(page, "goal", "kind"), "store");
  await field(page, "floors").getByTitle("More settings for Floors").click();
  for (const _ of [1, 2]) await field(page, "floors").getByRole("button", { name: "Add", exact: true }).click();
  await field(page, "floors", "0", "layout").getByRole("combobox").selectOption("cave");
  await field(page, "floors", "0", "cave").locator("summary").click();
  await retype(box(page, "floors", "0", "cave", "open"), "0,45");
  await field(page, "floors", "1", "locks").getByTitle("Remove Locks").click();
  await saveAll(page);
  expect(read("recipe.yaml")).toBe(
    `${RECIPE}goal: { kind: store }\nfloors:\n  - { layout: cave, cave: { open: 0.45 } }\n  - { locks: null }\n`,
  );
  await settled(page);
  await page.getByText("Playable").waitFor();
});

test("the form and the text keep in step, undo crosses them, and saving keeps the layout", async () => {
  const windows = (text) => text.replaceAll("\n", "\r\n");
  const { page, read } = await openStudio({ "recipe.yaml": windows(RECIPE) });
  const before = await pictureOf(page);
  await box(page, "locks", "count").fill("2");
  await eventually(() => page.getByLabel("Counts").textContent()).toContain("2 keys");
  expect(await pictureOf(page)).not.toBe(before);
  await box(page, "floorplan", "loops").pressSequentially("0.25");
  const expected = `${RECIPE.replace("count: 1", "count: 2")}floorplan: { loops: 0.25 }\n`;
  await tab(page, "YAML");
  await eventually(() => textOf(page)).toBe(expected);

  await page.locator(".cm-line", { hasText: "store" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("7");
  await tab(page, "Settings");
  expect(await box(page, "mix", "store").inputValue()).toBe("27");
  await page.keyboard.press("Control+z");
  await eventually(() => box(page, "mix", "store").inputValue()).toBe("2");
  await page.keyboard.press("Control+Shift+z");
  expect(read("recipe.yaml")).toBe(windows(RECIPE));
  await page.keyboard.press("Control+s");
  await eventually(() => read("recipe.yaml")).toBe(windows(expected.replace("store: 2", "store: 27")));

  const undo = page.getByTitle("Undo");
  while (await undo.isEnabled()) await undo.click();
  expect(await pictureOf(page)).toBe(before);
  await saveAll(page);
  expect(read("recipe.yaml")).toBe(windows(RECIPE));
});

test("the text completes keys and values, and shows errors in place", async () => {
  const { page } = await openStudio({ "recipe.yaml": RECIPE });
  await tab(page, "YAML");
  await page.locator(".cm-line", { hasText: "one for now" }).click();
  await page.keyboard.press("End");
  for (const _ of " } # one for now") await page.keyboard.press("ArrowLeft");
  const complete = async (typed, word) => {
    await page.keyboard.type(typed);
    await page.locator(".cm-tooltip-autocomplete").getByRole("option", { name: word }).click();
  };
  await complete(", ord", "order");
  await complete("ch", "chained");
  await page.keyboard.press("Control+End");
  await complete("  shr", "shrine");
  await page.keyboard.type("1");
  expect(await textOf(page)).toBe(`${RECIPE.replace("count: 1", "count: 1, order: chained")}  shrine: 1`);

  await page.keyboard.insertText("\nfurnsh: {}");
  const report = page.getByRole("complementary", { name: "Report" });
  await report.getByText(/furnsh.*furnish/).waitFor();
  await eventually(() =>
    page
      .locator(".cm-lintRange-error")
      .allTextContents()
      .then((all) => all.join("")),
  ).toContain("furnsh");
  await page.keyboard.press("Control+z");
  await eventually(() => textOf(page)).not.toContain("furnsh");
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+Home");
  await report.getByText("recipe.yaml:10").click();
  await eventually(() => page.locator(".cm-activeLine").textContent()).toBe("furnsh: {}");
});

test("what a recipe inherits is changed in its own file, and a newer edit ends a long run", async () => {
  const { page, read, folder } = await openStudio({ "recipe.yaml": "extends: mines\n" });
  for (const section of [
    ["dig", "builders"],
    ["dig", "builders", "1"],
  ])
    await field(page, ...section)
      .locator("summary")
      .click();
  await box(page, "dig", "builders", "1", "maxAge").fill("9");
  await field(page, "mix", "mine").getByTitle("Remove mine").click();
  await page.getByTitle("More settings for cave").click();
  await box(page, "mix", "cave", "count").fill("1+");
  await page.getByLabel("New name in mix").fill("shrine");
  await page.keyboard.press("Enter");
  await field(page, "locks").getByTitle("Remove Locks").click();
  await saveAll(page);
  expect(read("recipe.yaml")).toMatch(
    /^extends: mines\n.*maxAge: 9.*mix: \{ mine: null, cave: \{ weight: \d+, count: 1\+ \}, shrine: 1 \}\nlocks: null\n$/s,
  );
  expect(read("recipe.yaml").match(/type: tunneler/g)).toHaveLength(4);
  expect(undercroft(["check", "recipe.yaml"], folder).status).toBe(0);

  await page.evaluate(() => {
    location.hash = "recipe=lab-wing";
  });
  await box(page, "floorplan", "loops").waitFor();
  await settled(page);
  const closed = new Promise((resolve) => page.workers().map((worker) => worker.on("close", resolve)));
  await box(page, "size").fill("2000x2000");
  await box(page, "size").fill("40x30");
  await closed;
  await eventually(() => page.getByLabel("Counts").textContent()).toMatch(/^\d\d rooms/);
});

test("a file that changes on disk reloads, and a clash loses neither side", async () => {
  const { page, read, write, folder } = await openStudio({ "recipe.yaml": RECIPE });
  const withLab = (weight) => RECIPE.replace("lab: 5", `lab: ${weight}`);
  const lab = box(page, "mix", "lab");
  write("recipe.yaml", withLab(6));
  await eventually(() => lab.inputValue()).toBe("6");

  await lab.fill("7");
  write("recipe.yaml", withLab(8));
  await page.getByRole("button", { name: "Use the changed file" }).click();
  await eventually(() => lab.inputValue()).toBe("8");
  expect([read("recipe.yaml"), read("recipe.yaml.1.bak")]).toEqual([withLab(8), withLab(7)]);

  // Left unanswered, the question comes again with the save.
  await lab.fill("9");
  write("recipe.yaml", withLab(10));
  await page.getByRole("dialog").press("Escape");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").waitFor();
  expect(read("recipe.yaml")).toBe(withLab(10));
  await page.getByRole("button", { name: "Keep my edits" }).click();
  await eventually(() => read("recipe.yaml")).toBe(withLab(9));
  expect(read("recipe.yaml.2.bak")).toBe(withLab(10));

  rmSync(join(folder, "recipe.yaml"));
  await page.getByText("there is no such file").waitFor();
});

test("a preset is saved as a project of its own, whose drawn rooms reload", async () => {
  const { page, read, write, folder } = await openStudio({}, { hash: "recipe=crypt&set=assemble.loops=0" });
  await saveAll(page);
  expect(read("recipe.yaml")).toContain("loops: 0");
  expect(undercroft(["check", "recipe.yaml"], folder).status).toBe(0);
  await tab(page, "Files");
  const room = `crypt/${await page
    .getByRole("button", { name: /\.tmx$/ })
    .first()
    .textContent()}`;
  const drawn = read(room);
  write(room, drawn.slice(0, 200));
  await page.getByRole("complementary", { name: "Report" }).getByText(room).waitFor();
  write(room, drawn);
  await page.getByText("Playable").waitFor();
});

test("as a static site, under any path, files are dropped in and downloaded", async () => {
  const site = new Hono().use(serveStatic({ root: "dist" }));
  const port = await new Promise((resolve) => {
    const server = serve({ fetch: site.fetch, hostname: "127.0.0.1", port: 0 }, (address) => resolve(address.port));
    onTestFinished(() => void server.close());
  });
  const page = await openPage(`http://127.0.0.1:${port}/studio/`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.yaml"));
    return transfer;
  }, RECIPE);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await eventually(() => box(page, "size").inputValue()).toBe("40x30");
  await box(page, "mix", "lab").fill("1");
  const file = await downloadOf(page, page.getByRole("button", { name: "Save" }));
  expect([file.name, readFileSync(file.path, "utf8")]).toEqual(["mine.yaml", RECIPE.replace("lab: 5", "lab: 1")]);
});

test("a floor moves with its comment, its open rows and the focus", async () => {
  const [top, ...floors] = [
    "layout: floorplan\nfloors:\n",
    ...["30x20", "32x20", "34x20"].map((size) => `  # Of ${size}.\n  - size: ${size}\n`),
  ];
  const { page, read } = await openStudio({ "recipe.yaml": top + floors.join("") });
  await field(page, "floors").locator("summary").first().click();
  await field(page, "floors", "0").locator("summary").first().click();
  await box(page, "floors", "0", "size").waitFor();
  await page.getByRole("button", { name: /^Move 1 .*down/ }).press("Enter");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Remove 1/ }).click();
  await eventually(() => box(page, "floors", "1", "size").inputValue()).toBe("30x20");
  await saveAll(page);
  expect(read("recipe.yaml")).toBe(top + floors[2] + floors[0]);
});
