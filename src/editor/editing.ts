// What an editor needs beyond loading: the rooms and prefabs of a recipe as plain data, and edits that give files to save.

export { mapPathsOf } from "../project/load/drawings.ts";
export { type MapPicture, mapPicture } from "./map-picture.ts";
export { editPrefab, type PrefabValues, type PrefabView, readPrefab } from "./prefabs/prefab-edits.ts";
export { layoutOf } from "./project-edit.ts";
export type { ReadMemory } from "./recall.ts";
export type { Patch } from "./rooms/room-connectors.ts";
export { addRoom, editRoom, type NewRoom, type RoomChange, type RoomSet, readRoomSet } from "./rooms/room-edits.ts";
export type { Allowed, ConnectorView, Lists, RoomView, Spot } from "./rooms/room-view.ts";
export type { Brush } from "./rooms/text-rows.ts";
