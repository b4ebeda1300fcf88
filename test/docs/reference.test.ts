import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referenceText } from "../../scripts/reference.ts";

test("docs/reference.md is current: `npm run reference` writes it", () => {
  expect(readFileSync("docs/reference.md", "utf8")).toBe(referenceText());
});
