// What the room tool does to one room or vault of a recipe.
import type { Files } from "../../core/files.ts";
import type { Box, Facing } from "../../core/geometry.ts";
import { unknownName } from "../../core/suggest.ts";
import type { WrittenGate } from "../../drawing/gate-options.ts";
import type { FileChange } from "../file-changes.ts";
import { ProjectEdit, refuse } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { reviseMap } from "../revise-map.ts";
import type { Meaning } from "./meanings.ts";
import { removeRoom } from "./remove-room.ts";
import { renameRoom } from "./rename-room.ts";
import type { Room } from "./room.ts";
import { addConnector, type Patch, pasteConnector, removeConnector, toggleDoor } from "./room-connectors.ts";
import { changeSymbol, freeSymbolFor, paintSymbol, removeSymbol, renameSymbol, withMeaning } from "./room-legend.ts";
import { listRooms } from "./room-list.ts";
import { addMark, changeConnectorGate, changeMark, markWithId, newThing, removeMark } from "./room-marks.ts";
import { painted, withoutSpawn, withSpawn } from "./room-paint.ts";
import { type RuleOwner, withRule } from "./room-rules.ts";
import { connectorNamed, withEntry } from "./room-settings.ts";
import { setSliding, toggleStretch } from "./room-slides.ts";
import type { ConnectorView, Spot } from "./room-view.ts";
import type { Brush } from "./text-rows.ts";

/** In `changes`, a field that is `undefined` is taken away. */
type ChangeWithin =
  | { do: "paint"; box: Box; brush: Brush }
  | { do: "set spawn"; at: Spot; facing: Facing }
  | { do: "clear spawn" }
  | { do: "add connector"; patch: Patch; stairs?: "up" | "down" }
  | { do: "paste connector"; copied: ConnectorView; at: Spot }
  | { do: "remove connector"; connector: string }
  | { do: "toggle door"; connector: string; patch: Patch }
  | { do: "change gate"; connector: string; changes: WrittenGate }
  | { do: "set sliding"; on: boolean }
  | { do: "toggle stretch"; box: Box }
  | { do: "add door"; box: Box }
  | { do: "add thing"; box: Box; thing: string }
  | { do: "change mark"; mark: string; changes: Meaning }
  | { do: "remove mark"; mark: string }
  | { do: "add symbol"; meaning: Meaning }
  | { do: "change symbol"; symbol: string; changes: Meaning }
  | { do: "rename symbol"; symbol: string; to: string }
  | { do: "remove symbol"; symbol: string }
  | { do: "paint symbol"; symbol: string; box: Box }
  /** A rule as its view holds it. `undefined` takes it away. */
  | ({ do: "set"; key: string; value: unknown } & RuleOwner);

/** `recipes` are the project's others, which may use the same room or the same file. */
export type RoomChange =
  ChangeWithin | { do: "rename room"; to: string; recipes?: string[] } | { do: "remove room"; recipes?: string[] };

/** Throws an `InputError` that says why, when the change cannot be made. */
export async function editRoom(
  recipe: string,
  files: Files,
  name: string,
  change: RoomChange,
  memory?: ReadMemory,
): Promise<FileChange[]> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const rooms = await listRooms(draft);
  const room = rooms.find((each) => each.name === name) ?? refuse(`There is no room "${name}".`);
  if (change.do === "remove room") return removeRoom(room, rooms, change.recipes);
  if (change.do === "rename room") return renameRoom(room, rooms, change.to, change.recipes);
  const { written, map } = changed(room, change);
  const maps = map && map !== room.map ? await reviseMap(map.path, room.map!.drawing, map.drawing, draft.files) : [];
  return [await draft.withSetting(room.setting, Object.keys(written).length ? written : undefined), ...maps];
}

function changed(room: Room, change: ChangeWithin): Room {
  const names = room.view.connectors.map(({ name }) => name);
  const named = (name: string) => connectorNamed(room, name) ?? refuse(unknownName("connector", name, names));
  if (!room.view.source && change.do !== "set" && change.do !== "remove connector")
    refuse(room.view.problems[0] ?? "This room cannot be read.");
  if (room.view.isVault && /connector|spawn/.test(change.do))
    refuse("A vault has doors in place of connectors, and no spawn point.");
  switch (change.do) {
    case "paint":
      return painted(room, change.box, change.brush);
    case "set spawn":
      return withSpawn(room, change.at, change.facing);
    case "clear spawn":
      return withoutSpawn(room);
    case "add connector":
      return addConnector(room, change.patch, change.stairs);
    case "paste connector":
      return pasteConnector(room, change.copied, change.at);
    case "remove connector":
      if (room.view.strays.includes(change.connector)) return withEntry(room, change.connector, undefined);
      return removeConnector(room, named(change.connector));
    case "toggle door":
      return toggleDoor(room, named(change.connector), change.patch);
    case "change gate":
      return changeConnectorGate(room, named(change.connector), change.changes);
    case "set sliding":
      return setSliding(room, change.on);
    case "toggle stretch":
      return toggleStretch(room, change.box);
    case "add door":
      return addMark(room, change.box, { door: {} });
    case "add thing":
      return addMark(room, change.box, newThing(room, change.thing));
    case "change mark":
      return changeMark(room, markWithId(room, change.mark), change.changes);
    case "remove mark":
      return removeMark(room, markWithId(room, change.mark));
    case "add symbol":
      if (!room.view.rows) refuse("A legend is for a text map. In a drawing, place doors and things.");
      return withMeaning(room, freeSymbolFor(room, change.meaning), change.meaning);
    case "change symbol":
      return changeSymbol(room, change.symbol, change.changes);
    case "rename symbol":
      return renameSymbol(room, change.symbol, change.to.normalize());
    case "remove symbol":
      return removeSymbol(room, change.symbol);
    case "paint symbol":
      return paintSymbol(room, change.box, change.symbol);
    case "set": {
      const connector = change.connector && named(change.connector).name;
      return withRule(room, { connector, slide: change.slide }, change.key, change.value);
    }
  }
}
