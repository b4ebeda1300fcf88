import { Document } from "@gltf-transform/core";
import type { OutputFile } from "../../core/files.ts";
import { FACINGS } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL } from "../../core/seal.ts";
import { countObjects } from "../../drawing/level-objects.ts";
import type { Blocks } from "../../level/blocks.ts";
import type { Level } from "../../level/level.ts";
import { buildBlockMesh, buildMesh, groundAt, yawOfSide } from "../../mesh/index.ts";
import { checkFloors } from "../../mesh/limits.ts";
import type { Export } from "../../render/export.ts";
import { glbIo } from "./copy-model.ts";
import { Nodes } from "./nodes.ts";
import { Stock } from "./stock.ts";

/** Metres from one floor to the next: enough for the tallest cave under the deepest stairwell. */
const STOREY = 8;

/** Each is a node or more, and a node takes some 6 kB of memory while the scene is built. */
const MAX_PARTS = 150_000;

function checkNodes({ floors }: Level, file: string): void {
  const count = floors.reduce((sum, floor) => sum + countObjects(floor), 0);
  const message = `this level has ${count} rooms, doors and things, over the limit of ${MAX_PARTS} for a .glb; make it smaller`;
  if (count > MAX_PARTS) throw new InputError({ file, message });
}

/** A level with no floors is written as its `blocks`. */
export async function writeGlb({ level, art, path }: Export, blocks?: Blocks): Promise<OutputFile[]> {
  checkFloors(level.floors);
  checkNodes(level, path);
  const document = new Document();
  document.createBuffer();
  const stock = new Stock(document);
  const nodes = new Nodes(document, stock);
  const { source, start, goal, links } = level;
  const scene = document.createScene(source.recipe).setExtras({ source, start, goal, links });
  document.getRoot().setDefaultScene(scene);

  if (blocks) {
    const mesh = buildBlockMesh(blocks);
    const node = nodes.named(document.createNode(), "blocks");
    await stock.addModels(mesh);
    nodes.addMesh(node, mesh);
    scene.addChild(node);
  }
  for (let floor = 0; floor < level.floors.length; floor++) {
    const mesh = buildMesh(level, floor, art);
    const { width, height } = mesh;
    const storey = nodes.marker([0, storeyOf(level, floor) * STOREY, 0], 0);
    const node = nodes.named(storey, `floor-${floor + 1}`, { type: "floor", floor, width, height });
    await stock.addModels(mesh);
    nodes.addMesh(node, mesh);
    for (const [type, place] of Object.entries({ start, goal })) {
      if (place?.floor !== floor) continue;
      const [x, z] = [place.x + 0.5, place.y + 0.5];
      const yaw = place === start ? yawOfSide(FACINGS.indexOf(start.facing)) : 0;
      node.addChild(nodes.named(nodes.marker([x, groundAt(mesh, x, z), z], yaw), type, { type, ...place }));
    }
    scene.addChild(node);
  }
  if (document.getRoot().listMeshes().length === 0)
    throw new InputError({ file: path, message: "this level is empty" });
  document.getRoot().getAsset().extras = { seal: SEAL };
  return [{ path, bytes: await glbIo().writeBinary(document) }];
}

/** An assembled level lists its start's floor first, wherever that lies. */
function storeyOf({ pieces, floors }: Level, floor: number): number {
  return pieces.find(({ id }) => id === floors[floor]!.rooms[0]?.piece)?.min[2] ?? floor;
}
