import { swapped } from "../../../level/blocks.ts";
import { type Triple, UP } from "../blueprint.ts";
import type { WalkPlan } from "../plan.ts";
import type { BlockConnector, RoomOfBlocks } from "../read/block-rooms.ts";
import type { PackAsset } from "../read/pack-elements.ts";
import { processedOf } from "./changes.ts";
import { waysOf } from "./ways.ts";

/** `assets` are those of a pack. */
export function planWalk(rooms: RoomOfBlocks[], assets: Map<number, PackAsset> | undefined): WalkPlan {
  const ways = rooms.map(({ file, connectors, spots }) =>
    waysOf({
      size: swapped(file.size),
      footing: file.footing,
      joints: connectors.map(jointOf),
      doors: connectors.flatMap(({ door }) => door),
      spots,
    }),
  );
  const processed: WalkPlan["processed"] = {};
  for (const [asset, { file, processors }] of assets ?? [])
    processed[asset] = processedOf(file.blocks, processors, ways[rooms.findIndex((room) => room.file === file)]);
  return {
    ofPack: assets !== undefined,
    processed,
    hasInnerDoors: rooms.some(({ connectors }) => connectors.some(({ rules }) => rules.door)),
    spawns: rooms.map(({ spawn }) => spawn?.at ?? null),
    rooms: ways,
  };
}

function jointOf({ side, min, size }: BlockConnector): Triple {
  const axis = side >= UP ? 2 : 1 - (side & 1);
  const isFar = side === 1 || side === 2 || side === UP;
  return min.map((least, each) => 2 * least + (each !== axis ? 1 : isFar ? 2 : 0) * size[each]!) as Triple;
}
