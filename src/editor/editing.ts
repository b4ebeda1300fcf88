// What an editor needs beyond loading: the rooms and prefabs of a recipe as plain data, and edits that give files to save.

export { mapPathsOf } from "../project/load/drawings.ts";
export type { FileChange } from "./file-changes.ts";
export { type MapPicture, mapPicture } from "./map-picture.ts";
export { recipesUsing } from "./prefabs/map-users.ts";
export { editPrefab } from "./prefabs/prefab-edits.ts";
export type { ListedPrefab } from "./prefabs/prefab-list.ts";
export type { TownShare } from "./prefabs/prefab-towns.ts";
export { type PrefabValues, type PrefabView, readPrefab } from "./prefabs/prefab-view.ts";
export { layoutOf } from "./project-edit.ts";
export type { ReadMemory } from "./recall.ts";
export { type Meaning, meaningAfter } from "./rooms/meanings.ts";
export { addRoom, type NewRoom } from "./rooms/new-room.ts";
export type { Patch } from "./rooms/room-connectors.ts";
export { editRoom, type RoomChange } from "./rooms/room-edits.ts";
export { type RoomSet, readRoomSet } from "./rooms/room-list.ts";
export { countPlaced, type Outcome, type Remark, remarksOn, whyUnplaced } from "./rooms/room-remarks.ts";
export type { RuleOwner } from "./rooms/room-rules.ts";
export type { Allowed, ConnectorView, Lists, MarkView, RoomView, Spot, SymbolView } from "./rooms/room-view.ts";
export type { Brush } from "./rooms/text-rows.ts";
export { swapItems } from "./swap-items.ts";
