import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { digest } from "../../src/core/hash.ts";
import { GENERATOR_VERSION } from "../../src/index.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";
import { undercroft } from "../support/cli.ts";

const { generator, pins } = JSON.parse(readFileSync("test/catalogue.json", "utf8"));

test("every preset has pinned seeds, and none of them has moved", () => {
  expect(new Set(pins.map(({ recipe }) => recipe))).toEqual(new Set(PRESET_NAMES));
  expect(undercroft(["catalogue", "check", "--file", "test/catalogue.json"])).toMatchObject({ stdout: "", status: 0 });
});

test("the pins are those that the changelog gives for this generator version", () => {
  const lines = readFileSync("CHANGELOG.md", "utf8").match(/Generator \d+ \(catalogue \w+\)/g);
  expect(generator).toBe(GENERATOR_VERSION);
  expect(lines).toHaveLength(GENERATOR_VERSION);
  expect(lines[0]).toBe(`Generator ${generator} (catalogue ${digest(JSON.stringify(pins)).slice(0, 8)})`);
});
