import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { twoFloors } from "../formats/two-floors.ts";
import { launchBrowser } from "../support/browser.ts";
import { contentsOf } from "../support/maps.ts";

const PHASER = join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "dist/phaser.min.js");

test("Phaser loads an export with the code in the docs", async () => {
  const docs = readFileSync(new URL("../../docs/exports.md", import.meta.url), "utf8");
  const [, preload, create] = /\/\/ preload\n(.*?)\/\/ create\n(.*?)```/s.exec(docs);
  const contents = contentsOf(await exportLevel(twoFloors(), "/game/lab.tmj"));
  Object.assign(contents, { "/": "<!doctype html>", "/game/lab.tmj": contents["/game/lab-1.tmj"] });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints = [];
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      body: Buffer.from(contents[pathname] ?? ""),
      contentType: pathname === "/" ? "text/html" : undefined,
    });
  });
  await page.goto("http://localhost/");
  await page.addScriptTag({ path: PHASER });
  const found = await page.evaluate(`new Promise((resolve, reject) => {
    window.onerror = reject;
    new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene: {
      preload() { ${preload} },
      create() {
        ${create}
        const blocked = [0, 1].map((x) => collision.getTileAt(x, 1)?.collides ?? false);
        resolve({ blocked, start: [start.x / map.tileWidth, start.y / map.tileHeight], shown: collision.visible });
      },
    } });
  })`);
  expect(found).toEqual({ blocked: [true, false], start: [1, 1], shown: false });
  expect(complaints).toEqual([]);
});
