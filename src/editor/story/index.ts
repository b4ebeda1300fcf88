// What the map and its diagram need of a level.

export { fillBox, gapBetween, holds, isWithin, spanning } from "../../core/boxes.ts";
export { hashText } from "../../core/hash.ts";
export { isPlainDoor } from "../../level/gate-kinds.ts";
export { isTerrain } from "../../level/terrain-cells.ts";
export { isVault } from "../../level/vault-rooms.ts";
export { type Beat, beatsOf } from "./beats.ts";
export { storyOfFloors } from "./of-floors.ts";
export { storyOfPieces } from "./of-pieces.ts";
export {
  type Find,
  type FloorBox,
  partAt,
  type Story,
  type StoryPart,
  titleOf,
  type Way,
  type Zone,
  zoneAt,
} from "./story.ts";
