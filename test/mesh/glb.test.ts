import { Document, getBounds } from "@gltf-transform/core";
import { KHRTextureTransform } from "@gltf-transform/extensions";
import { encode } from "fast-png";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import { glbIo } from "../../src/formats/glb/copy-model.ts";
import { writeGlb } from "../../src/formats/glb/write.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { exportLevel } from "../../src/project/index.ts";
import { hallOfGates } from "../support/gated.ts";
import { levelsOf, RECIPES } from "./support.ts";

const exported = async (level, art) => validated(await exportLevel(level, "floor.glb", { art }));

async function validated([{ bytes }]) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  const root = (await glbIo().readBinary(bytes)).getRoot();
  return { root, nodeByName: new Map(root.listNodes().map((node) => [node.getExtras().id ?? node.getName(), node])) };
}

test.each(Object.entries(RECIPES))("a %s level is valid, with a node for all that has an id", async (name, yaml) => {
  const [level] = await levelsOf(yaml, [2]);
  expect(level.floors.length > 1).toBe(name !== "dug");
  const { root, nodeByName } = await exported(level);
  for (const [index, { rooms, doors, things }] of level.floors.entries()) {
    const storey = level.pieces.find(({ id }) => id === rooms[0].piece)?.min[2] ?? index;
    for (const each of [...rooms, ...doors, ...things])
      expect(nodeByName.get(each.id).getExtras()).toMatchObject(JSON.parse(JSON.stringify(each)));
    for (const { id, x, y, width, height, light } of things) {
      const [east, up, south] = nodeByName.get(id).getWorldTranslation();
      expect([east, Math.floor((up + 1) / 8), south]).toEqual([x + width / 2, storey, y + height / 2]);
      expect(nodeByName.get(`${id}/light`)?.getExtension("KHR_lights_punctual").getType()).toBe(
        light ? "point" : undefined,
      );
    }
  }
  const names = root.listMeshes().map((mesh) => mesh.getName());
  expect(new Set(names).size).toBe(names.length);
});

test("every gate is valid, and a secret door has the material of its wall", async () => {
  const { nodeByName } = await exported(hallOfGates());
  const materialsOf = (name) =>
    nodeByName
      .get(name)
      .getMesh()
      .listPrimitives()
      .map((each) => each.getMaterial());
  expect(materialsOf("hall").includes(materialsOf("door-8/leaf-2")[0])).toBe(true);
});

test("a dungeon of blocks is valid, with a material for each colour", async () => {
  const palette = ["minecraft:air", "minecraft:stone", "minecraft:oak_planks", "minecraft:torch"];
  const blocks = { size: [2, 1, 2], palette, cells: Uint16Array.of(0, 1, 2, 3) };
  const { root } = await validated(await writeGlb({ level: createLevel([]), art: {}, path: "a.glb" }, blocks));
  expect(root.listMaterials().filter((material) => material.getBaseColorTexture())).toHaveLength(2);
  expect(getBounds(root.getDefaultScene())).toEqual({ min: [0, 0, 0], max: [2, 1, 2] });
});

/** A textured triangle, two metres up. */
function userModel() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values) =>
    document.createAccessor("", buffer).setType(type).setArray(new Float32Array(values));
  const png = encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });
  const material = document
    .createMaterial("mine")
    .setBaseColorTexture(document.createTexture().setMimeType("image/png").setImage(png));
  const transform = document.createExtension(KHRTextureTransform).createTransform().setScale([2, 2]);
  material.getBaseColorTextureInfo().setExtension("KHR_texture_transform", transform);
  const primitive = document
    .createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", [0, 0, 0, 1, 0, 0, 0, 1, 0]))
    .setAttribute("TEXCOORD_0", accessor("VEC2", [0, 0, 1, 0, 0, 1]))
    .setMaterial(material);
  document
    .createScene()
    .addChild(
      document.createNode().setTranslation([0, 2, 0]).setMesh(document.createMesh("my crate").addPrimitive(primitive)),
    );
  return glbIo().writeBinary(document);
}

const SMALL = "extends: lab-wing\nsize: 30x24\nmix: { store: 500 }";

test("a theme's own model takes a prop's place, once for all of them", async () => {
  const [level] = await levelsOf(SMALL, [1]);
  const { root, nodeByName } = await exported(level, { theme: { models: { crate: await userModel() } } });
  const crates = level.floors[0].things.filter(({ variant }) => variant === "crate");
  expect(crates.length).toBeGreaterThan(1);
  const meshes = new Set(crates.map(({ id }) => nodeByName.get(id).listChildren()[0].getMesh()));
  expect([...meshes].map((mesh) => mesh.getName())).toEqual(["my crate"]);
  expect(getBounds(nodeByName.get(crates[0].id)).max[1]).toBeCloseTo(3);
  const material = root.listMaterials().find((each) => each.getName() === "mine");
  expect(material.getBaseColorTextureInfo().getExtension("KHR_texture_transform").getScale()).toEqual([2, 2]);
});

test("what does not suit is refused, saying why", async () => {
  const write = (level, art) => exportLevel(level, "floor.glb", { art });
  const [level] = await levelsOf(SMALL, [1]);
  const cut = (await userModel()).subarray(0, 90);
  await expect(write(level, { theme: { models: { crate: cut } } })).rejects.toThrow("theme/crate cannot be read");
  await expect(write(createLevel([createFloor({ width: 3000, height: 2000 })]))).rejects.toThrow("over the limit");
  await expect(write(createLevel([createFloor({ width: 4, height: 4 })]))).rejects.toThrow("empty");
});
