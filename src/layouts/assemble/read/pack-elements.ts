import type { BlockRoom, PoolElement } from "../../../content/block-rooms.ts";
import type { Planning } from "../../../content/planning.ts";
import { swapped } from "../../../level/blocks.ts";
import type { Processor } from "../../../level/laying/processor.ts";
import type { PackElement, PackElements } from "../plan.ts";
import type { RoomOfBlocks } from "./block-rooms.ts";
import type { OpenPack } from "./pack.ts";
import type { Draw } from "./plugs.ts";

export interface PackAsset {
  file: BlockRoom;
  processors: Processor[];
}

/** Makes an asset of each file with each list of processors that it is placed with. */
export function elementsOf(
  pack: OpenPack,
  rooms: RoomOfBlocks[],
  drawByPool: (Draw | undefined)[],
  planning: Planning,
): { elements: PackElements; assets: Map<number, PackAsset> } {
  const assets = new Map<number, PackAsset>();
  const assetOf = (file: BlockRoom, processors: Processor[]) => {
    const asset = planning.assetOf(file, processors);
    assets.set(asset, { file, processors });
    return asset;
  };
  for (const { file } of rooms) assetOf(file, []);
  const templateByName = new Map(rooms.map(({ name }, template) => [name, template]));
  const claims: PackElements["claims"] = {};
  const elementOf = ({ weight, layers, modifiers }: PoolElement, room: RoomOfBlocks): PackElement => ({
    weight,
    modifiers: modifiers.map((modifier) => ({
      ...modifier,
      outputs: modifier.outputs
        .flatMap((id) => pack.all.get(id) ?? [])
        .map((file) => ({ asset: assetOf(file, layers[0]!.processors), size: swapped(file.size) })),
    })),
    layers: layers.flatMap(({ piece, legacy, processors }, index) => {
      const file = index === 0 ? room.file : pack.all.get(piece);
      return file ? { asset: assetOf(file, processors), size: swapped(file.size), ...(legacy && { legacy }) } : [];
    }),
  });
  const tableByDraw = new Map<Draw | undefined, PackElements["start"]>();
  for (const draw of new Set([pack.start, ...drawByPool])) {
    const table: PackElements["start"] = {};
    tableByDraw.set(draw, table);
    for (const element of draw?.elements ?? []) {
      const template = templateByName.get(element.piece ?? "");
      if (template === undefined) continue;
      const room = rooms[template]!;
      const claim = pack.claimOf(room);
      table[template] = [...(table[template] ?? []), elementOf(element, room)];
      if (element.layers.length > 1 || claim.join() !== room.size.join()) claims[template] = claim;
    }
  }
  const byPool = drawByPool.map((draw) => tableByDraw.get(draw)!);
  return { elements: { start: tableByDraw.get(pack.start)!, byPool, claims }, assets };
}
