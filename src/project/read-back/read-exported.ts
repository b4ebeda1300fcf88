// Reads an exported level back from its maps, one for each floor.
import type { Files } from "../../core/files.ts";
import type { Place } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import type { Finding } from "../../core/report.ts";
import { createLevel, type Level } from "../../level/level.ts";
import { describePlace } from "../../play/faults.ts";
import type { Remark } from "./disagreements.ts";
import { type FloorMap, floorMapsOf } from "./floor-maps.ts";
import { readFloor } from "./read-floor.ts";
import { townsOf } from "./towns.ts";

/** Past this many, the cells of one note are only counted. */
const MOST_CELLS_NAMED = 1000;

interface Exported {
  level: Level;
  /** What is wrong with the maps, which the level cannot show. */
  findings: Finding[];
  /**
   * Present where edits have left two ways to read the maps. This is the level in a game that goes by properties
   * alone: `collides` on tiles, and `toFloor`, `toX` and `toY` on links.
   */
  byProperties?: Level;
}

/** The level in a map that we exported, as it stands now. Undefined for any other drawing. */
export async function readExported(path: string, files: Files): Promise<Exported | undefined> {
  const maps = await floorMapsOf(path, files);
  if (!maps) return undefined;
  const { level, findings, hasDoubts } = levelOf(maps, path, false);
  return { level, findings, ...(hasDoubts && { byProperties: levelOf(maps, path, true).level }) };
}

function levelOf(maps: FloorMap[], path: string, byProperties: boolean) {
  const refuse = (message: string) => new InputError({ file: path, message });
  const { recipe, recipeHash, undercroft: generator, seed, set, kinds } = maps[0]!.about;
  const level: Level = { ...createLevel([]), source: { recipe, recipeHash, generator, seed, set, kinds } };
  if (maps[0]!.about.losable) level.losable = true;
  const takenIds = new Set<string>();
  const findings: Finding[] = [];
  const floors = maps.map(
    ({ drawing, about: { originX: x, originY: y, isRegion, unmatchedWalls: unmatched, legend } }, index) => {
      const read = readFloor(drawing, { takenIds, sureOnly: byProperties, unmatched, legend });
      const { floor, starts, goals, remarks } = read;
      if (x !== undefined)
        floor.outdoors = {
          origin: { x, y },
          elevation: new Uint8Array(floor.cells.length),
          ...(isRegion && { isRegion }),
        };
      const towns = townsOf(floor.structures, read.nameByTown, floor.outdoors?.origin ?? { x: 0, y: 0 });
      if (towns.length > 0) floor.towns = towns;
      level.floors.push(floor);
      if (starts.length + Number(level.start !== null) > 1) throw refuse("the level has more than one start");
      if (goals.length + Number(level.goal !== null) > 1) throw refuse("the level has more than one goal");
      for (const start of starts) level.start = { floor: index, ...start };
      for (const goal of goals) level.goal = { floor: index, ...goal };
      for (const remark of remarks) findings.push(noteOf(remark, index, floor.width, maps.length > 1));
      return read;
    },
  );
  if (!level.goal && maps.some(({ about }) => about.hasGoal))
    throw refuse(
      'the goal has been removed; put an object in the layer "goal", or turn off the map\'s property "hasGoal"',
    );
  if (!level.start && maps.some(({ about }) => about.hasStart))
    findings.push({ severity: "error", rule: "start", subject: "level", message: "The level has no start." });
  const strays = addLinks(level, floors, byProperties, refuse);
  return {
    level,
    findings: [...findings, ...strays],
    hasDoubts: strays.length > 0 || floors.some(({ hasDoubts }) => hasDoubts),
  };
}

/** The ends of a link share a name. Gives a note for each end whose properties say that it leads somewhere else. */
function addLinks(
  level: Level,
  floors: ReturnType<typeof readFloor>[],
  byProperties: boolean,
  refuse: (message: string) => Error,
): Finding[] {
  const ends = floors.flatMap(({ links }, floor) =>
    links.map(({ name, at, toFloor, toX, toY, oneWay }) => {
      const corner = floors[toFloor ?? -1]?.corner;
      const isStated = corner && toX !== undefined && toY !== undefined;
      return {
        name,
        oneWay,
        at: { floor, ...at },
        stated: isStated && { floor: toFloor!, x: toX - corner.x, y: toY - corner.y },
      };
    }),
  );
  // In the order in which they were numbered.
  ends.sort((a, b) => a.name.length - b.name.length || compareText(a.name, b.name));
  const notes: Finding[] = [];
  const firstByName = new Map<string, (typeof ends)[number]>();
  const isSame = (a: Place, b: Place) => a.floor === b.floor && a.x === b.x && a.y === b.y;
  for (const end of ends) {
    const first = firstByName.get(end.name);
    if (!first) {
      firstByName.set(end.name, end);
      continue;
    }
    const strays = [first, end].filter(({ stated }, side) => stated && !isSame(stated, (side ? first : end).at));
    for (const { name, at, stated } of strays) {
      const [from, to] = [at, stated as Place].map((place) => describePlace(place, true));
      const message = `${name} at ${from} has "toX" and "toY" that lead to ${to}, where its other end is not.`;
      notes.push({ severity: "note", rule: "link", subject: name, message, at });
    }
    if (first.oneWay && end.oneWay)
      throw refuse(`both ends of ${end.name} have "oneWay"; it belongs on the end that the link is entered by`);
    const way = first.oneWay || end.oneWay ? { oneWay: true } : {};
    const [from, to] = end.oneWay ? [end, first] : [first, end];
    if (!byProperties || strays.length === 0) level.links.push({ from: from.at, to: to.at, ...way });
    else for (const { at, stated } of strays) level.links.push({ from: at, to: stated as Place, ...way });
  }
  return notes;
}

function noteOf(
  { rule, subject, complaint, cells }: Remark,
  floor: number,
  width: number,
  namesFloor: boolean,
): Finding {
  const onFloor = namesFloor ? ` on floor ${floor + 1}` : "";
  if (!cells) return { severity: "note", rule, subject, message: `${complaint}${onFloor}.` };
  const places = cells
    .slice(0, MOST_CELLS_NAMED)
    .map((cell) => ({ floor, x: cell % width, y: Math.floor(cell / width) }));
  const more = cells.length > places.length ? ` and ${cells.length - places.length} more cells` : "";
  const message = `${complaint} at ${places.map((place) => describePlace(place, false)).join("; ")}${more}${onFloor}.`;
  return { severity: "note", rule, subject, message, at: places[0] };
}
