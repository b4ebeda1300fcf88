import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { getQuickJS } from "quickjs-emscripten";
import { beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { bundle, smallGame } from "../support/bundle.ts";

const { pins } = JSON.parse(readFileSync("test/catalogue.json", "utf8"));
const expected = pins.map(({ hashes }) => hashes);
let script = "";

beforeAll(async () => {
  const { code } = await bundle(`
    import { generate } from "undercroft";
    import * as presets from "undercroft/presets";
    import { fingerprint } from "undercroft/sweep";
    const presetNamed = (name) => Object.values(presets).find((preset) => preset.name === name);
    const pins = ${JSON.stringify(pins.map(({ recipe, seed }) => ({ recipe, seed })))};
    globalThis.hashes = pins.map(({ recipe, seed }) => fingerprint(generate(presetNamed(recipe), { seed })));`);
  script = `${code}; globalThis.hashes`;
});

test("Chromium generates the catalogue", async () => {
  const browser = await launchBrowser();
  try {
    expect(await (await browser.newPage()).evaluate(script)).toEqual(expected);
  } finally {
    await browser.close();
  }
});

test("QuickJS generates the catalogue", async () => {
  // A bare engine has no TextEncoder, which hashing uses and generating does not.
  const textEncoder = `globalThis.TextEncoder = class {
    encode(text) { return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0)); } };`;
  expect((await getQuickJS()).evalCode(textEncoder + script)).toEqual(expected);
});

test("a game with one preset ships no library, format, art or other layout", async () => {
  const { modules, code } = await bundle(smallGame("labWing"));
  expect(gzipSync(code).length).toBeLessThan(60_000);
  const shipped = Object.keys(modules).filter((path) => modules[path].renderedLength > 0);
  expect(shipped.filter((path) => /node_modules|vendor/.test(path))).toEqual([]);
  // Words that only one part of the library holds: floorplan, then dig, world, the Tiled writer and the art.
  const marks = ["floorplan-rock", "room-search", "too large to make whole", "tiledversion", "slate_roof"];
  const whole = await bundle(
    ["", "/presets", "/project"]
      .map((path, at) => `import * as all${at} from "undercroft${path}"; globalThis.all${at} = all${at};`)
      .join(""),
  );
  expect(marks.filter((mark) => whole.code.includes(mark))).toEqual(marks);
  expect(marks.filter((mark) => code.includes(mark))).toEqual(["floorplan-rock"]);
});
