// Reads one room with the assembler's own readers, and keeps whatever they find even when they refuse it.
import type { BlockRoom } from "../../content/block-rooms.ts";
import { gapBetween } from "../../core/boxes.ts";
import { describeProblem, type Problem } from "../../core/input-error.ts";
import type { Cuboid } from "../../layouts/assemble/blueprint.ts";
import { roomOfBlocks } from "../../layouts/assemble/read/block-rooms.ts";
import { surveyConnectors } from "../../layouts/assemble/read/connectors.ts";
import { interiorOf, spawnOf } from "../../layouts/assemble/read/interior.ts";
import type { RoomSource } from "../../layouts/assemble/read/room-source.ts";
import { drawingOf, splitProperties } from "../../layouts/assemble/read/rooms.ts";
import {
  roomRules,
  SIDE_NAMES,
  type TemplateOptions,
  templateSchema,
} from "../../layouts/assemble/read/template-options.ts";
import type { Marker } from "../../level/sketch.ts";
import type { Settings } from "../../recipe/settings.ts";
import { type DraftMap, type ProjectEdit, soundPart } from "../project-edit.ts";
import { type ConnectorView, type RoomView, spotsOf, viewOfConnectorRules, viewOfRules } from "./room-view.ts";
import { rowsOf } from "./text-rows.ts";

/** A room's settings, and the file that they are about. */
export interface RoomParts {
  draft: ProjectEdit;
  name: string;
  /** Its entry under `templates`, as it is written. */
  written: Settings;
  map?: DraftMap;
  blocks?: BlockRoom;
  /** Its weight in a data pack's pool. */
  usualWeight?: number;
  /** Why its file could not be read. */
  unread?: Problem[];
}

export interface Room extends RoomParts {
  view: RoomView;
}

export const marksConnector = ({ type }: Marker): boolean => type === "connector" || type === "stairs";

export function surveyRoom(parts: RoomParts): Room {
  const problems = [...(parts.unread ?? [])];
  const options = soundPart(templateSchema, parts.written, problems);
  const blank = { name: parts.name, width: 0, height: 0, storeys: 1, connectors: [] };
  const found = parts.blocks ? surveyBlocks(parts, options, problems) : surveyDrawn(parts, options, problems);
  const view = { ...blank, ...viewOfRules(options, parts.usualWeight), ...found };
  const names = view.connectors.map(({ name }) => name.toLowerCase());
  const strays = Object.keys(options.connectors ?? {}).filter((key) => !names.includes(key.toLowerCase()));
  return { ...parts, view: { ...view, strays, problems: [...new Set(problems.map(describeProblem))] } };
}

function surveyDrawn({ draft, name, map, unread }: RoomParts, options: TemplateOptions, problems: Problem[]) {
  if (unread?.length) return undefined;
  const planning = draft.planning(problems, { maps: map && [map] });
  const drawn = drawingOf(name, options, new Map(map && [[name, map]]), planning);
  if (!drawn) return undefined;
  if (typeof drawn === "string") return void problems.push({ message: drawn });
  const { sketch } = drawn;
  const source: RoomSource = {
    name,
    options,
    ...drawn,
    refuse: planning.refuse,
    read(schema, properties) {
      const [known, others] = splitProperties(schema, properties);
      return [soundPart(schema, known, problems) as never, others];
    },
  };
  const rules = { ...source.read(roomRules, sketch.properties)[0], ...options };
  const { connectors } = surveyConnectors(source);
  // A faulty connector would only be echoed, but a name that fits none may be explained.
  if (!problems.some(({ setting }) => setting?.length === 0)) interiorOf(source, connectors, rules.decorative ?? false);
  const spawn = spawnOf(source);
  const views = connectors.map(({ name, side, rules, ...box }): ConnectorView => {
    const volume = { ...box, storey: 0, storeys: 1 };
    const isObject = sketch.markers.some((marker) => marksConnector(marker) && gapBetween(marker, box) < 0);
    const origin = rules.at ? "recipe" : !drawn.map ? "text" : isObject ? "object" : "tiles";
    // After a fault the assembler stops before it lays the recipe's rules over those in the drawing.
    const merged = { ...rules, ...options.connectors?.[name] };
    return { name, side: SIDE_NAMES[side]!, origin, ...volume, door: spotsOf(volume), ...viewOfConnectorRules(merged) };
  });
  return {
    ...(drawn.map
      ? { source: "drawing" as const, file: map!.path, version: map!.version }
      : { source: "text" as const, rows: rowsOf(sketch) }),
    width: sketch.width,
    height: sketch.height,
    connectors: views,
    spawn: spawn?.at && { x: spawn.at[0], y: spawn.at[1], storey: 0, facing: spawn.facing ?? "north" },
    ...viewOfRules(rules),
  };
}

function volumeOf({ min: [x, y, storey], size: [width, height, storeys] }: Cuboid) {
  return { x, y, storey, width, height, storeys };
}

function surveyBlocks({ draft, name, blocks }: RoomParts, options: TemplateOptions, problems: Problem[]) {
  const room = roomOfBlocks({ name, options, refuse: draft.planning(problems, {}).refuse }, blocks!);
  const [width, height, storeys] = room.size;
  const isInside = ({ min, size }: Cuboid) => min.every((least, axis) => least + size[axis]! <= room.size[axis]!);
  const connectors = room.connectors.map(
    (connector): ConnectorView => ({
      name: connector.name,
      side: SIDE_NAMES[connector.side]!,
      origin: connector.jigsaw ? "jigsaw" : "recipe",
      ...volumeOf(connector),
      door: connector.door.filter(isInside).map(volumeOf).flatMap(spotsOf),
      ...viewOfConnectorRules(connector.rules),
    }),
  );
  const { spawn } = room;
  return {
    source: "blocks" as const,
    file: blocks!.path,
    version: blocks!.hash,
    ...{ width, height, storeys, connectors },
    spawn: spawn && { x: spawn.at[0], y: spawn.at[1], storey: spawn.at[2], facing: spawn.facing },
  };
}
