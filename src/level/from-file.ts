import type { Box } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { MAX_CELLS } from "../core/limits.ts";
import type { RecipePath } from "../core/report.ts";
import { UNCHANGED } from "../core/trace.ts";
import { type CellType, COMMON_LEGEND, withSightRead } from "./cells.ts";
import { type FloorFile, LEVEL_FORMAT, LEVEL_VERSIONS } from "./file.ts";
import { gatesSchema, levelFileSchema } from "./file-schema.ts";
import type { Floor, Level, Span } from "./level.ts";
import { setOwnFieldsAside } from "./own-fields.ts";

type Refuse = (setting: RecipePath, message: string) => never;

export const isLevelFile = (json: unknown): boolean => (json as { format?: unknown } | null)?.format === LEVEL_FORMAT;

/** Reads parsed JSON. It checks that the file is well formed, not that the level is playable: `verify` does that. */
export function fromLevelFile(json: unknown, file?: string): Level {
  const refuse: Refuse = (setting, message) => {
    throw new InputError({ file, setting, message });
  };
  if (!isLevelFile(json)) refuse([], `this is not a level file: its "format" is not "${LEVEL_FORMAT}"`);
  const { version } = json as { version?: unknown };
  if (!LEVEL_VERSIONS.some((known) => known === version))
    refuse(
      ["version"],
      `this release reads versions ${LEVEL_VERSIONS.join(" and ")} of the level file, not ${JSON.stringify(version)}`,
    );
  const parsed = levelFileSchema.safeParse(json);
  if (!parsed.success) return refuse(parsed.error.issues[0]!.path as RecipePath, parsed.error.issues[0]!.message);
  if (version === 1) setOwnFieldsAside(parsed.data);
  else {
    const issue = gatesSchema.safeParse(parsed.data).error?.issues[0];
    if (issue) refuse(issue.path as RecipePath, issue.message);
  }

  const { digest: _, ...source } = parsed.data.source;
  if (parsed.data.floors.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_CELLS)
    refuse(["floors"], `a level holds at most ${MAX_CELLS} cells`);
  const floors = parsed.data.floors.map((floor, index) =>
    readFloor(floor, (setting, message) => refuse(["floors", index, ...setting], message)),
  );
  const level = { ...parsed.data, source, floors };
  checkReferences(level, refuse);
  return level;
}

function readFloor({ rows, legend: written, outdoors, ...rest }: FloorFile, refuse: Refuse): Floor {
  const { width, height } = rest;
  const legend = legendOf(written, refuse);
  const typeByCode = new Int16Array(0x10000).fill(-1);
  for (const [type, { symbol }] of legend.entries()) if (symbol in written) typeByCode[symbol.charCodeAt(0)] = type;

  checkRows(rows, width, height, ["rows"], refuse);
  const cells = new Uint8Array(width * height);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      const type = typeByCode[row.charCodeAt(x)]!;
      if (type < 0) refuse(["rows", y], `"${row[x]}" at ${x},${y} is not in the legend`);
      cells[y * width + x] = type;
    }
  }
  const floor: Floor = { ...rest, legend, cells };
  if (outdoors) {
    checkRows(outdoors.elevation, 2 * width, height, ["outdoors", "elevation"], refuse);
    floor.outdoors = { ...outdoors, elevation: bytesOfHex(outdoors.elevation.join("")) };
  }
  checkBounds(floor, refuse);
  return floor;
}

function checkRows(rows: string[], length: number, count: number, setting: RecipePath, refuse: Refuse): void {
  if (rows.length !== count) refuse(setting, `expected ${count} rows, found ${rows.length}`);
  const odd = rows.findIndex((row) => row.length !== length);
  if (odd >= 0) refuse([...setting, odd], `expected ${length} characters, found ${rows[odd]!.length}`);
}

function bytesOfHex(hex: string): Uint8Array {
  const digitAt = (at: number) => (hex.charCodeAt(at) & 15) + 9 * (hex.charCodeAt(at) >> 6);
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = 16 * digitAt(2 * i) + digitAt(2 * i + 1);
  return bytes;
}

/** The common cells come first, whatever symbols the file gave them. */
function legendOf(written: FloorFile["legend"], refuse: Refuse): CellType[] {
  const own = Object.entries(written).map(([symbol, type]) => withSightRead({ symbol, ...type }));
  const legend = COMMON_LEGEND.map((common, type) => {
    const at = own.findIndex(({ name, walkable }) => name === common.name && walkable === common.walkable);
    if (at >= 0) return own.splice(at, 1)[0]!;
    // No cell uses it, but its symbol must still be unique: take one from the private use area.
    return common.symbol in written ? { ...common, symbol: String.fromCharCode(0xe000 + type) } : common;
  });
  if (legend.length + own.length > UNCHANGED) refuse(["legend"], "it has too many entries");
  return [...legend, ...own];
}

function checkBounds(floor: Floor, refuse: Refuse): void {
  const check = (setting: RecipePath, what: string, { x, y, width, height }: Box) => {
    if (x < 0 || y < 0 || width < 1 || x + width > floor.width || y + height > floor.height)
      refuse(setting, `${what} at ${x},${y} does not lie within the ${floor.width}x${floor.height} floor`);
  };
  const checkSpans = (setting: RecipePath, what: string, spans: Span[]) => {
    for (const [y, x, last] of spans) check(setting, what, { x, y, width: last - x + 1, height: 1 });
    spans.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  };
  for (const [i, room] of floor.rooms.entries()) checkSpans(["rooms", i], room.id, room.spans);
  checkSpans(["decorative"], "a span", floor.decorative ?? []);
  for (const [i, thing] of floor.things.entries()) check(["things", i], thing.id, thing);
  for (const [i, door] of floor.doors.entries())
    for (const [x, y] of door.cells) check(["doors", i], door.id, { x, y, width: 1, height: 1 });
}

function checkReferences({ floors, start, goal, links, assets }: Level, refuse: Refuse): void {
  const ends = links.flatMap((link, i) =>
    (["from", "to"] as const).map((end) => [["links", i, end], link[end]] as const),
  );
  for (const [setting, place] of [[["start"], start] as const, [["goal"], goal] as const, ...ends]) {
    if (!place) continue;
    const { x, y } = place;
    const floor = floors[place.floor];
    if (!floor) refuse([...setting], `there is no floor ${place.floor}`);
    else if (x < 0 || y < 0 || x >= floor.width || y >= floor.height)
      refuse([...setting], `${x},${y} is off the floor`);
  }
  for (const [index, floor] of floors.entries()) {
    const lost = floor.stamps.findIndex(({ asset }) => assets[asset]?.holds !== "drawing");
    if (lost >= 0) refuse(["floors", index, "stamps", lost], "it names no drawing among the assets");
  }
}
