// Reloads, links, presets, added files and a server that stops: each as a person meets it.
import { readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { retype } from "../support/browser.ts";
import {
  downloadOf,
  eventually,
  openPage,
  openStudio,
  pictureOf,
  saveAll,
  settled,
  startServer,
  tab,
} from "../support/studio.ts";

const RECIPE = "layout: floorplan\nsize: 30x24\nmix:\n  lab: 5\n  store: 2\n";
const withLab = (weight) => RECIPE.replace("lab: 5", `lab: ${weight}`);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const box = (page, ...setting) => page.locator(`[data-setting='${JSON.stringify(setting)}']`).getByRole("textbox");
const picker = (page) => page.getByLabel("Recipe", { exact: true });
const seed = (page) => page.getByLabel("Seed", { exact: true });
const follow = (page, hash) => page.evaluate((to) => location.assign(`#${to}`), hash);

async function reload(page) {
  await page.reload();
  await settled(page);
}

test("a project's edits outlast a reload, and nothing replaces a version unasked", async () => {
  const { page, read, write, folder, stop } = await openStudio({ "recipe.yaml": RECIPE });
  const lab = box(page, "mix", "lab");

  // The address holds the edit too, and must not lay it over the changed file.
  await retype(lab, "40");
  await eventually(() => page.url()).toContain("set=mix.lab=40");
  write("recipe.yaml", withLab(6));
  await page.getByRole("dialog").waitFor();
  await page.reload();
  await button(page, "Keep my edits").click();
  await saveAll(page);
  expect([read("recipe.yaml"), read("recipe.yaml.1.bak")]).toEqual([withLab(40), withLab(6)]);

  await follow(page, "recipe=recipe.yaml&set=mix.lab=7");
  await eventually(() => lab.inputValue()).toBe("7");
  await saveAll(page);
  expect([read("recipe.yaml"), read("recipe.yaml.2.bak")]).toEqual([withLab(7), withLab(40)]);

  await tab(page, "Files");
  const added = { name: "recipe.yaml", mimeType: "text/plain", buffer: Buffer.from(withLab(8)) };
  await page.locator("input[type=file]").setInputFiles(added);
  await page.getByRole("dialog", { name: "The project already has recipe.yaml" }).waitFor();
  await button(page, "Replace").click();
  await saveAll(page);
  expect([read("recipe.yaml"), read("recipe.yaml.3.bak")]).toEqual([withLab(8), withLab(7)]);

  await stop();
  await tab(page, "YAML");
  await page.getByText("The studio's server has stopped").waitFor();
  await button(page, "Export").click();
  await startServer(folder);
  await page.getByRole("button", { name: /^\.json/ }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".cm-line", { hasText: "store" }).click();

  await page.keyboard.press("End");
  await page.keyboard.type(": r1 ]", { delay: 20 });
  await page.getByText("This is the last level that it made, with seed 1.").waitFor();
  await button(page, "Export").click();
  await page.getByRole("dialog").getByText("Out of date").waitFor();
  expect(await page.getByRole("button", { name: /^\.json/ }).isDisabled()).toBe(true);
  await page.keyboard.press("Escape");
  await page.getByTitle("Copy a link").click();
  await page.getByRole("dialog", { name: "A link cannot hold this level" }).press("Escape");
  await tab(page, "Seeds");
  await reload(page);
  await page.locator(".cm-line", { hasText: "store: 2: r1 ]" }).waitFor();
  expect(await page.getByRole("tab", { name: "Seeds" }).getAttribute("aria-selected")).toBe("true");
  await tab(page, "Map");

  // The broken edit belongs to recipe.yaml, and stays out of a preset's save.
  await picker(page).focus();
  await picker(page).selectOption("offices");
  await settled(page);
  await page.keyboard.press("r");
  await eventually(() => seed(page).inputValue()).not.toBe("1");
  await page.keyboard.press("c");
  expect(await picker(page).inputValue()).toBe("offices");
  await page.keyboard.press("Control+s");
  await eventually(() => picker(page).inputValue()).toBe("offices/recipe.yaml");
  await eventually(() => button(page, "Save").getAttribute("title")).toBe("recipe.yaml");
  expect([read("recipe.yaml"), readdirSync(`${folder}/offices`)]).toEqual([
    withLab(8),
    ["recipe.schema.json", "recipe.yaml"],
  ]);
  await page.goBack();
  await page.goBack();
  await eventually(() => picker(page).inputValue()).toBe("recipe.yaml");
});

test("with no project, a preset is saved with its error, undo goes on, and a reload keeps it", async () => {
  const { url } = await startServer("--port", "0");
  const sets = "set=size=48x32&set=dig.openings=[west, east]&set=locks.count=0+";
  const page = await openPage(`${url}#recipe=mines&${sets}`);
  await eventually(() => decodeURIComponent(page.url())).toMatch(/dig.openings.1="east"/);
  expect(await box(page, "locks", "count").inputValue()).toBe("0+");

  await retype(box(page, "locks", "count"), "1");
  await retype(box(page, "size"), "2x2");
  await page.getByText("This is the last level that it made").waitFor();
  const zip = await downloadOf(page, button(page, "Save"));
  const text = new TextDecoder().decode(unzipSync(readFileSync(zip.path))["mines/recipe.yaml"]);
  expect([zip.name, text]).toEqual(["mines.zip", expect.stringContaining("size: 2x2")]);

  await page.getByTitle("Undo").click();
  await eventually(() => box(page, "size").inputValue()).toBe("48x32");
  expect(await picker(page).inputValue()).toBe("mines/recipe.yaml");
  const before = await pictureOf(page);
  await reload(page);
  expect(await pictureOf(page)).toBe(before);
  await page.getByTitle("Copy a link").click();
  await page.getByText("This project is only in this tab").waitFor();

  await page.keyboard.press("Escape");
  await tab(page, "Files");
  const buffer = readFileSync(zip.path);
  await page.locator("input[type=file]").setInputFiles({ name: zip.name, mimeType: "application/zip", buffer });
  await page.getByRole("dialog", { name: "The project already has mines/recipe.yaml" }).waitFor();
});
