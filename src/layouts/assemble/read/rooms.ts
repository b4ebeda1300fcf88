// Gathers the rooms of a recipe, and merges what their drawings say with what the YAML says.
import type { z } from "zod";
import { LEGEND_NEEDS_TEXT, planTextMap } from "../../../content/legend-options.ts";
import type { LoadedMap, Planning } from "../../../content/planning.ts";
import { compareText, sortedEntries } from "../../../core/order.ts";
import type { RecipePath } from "../../../core/report.ts";
import { type FileRef, name as nameSchema } from "../../../core/schema.ts";
import { unknownName } from "../../../core/suggest.ts";
import { dropsBelow } from "../../../drawing/drawn-gates.ts";
import { leftOutOf } from "../../../drawing/drawn-things.ts";
import type { Properties } from "../../../level/level.ts";
import type { Sketch } from "../../../level/sketch.ts";
import { carriesGate } from "./connector-gates.ts";
import { type DrawnConnector, surveyConnectors } from "./connectors.ts";
import { type Interior, interiorOf } from "./interior.ts";
import type { RoomSource, RuledRoom } from "./room-source.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";
import { roomRules, type TemplateOptions } from "./template-options.ts";

const MAX_TEMPLATES = 500;
const MAX_CONNECTORS = 5000;
const FOLDER = ["assemble", "folder"];

export interface DrawnRoom extends Interior, RuledRoom {
  connectors: DrawnConnector[];
  /** Where sliding doors may be cut. */
  stretches: Stretch[];
  asset?: number;
  /** The drawing's properties that are not rules. */
  properties: Properties;
}

export interface Library<Room extends RuledRoom = RuledRoom> {
  /** Those that are switched on, by name. */
  rooms: Room[];
  /** Every name, on or off. */
  names: Set<string>;
}

/** Undefined when something was refused. */
export function readRooms(
  templates: Record<string, TemplateOptions>,
  folder: FileRef | undefined,
  planning: Planning,
): Library<DrawnRoom> | undefined {
  let sound = true;
  const refuse = (setting: RecipePath, message: string) => {
    sound = false;
    planning.refuse(setting, message);
  };
  const mapByName = byRoomName(folder ? planning.mapsOf(folder) : [], refuse);
  const optionsByName = new Map(sortedEntries(templates).map(([name, options]) => [name.normalize(), options]));
  const names = new Set([...mapByName.keys(), ...optionsByName.keys()].sort(compareText));
  if (!checkRoomCount(names.size, refuse)) return undefined;

  const rooms: DrawnRoom[] = [];
  /** A project holds levels that were never meant as rooms. */
  const unusable: { name: string; reason: string }[] = [];
  for (const name of names) {
    const options = optionsByName.get(name) ?? {};
    if (options.enabled === false) continue;
    const drawn = drawingOf(name, options, mapByName, planning);
    if (typeof drawn !== "object") {
      if (drawn) refuse(["templates", name], drawn);
      sound = false;
      continue;
    }
    const file = drawn.map?.path;
    // A room with no entry of its own has only the folder's line in the recipe.
    const isListed = optionsByName.has(name);
    const isSpare = !isListed && file?.toLowerCase().includes(".ldtk#");
    let isLeftOut = false;
    const room = readRoom({
      name,
      options,
      ...drawn,
      refuse(setting, message) {
        const placed = file ? `${message} (in ${file})` : message;
        if (!isSpare) return refuse(isListed ? ["templates", name, ...setting] : FOLDER, placed);
        if (!isLeftOut) unusable.push({ name, reason: placed });
        isLeftOut = true;
      },
      read(schema, properties) {
        const [known, others] = splitProperties(schema, properties);
        const parsed = file === undefined ? known : planning.parse(schema, known, file);
        if (!parsed) sound = false;
        return [(parsed ?? {}) as never, others];
      },
    });
    if (!room || isLeftOut) continue;
    rooms.push(room);
    const markers = room.drawn.markers.filter((marker) => !dropsBelow(marker));
    for (const reason of leftOutOf({ ...room.drawn, markers }, room.connectors))
      planning.doubt(["templates", name], "drawn-thing", `In ${file}, ${reason}.`);
  }
  for (const { name, reason } of unusable)
    if (rooms.length) planning.doubt(FOLDER, "left-out", `The level ${name} is left out: ${reason}.`);
    else refuse(FOLDER, reason);
  checkConnectorCount(rooms, refuse);
  if (sound && !rooms.length)
    refuse(["templates"], "there are no rooms to assemble: give some under templates, or name an assemble.folder");
  return sound ? { rooms, names } : undefined;
}

export function checkRoomCount(count: number, refuse: Planning["refuse"]): boolean {
  if (count > MAX_TEMPLATES) refuse(["templates"], `there are ${count} rooms; the most is ${MAX_TEMPLATES}`);
  return count <= MAX_TEMPLATES;
}

export function checkConnectorCount(rooms: RuledRoom[], refuse: Planning["refuse"]): void {
  const count = rooms.reduce((sum, room) => sum + room.connectors.length, 0);
  if (count > MAX_CONNECTORS) refuse(["templates"], `there are ${count} connectors; the most is ${MAX_CONNECTORS}`);
}

/** The files of a folder, by the names of the rooms that they are. */
export function byRoomName<File extends { name: string; path: string }>(files: File[], refuse: Planning["refuse"]) {
  const mapByName = new Map<string, File>();
  for (const map of files) {
    const name = map.name.replace(/[^\p{L}\p{N}_-]+/gu, "-");
    const other = mapByName.get(name);
    if (other)
      refuse(["assemble", "folder"], `${other.path} and ${map.path} would both be the room "${name}"; rename one`);
    mapByName.set(name, map);
  }
  return mapByName;
}

/** Returns the reason when there is no drawing, or undefined for a text map that it has refused. */
export function drawingOf(
  name: string,
  { map: text, legend, file }: TemplateOptions,
  mapByName: Map<string, LoadedMap>,
  planning: Planning,
): { sketch: Sketch; map?: LoadedMap } | string | undefined {
  const named = nameSchema.safeParse(name);
  if (!named.success) return named.error.issues[0]!.message;
  if (text !== undefined && file) return "a room has a map or a file, but not both";
  if (text !== undefined) {
    const sketch = planTextMap({ text, legend, setting: ["templates", name, "map"] }, planning);
    return sketch && { sketch };
  }
  if (legend) return LEGEND_NEEDS_TEXT;
  const maps = file ? planning.mapsOf(file) : [];
  if (file && maps.length !== 1)
    return `"${file.path}" holds ${maps.length} maps; pick one (as in rooms.ldtk#Hall), or name it as assemble.folder`;
  const map = maps[0] ?? mapByName.get(name);
  if (map) return { sketch: map.sketch, map };
  const missing = "this room needs a map or a file";
  return mapByName.size
    ? `${missing}, or a map in the folder: ${unknownName("room", name, mapByName.keys())}`
    : missing;
}

export function splitProperties(schema: z.ZodObject, properties: Properties): [Properties, Properties] {
  const keyOf = (name: string) => name.trim().toLowerCase();
  const isSetting = ([name]: [string, unknown]) => Object.hasOwn(schema.shape, keyOf(name));
  const entries = sortedEntries(properties);
  // An editor writes a field that was never filled in as empty.
  const isFilled = ([, value]: [string, unknown]) => value !== null && String(value) !== "";
  const settings = entries.filter(isSetting).filter(isFilled);
  return [
    Object.fromEntries(settings.map(([name, value]) => [keyOf(name), value])),
    Object.fromEntries(entries.filter((entry) => !isSetting(entry))),
  ];
}

function readRoom(source: RoomSource): DrawnRoom | undefined {
  const { name, options, sketch, map } = source;
  const written = Object.values(options.connectors ?? {});
  if (
    [options.spawn, ...written].some((each) => each?.at?.length === 3) ||
    written.some((each) => each.door || each.height)
  ) {
    source.refuse([], "a door, a height and a third coordinate are only for rooms of Minecraft blocks");
    return undefined;
  }
  const [drawn, properties] = source.read(roomRules, sketch.properties);
  const rules = { ...drawn, ...options };
  if (rules.enabled === false) return undefined;
  const { connectors, sound } = surveyConnectors(source);
  const interior = sound ? interiorOf(source, connectors, rules.decorative ?? false) : undefined;
  if (!interior) return undefined;
  if (interior.short && connectors.some((connector) => carriesGate(connector.rules)))
    source.refuse([], "a room of two connectors back to back has no door to be a gate; draw floor between them");
  const stretches = stretchesOf(source, interior, connectors);
  return { ...interior, name, rules, connectors, stretches, properties, asset: map?.asset };
}
