import { lookOfBlock } from "../content/block-colours.ts";
import { InputError } from "../core/input-error.ts";
import { type Blocks, positionOf } from "../level/blocks.ts";
import { colourOf } from "./catalogue.ts";
import type { Dressing, Material, Mesh, Vector } from "./mesh.ts";
import { modelOf } from "./models.ts";
import { mergeRectangles } from "./rectangles.ts";
import { type Panel, stitch } from "./stitch.ts";

const MAX_BLOCK_FACES = 1_000_000;

/** Minecraft blocks as coloured cubes, a metre each. Torches, fences and the like are small cubes. */
export function buildBlockMesh(blocks: Blocks): Mesh {
  const { size, cells, palette } = blocks;
  const materials: Material[] = [];
  const models: Mesh["models"] = new Map();
  const modelByState: (string | undefined)[] = [];
  const numberByName = new Map<string, number>();
  const numberByState = Int32Array.from(palette, (state, index) => {
    const look = lookOfBlock(state);
    if (!look) return 0;
    const color = `#${look.colour.toString(16).padStart(6, "0")}`;
    const name = `block_${color.slice(1)}`;
    if (look.slight) {
      modelByState[index] = name;
      if (!models.has(name)) models.set(name, modelOf([{ box: [0.35, 0.35, 0.35], color }]));
      return 0;
    }
    if (!numberByName.has(name))
      numberByName.set(name, materials.push({ name, finish: "block", tint: colourOf(color) }));
    return numberByName.get(name)!;
  });

  const dressing: Dressing[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const model = modelByState[cells[cell]!];
    if (!model) continue;
    const [x, y, z] = positionOf(size, cell);
    checkCount(dressing.push({ model, zone: 0, at: [x + 0.5, y, z + 0.5], yaw: 0, scale: [1, 1, 1] }) * 6);
  }
  const panels: Panel[] = [];
  for (let axis = 0; axis < 3; axis++) addFaces(panels, blocks, numberByState, axis);
  const shell = stitch(panels, { width: size[0], depth: size[2], locate: (x, y, z) => [x, y, z] });
  return { shell, materials, zones: [{ room: null, ambient: [1, 1, 1] }], things: [], doors: [], dressing, models };
}

function checkCount(faces: number): void {
  if (faces > MAX_BLOCK_FACES)
    throw new InputError({ message: `these blocks are over the limit of ${MAX_BLOCK_FACES} faces for 3D` });
}

/** `numberByState` is 1 + the material of a cube, or 0. */
function addFaces(panels: Panel[], { size, cells }: Blocks, numberByState: Int32Array, axis: number): void {
  const strides = [1, size[0] * size[2], size[0]];
  const [across, down] = [axis === 0 ? 2 : 0, axis === 1 ? 2 : 1];
  const [width, height, depth] = [size[across]!, size[down]!, size[axis]!];
  const [ahead, aside, below] = [strides[axis]!, strides[across]!, strides[down]!];
  const slice = new Int32Array(width * height);
  for (let plane = 0; plane <= depth; plane++) {
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0, cell = plane * ahead + row * below; column < width; column++, at++, cell += aside) {
        const before = plane > 0 ? numberByState[cells[cell - ahead]!]! : 0;
        const after = plane < depth ? numberByState[cells[cell]!]! : 0;
        if (!before || !after) slice[at] = before - after;
      }
    }
    mergeRectangles(slice, width, (value, column, row, toColumn, toRow) => {
      const [from, to]: [Vector, Vector] = [
        [plane, plane, plane],
        [plane, plane, plane],
      ];
      [from[across], from[down], to[across], to[down]] = [column, row, toColumn, toRow];
      const material = Math.abs(value) - 1;
      checkCount(panels.push({ from, to, axis, positive: value > 0, material, zone: 0, foot: 0, rough: false }));
    });
  }
}
