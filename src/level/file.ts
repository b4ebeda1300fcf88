import { ByteWriter, type FileLimit } from "../core/byte-writer.ts";
import { bytesOf } from "../core/files.ts";
import type { Point } from "../core/geometry.ts";
import { digest } from "../core/hash.ts";
import { sightToWrite } from "./cells.ts";
import { usesGates } from "./gates.ts";
import type { ArtGroup, Floor, Level, Source, StandIns } from "./level.ts";
import { withOwnFields } from "./own-fields.ts";

export const LEVEL_FORMAT = "undercroft-level";
/** A level is written as version 2 only if it uses a gate, so that an old reader refuses it and never misreads it. */
export const LEVEL_VERSIONS = [1, 2] as const;

const NEW_LINE = 10;
/** The content, its floors, a floor, and its things. */
const DEPTH_OF_LISTS = 4;
const LONGEST_HEAD = 16_384;
const HEAD = /^\{"format":"undercroft-level","version":\d+,"source":\{(.*?)"digest":"(\w+)"\},/s;
const SOURCE_KEYS: Record<keyof Source, 1> = {
  recipe: 1,
  recipeHash: 1,
  generator: 1,
  seed: 1,
  set: 1,
  kinds: 1,
  floor: 1,
};

export interface FloorFile extends Omit<Floor, "legend" | "cells" | "outdoors"> {
  legend: Record<string, { name: string; walkable: boolean; blocksSight?: boolean }>;
  rows: string[];
  /** Elevation is a row of text for each row of cells, two hex digits to a cell. */
  outdoors?: { origin: Point; elevation: string[]; isRegion?: boolean };
}

export interface LevelFile extends Omit<Level, "floors" | "source"> {
  format: typeof LEVEL_FORMAT;
  version: (typeof LEVEL_VERSIONS)[number];
  /** `digest` is that of everything outside `source`, so that a file edited by hand is not overwritten. */
  source: Source & { digest?: string };
  floors: FloorFile[];
}

/** The level as JSON values. It shares its rooms, doors and things with the level. */
export function toLevelFile(level: Level): LevelFile {
  const { head, content } = partsOf(level);
  return { ...head, ...content };
}

/** `JSON.stringify(toLevelFile(level))` and a line end, as bytes, without spelling the content out twice. */
export function levelFileBytes(level: Level, limit?: FileLimit): Uint8Array {
  const { head, rest } = partsOf(level, limit);
  const out = new ByteWriter(limit);
  out.text(`${JSON.stringify(head).slice(0, -1)},`);
  out.bytes(rest);
  out.text("\n");
  return out.finish();
}

/** True for a level file that is, to the byte, as we wrote it. */
export function isUntouchedLevelFile(bytes: Uint8Array): boolean {
  const head = new TextDecoder().decode(bytes.subarray(0, LONGEST_HEAD));
  const [before, source, stated] = HEAD.exec(head) ?? [];
  const end = bytes.length - Number(bytes.at(-1) === NEW_LINE);
  if (before === undefined || stated !== digest(bytes.subarray(bytesOf(before).length, end))) return false;
  // The digest does not cover the head, so a note that a person has put there is looked for.
  return [...source!.matchAll(/"((?:[^"\\]|\\.)*)"(:?)/g)].every(([, key, colon]) => !colon || key! in SOURCE_KEYS);
}

/** `rest` is the text that follows the head in the file. */
function partsOf(level: Level, limit?: FileLimit) {
  const { source, start, goal, links, pieces, joins, assets } = level;
  const hasOrder = level.floors.some(({ structures }) =>
    structures.some(({ entrance }) => entrance?.needs || entrance?.holds),
  );
  const version = hasOrder || usesGates(level) || pieces.some(({ blocks }) => blocks) ? 2 : 1;
  const floors = level.floors.map(toFloorFile);
  const standIns = standInsInUse(level);
  const content = {
    start,
    goal,
    ...(level.losable && { losable: true }),
    floors,
    links,
    pieces,
    joins,
    assets,
    standIns,
  };
  if (version === 1) {
    content.links = withOwnFields(links);
    for (const floor of floors) [floor.doors, floor.things] = [withOwnFields(floor.doors), withOwnFields(floor.things)];
  }
  const out = new ByteWriter(limit);
  out.json(content, DEPTH_OF_LISTS);
  const rest = out.finish().subarray(1);
  const head = { format: LEVEL_FORMAT, version, source: { ...source, digest: digest(rest) } } as const;
  return { head, content, rest };
}

/** One character a cell. */
export function rowsOf({ width, height, cells, legend }: Floor): string[] {
  const codeByType = legend.map(({ symbol }) => symbol.charCodeAt(0));
  const codes = new Array<number>(width).fill(0);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) codes[x] = codeByType[cells[y * width + x]!]!;
    return String.fromCharCode(...codes);
  });
}

function toFloorFile(floor: Floor): FloorFile {
  const { width, height, legend: _, cells: __, outdoors, ...contents } = floor;
  const legend = Object.fromEntries(
    floor.legend.map((type) => [type.symbol, { name: type.name, walkable: type.walkable, ...sightToWrite(type) }]),
  );
  const file: FloorFile = { width, height, legend, rows: rowsOf(floor), ...contents };
  if (outdoors) file.outdoors = { ...outdoors, elevation: hexRows(outdoors.elevation, width) };
  return file;
}

function hexRows(bytes: Uint8Array, width: number): string[] {
  const digits = new TextEncoder().encode("0123456789abcdef");
  const decoder = new TextDecoder();
  const row = new Uint8Array(2 * width);
  return Array.from({ length: bytes.length / width }, (_, y) => {
    for (let x = 0; x < width; x++) {
      const byte = bytes[y * width + x]!;
      row[2 * x] = digits[byte >> 4]!;
      row[2 * x + 1] = digits[byte & 15]!;
    }
    return decoder.decode(row);
  });
}

function standInsInUse({ floors, standIns }: Level): StandIns {
  const namesByGroup: Record<ArtGroup, (floor: Floor) => (string | null)[]> = {
    cells: (floor) => floor.legend.map((type) => type.name),
    kinds: (floor) => floor.rooms.map((room) => room.kind),
    things: (floor) => floor.things.map((thing) => thing.variant ?? thing.type),
  };
  const inUse: StandIns = {};
  for (const group of ["cells", "kinds", "things"] as const) {
    const names = new Set(floors.flatMap(namesByGroup[group]));
    const entries = Object.entries(standIns[group] ?? {}).filter(([name, others]) => others.length && names.has(name));
    if (entries.length) inUse[group] = Object.fromEntries(entries);
  }
  return inUse;
}
