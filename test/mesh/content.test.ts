import { expect, test } from "vitest";
import { fantasy } from "../../src/content/generated/fantasy.ts";
import { standard } from "../../src/content/generated/standard.ts";
import { catalogue } from "../../src/mesh/catalogue.ts";
import { buildMesh, paintFinish } from "../../src/mesh/index.ts";
import { shippedModel } from "../../src/mesh/models.ts";
import { levelsOf, volumeOf } from "./support.ts";

test.each([standard, fantasy])("all that ships has a model of its own, of the size that it takes", (content) => {
  const variants = Object.values(content.tables).flatMap(({ entries = [] }) => entries.map(({ variant }) => variant));
  const others = ["body_1", "body_2", "body_3", "key_crate", "lift", "stairs_up", "stairs_down"];
  expect(
    [...Object.keys(content.props), ...variants, ...content.loot.caches, ...others].filter(
      (name) => !catalogue.models[name],
    ),
  ).toEqual([]);
  for (const [name, { size = "1x1" }] of Object.entries(content.props))
    expect((catalogue.models[name].size ?? [1, 1]).join("x"), name).toBe(size);
});

test("every model is sound, faces outwards and is low in polygons", () => {
  for (const name of Object.keys({ ...catalogue.models, ...catalogue.parts })) {
    const model = shippedModel(name);
    expect([...model.positions, ...model.normals, ...model.colours].every(Number.isFinite), name).toBe(true);
    expect(volumeOf(model), name).toBeGreaterThan(0);
    expect(model.indices.length / 3, name).toBeLessThan(1000);
  }
});

test("every shipped kind has a style, whose finishes and trim exist", () => {
  const kinds = { ...fantasy.kinds, ...standard.kinds };
  expect(Object.keys(kinds)).toEqual(expect.arrayContaining(Object.keys(catalogue.kinds)));
  expect(Object.keys(kinds).filter((id) => !catalogue.kinds[id] && !catalogue.kinds[kinds[id].looksLike])).toEqual([]);
  for (const { floor, wall, ceiling, trim = [] } of [
    ...Object.values(catalogue.kinds),
    ...Object.values(catalogue.cells),
  ]) {
    expect(Object.keys(catalogue.finishes)).toEqual(expect.arrayContaining([floor, wall, ceiling]));
    for (const { model } of trim) expect(catalogue.parts).toHaveProperty(model);
  }
  for (const [name, coats] of Object.entries(catalogue.finishes))
    for (const metres of coats.flatMap(({ size }) => size ?? [])) expect(4 % metres, name).toBe(0);
  expect(new Set(paintFinish("masonry")).size).toBeGreaterThan(20);
});

test("a prop with no model takes its fallback's, or else a crate", async () => {
  const yaml = `
extends: lab-wing
size: 30x24
mix: { store: 500 }
props: { totem: { fallbacks: [statue] }, constructor: {} }
furniture: { store: [{ prop: totem }, { prop: constructor }] }`;
  const [level] = await levelsOf(yaml, [1]);
  const modelOf = (variant) => buildMesh(level).things.find(({ thing }) => thing.variant === variant).model;
  expect([modelOf("totem"), modelOf("constructor")]).toEqual(["statue", "prop"]);
});
