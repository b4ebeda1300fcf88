// Reads one room with the assembler's own readers, and keeps whatever they find even when they refuse it.
import { gapBetween } from "../../core/boxes.ts";
import { describeProblem, type Problem } from "../../core/input-error.ts";
import type { Cuboid } from "../../layouts/assemble/blueprint.ts";
import { roomOfBlocks } from "../../layouts/assemble/read/block-rooms.ts";
import { type DrawnConnector, surveyConnectors } from "../../layouts/assemble/read/connectors.ts";
import { type Interior, interiorOf, spawnOf } from "../../layouts/assemble/read/interior.ts";
import type { RoomSource } from "../../layouts/assemble/read/room-source.ts";
import { drawingOf, splitProperties } from "../../layouts/assemble/read/rooms.ts";
import { boxAlong, stretchesOf } from "../../layouts/assemble/read/stretches.ts";
import {
  roomRules,
  SIDE_NAMES,
  slideSchema,
  type TemplateOptions,
  templateSchema,
} from "../../layouts/assemble/read/template-options.ts";
import type { Marker } from "../../level/sketch.ts";
import { soundPart } from "../project-edit.ts";
import { isVault, type Room, type RoomParts } from "./room.ts";
import {
  type ConnectorView,
  listsOf,
  type SlideView,
  spotsOf,
  viewOfConnectorRules,
  viewOfRules,
} from "./room-view.ts";
import { pocketsOf, surveyDrawing } from "./survey-marks.ts";
import { surveyVault } from "./survey-vault.ts";

export const marksConnector = ({ type }: Marker): boolean => type === "connector" || type === "stairs";

export function surveyRoom(parts: RoomParts): Room {
  const { name, setting, inFolder, map, blocks } = parts;
  const problems = [...(parts.unread ?? [])];
  const found = isVault(parts) ? surveyVault(parts, problems) : surveyTemplate(parts, problems);
  const about = { name, setting, inFolder, isVault: isVault(parts), file: (map ?? blocks)?.path };
  const blank = { width: 0, height: 0, storeys: 1, connectors: [], strays: [], legend: [], marks: [], pockets: [] };
  return { ...parts, view: { ...about, ...blank, ...found, problems: [...new Set(problems.map(describeProblem))] } };
}

function surveyTemplate(parts: RoomParts, problems: Problem[]) {
  const options = soundPart(templateSchema, parts.written, problems);
  const found = parts.blocks ? surveyBlocks(parts, options, problems) : surveyDrawn(parts, options, problems);
  const names = found?.connectors.map(({ name }) => name.toLowerCase()) ?? [];
  const strays = Object.keys(options.connectors ?? {}).filter((key) => !names.includes(key.toLowerCase()));
  return { ...viewOfRules(options, parts.usualWeight), ...found, strays };
}

function surveyDrawn({ draft, name, map, unread }: RoomParts, options: TemplateOptions, problems: Problem[]) {
  if (unread?.length) return undefined;
  const planning = draft.planning(problems, { maps: map && [map] });
  const drawn = drawingOf(name, options, new Map(map && [[name, map]]), planning);
  if (!drawn) return undefined;
  if (typeof drawn === "string") return void problems.push({ message: drawn });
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
  const rules = { ...source.read(roomRules, drawn.sketch.properties)[0], ...options };
  const { connectors } = surveyConnectors(source);
  // A faulty connector would only be echoed, but a name that fits none may be explained.
  const isJudged = !problems.some(({ setting }) => setting?.length === 0);
  const interior =
    (isJudged ? interiorOf(source, connectors, rules.decorative ?? false) : undefined) ??
    interiorOf({ ...source, refuse() {} }, connectors, true);
  const spawn = spawnOf(source);
  return {
    ...surveyDrawing({ sketch: drawn.sketch, map: drawn.map && map }, options.legend, connectors),
    connectors: connectors.map((connector) => viewOfConnector(connector, source)),
    slide: surveySlide(source, interior, connectors),
    pockets: interior ? pocketsOf(interior.sealed, interior.reached) : [],
    spawn: spawn?.at && { x: spawn.at[0], y: spawn.at[1], storey: 0, facing: spawn.facing ?? "north" },
    ...viewOfRules(rules),
  };
}

function viewOfConnector({ name, side, rules, ...box }: DrawnConnector, source: RoomSource): ConnectorView {
  const volume = { ...box, storey: 0, storeys: 1 };
  const isObject = source.sketch.markers.some((marker) => marksConnector(marker) && gapBetween(marker, box) < 0);
  const origin = rules.at ? "recipe" : !source.map ? "text" : isObject ? "object" : "tiles";
  // After a fault the assembler stops before it lays the recipe's rules over those in the drawing.
  const merged = { ...rules, ...source.options.connectors?.[name] };
  return { name, side: SIDE_NAMES[side]!, origin, ...volume, door: spotsOf(volume), ...viewOfConnectorRules(merged) };
}

function surveySlide(
  source: RoomSource,
  interior: Interior | undefined,
  connectors: DrawnConnector[],
): SlideView | undefined {
  const objects = source.sketch.markers.filter(({ type }) => type === "slide");
  if (!source.options.slide && objects.length === 0) return undefined;
  const rules = { ...source.read(slideSchema, objects[0]?.properties ?? {})[0], ...source.options.slide };
  const { width, corner, tag, along = [] } = rules;
  const marked = [...objects.map(({ x, y, width, height }) => ({ x, y, width, height })), ...along.map(boxAlong)];
  const stretches = interior ? stretchesOf(source, interior, connectors) : [];
  return { width, corner, tag, ...listsOf(rules), marked, stretches };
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
