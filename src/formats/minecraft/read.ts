import { type BlockRoom, EMPTY, type Jigsaw } from "../../content/block-rooms.ts";
import { digest } from "../../core/hash.ts";
import { type Blocks, blockName, namespaced, positionOf } from "../../level/blocks.ts";
import { JIGSAW, withFinalStates } from "../../level/laying/final-states.ts";
import { parseState } from "../../level/laying/states.ts";
import { footingOf } from "../../level/walk/footing.ts";
import { readNbt } from "./nbt.ts";
import { readSchematic } from "./sponge-read.ts";
import { readStructure } from "./structure.ts";

const ORIENTATION = /^(north|east|south|west|up|down)_(north|east|south|west|up)$/;

/** A structure file or a schematic, told apart by what it holds. */
export async function readBlocks(bytes: Uint8Array, file: string): Promise<Blocks> {
  const { root, list } = await readNbt(bytes, file);
  return root.has("Schematic") || root.has("Width") ? readSchematic(root) : readStructure(root, list);
}

export async function readBlockRoom(bytes: Uint8Array, path: string, name: string): Promise<BlockRoom> {
  const blocks = await readBlocks(bytes, path);
  const final = withFinalStates(blocks);
  const { size, palette, otherPalettes, cells } = final;
  return {
    name,
    path,
    hash: digest(bytes),
    size,
    blocks: { size, palette, otherPalettes, cells },
    dataVersion: blocks.dataVersion,
    jigsaws: jigsawsOf(blocks),
    footing: footingOf(final),
    marks: { chest: marksOf(blocks, "chest"), spawner: marksOf(blocks, "spawner") },
  };
}

/** Structure blocks in data mode whose text is such as `undercroft:chest`. */
const marksOf = ({ size, blockEntities }: Blocks, kind: string) =>
  [...blockEntities]
    .filter(
      ([, { metadata }]) => typeof metadata === "string" && metadata.trim().toLowerCase() === `undercroft:${kind}`,
    )
    .sort(([a], [b]) => a - b)
    .map(([cell]) => positionOf(size, cell));

/** In the order of their cells, since that of a file's list means nothing. */
function jigsawsOf({ size, palette, cells, blockEntities }: Blocks): Jigsaw[] {
  const found = [...blockEntities].filter(([cell]) => blockName(palette[cells[cell]!]!) === JIGSAW);
  return found
    .sort(([a], [b]) => a - b)
    .map(([cell, data]) => {
      const { orientation, facing = "north" } = parseState(palette[cells[cell]!]!).properties;
      // Before 1.16 a jigsaw had only a facing, and one word for both its name and its target.
      const old = `${facing}_${facing === "up" || facing === "down" ? "north" : "up"}`;
      const [, front = "north", top = "up"] = ORIENTATION.exec(orientation ?? old) ?? [];
      const id = (value: unknown) => (typeof value === "string" && value.trim() ? namespaced(value) : EMPTY);
      const attachment = data.attachement_type ?? data.attachment_type;
      return {
        at: positionOf(size, cell),
        front,
        top,
        name: id(data.name ?? attachment),
        target: id(data.target ?? attachment),
        pool: id(data.pool ?? data.target_pool),
        aligned: data.joint === "aligned",
        selection: Number(data.selection_priority) || 0,
        placement: Number(data.placement_priority) || 0,
      };
    });
}
