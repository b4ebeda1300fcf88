import type { PoolElement } from "../../../content/block-rooms.ts";
import type { Planning } from "../../../content/planning.ts";
import { swapped } from "../../../level/blocks.ts";
import type { PackElement, PackElements } from "../plan.ts";
import type { RoomOfBlocks } from "./block-rooms.ts";
import type { OpenPack } from "./pack.ts";
import type { Draw } from "./plugs.ts";

/** Makes an asset of each file with each list of processors that it is placed with. */
export function elementsOf(
  pack: OpenPack,
  rooms: RoomOfBlocks[],
  drawByPool: (Draw | undefined)[],
  planning: Planning,
): PackElements {
  const templateByName = new Map(rooms.map(({ name }, template) => [name, template]));
  const claims: PackElements["claims"] = {};
  const elementOf = ({ weight, layers }: PoolElement, room: RoomOfBlocks): PackElement => ({
    weight,
    layers: layers.flatMap(({ piece, legacy, processors }, index) => {
      const file = index === 0 ? room.file : pack.all.get(piece);
      return file
        ? { asset: planning.assetOf(file, processors), size: swapped(file.size), ...(legacy && { legacy }) }
        : [];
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
  return { start: tableByDraw.get(pack.start)!, byPool: drawByPool.map((draw) => tableByDraw.get(draw)!), claims };
}
