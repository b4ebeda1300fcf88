// The painter: it holds the level that is shown, and draws any part of it.
import { transfer } from "comlink";
import {
  ask,
  type Box,
  type Level,
  type LevelAnswers,
  type OpenWorld,
  openWorld,
  type Place,
  type Point,
  type Size,
} from "undercroft";
import { type RecipeData, withCode, worldOverview } from "undercroft/editor";
import { type Art, renderFloor } from "undercroft/render";
import { bitmapOf, pictureOfBlocks } from "./bitmaps.ts";
import { type Legend, TINTS, type Tint } from "./tints.ts";

export interface Look {
  floor: number;
  tint?: keyof typeof TINTS | "light";
  /** In a replay: the ids of what the stages have yet to place, name or lock. */
  pending?: string[];
}

/** Tiles blend with cells this far away, so a region is made larger than the part that is drawn. */
const MARGIN = 4;
/** The picture of a dungeon of blocks is laid on the map at this many pixels to a cell. */
const BLOCK_PIXELS = 8;

let level: Level;
let answers: LevelAnswers;
let art: Art = {};
let world: OpenWorld | undefined;
let overview: (() => Level) | undefined;
let blocks: Awaited<ReturnType<typeof pictureOfBlocks>> | undefined;
let lastTint: { of: Level; key: string; tint: Tint } | undefined;

/** Gives the size of each floor. `newArt` is left out while it stays the same. */
export async function hold(next: Level, newArt?: Art, stream?: RecipeData): Promise<Size[]> {
  level = next;
  answers = ask(next);
  art = newArt ?? art;
  world = stream && openWorld(withCode(stream), next.source);
  overview = stream && (() => worldOverview(withCode(stream), next.source));
  blocks = next.floors.length === 0 && next.pieces.length > 0 ? await pictureOfBlocks(next, art) : undefined;
  if (blocks) return [{ width: blocks.bitmap.width / BLOCK_PIXELS, height: blocks.bitmap.height / BLOCK_PIXELS }];
  return (world ? [world] : next.floors).map(({ width, height }) => ({ width, height }));
}

/** A level that holds the box, and where its first cell lies. */
function levelAround(box: Box, margin: number) {
  if (!world) return { part: level, x: 0, y: 0 };
  const [x, y] = [Math.max(0, box.x - margin), Math.max(0, box.y - margin)];
  const width = Math.min(world.width, box.x + box.width + margin) - x;
  const height = Math.min(world.height, box.y + box.height + margin) - y;
  const result = world.region({ x, y, width, height });
  return { part: (result.level ?? result.partial)!, x, y };
}

function without(whole: Level, ids: Set<string>): Level {
  const floors = whole.floors.map((floor) => ({
    ...floor,
    things: floor.things.filter(({ id }) => !ids.has(id)),
    rooms: floor.rooms.map((room) => (ids.has(room.id) ? { ...room, kind: null } : room)),
    doors: floor.doors.map((door) => (ids.has(door.id) ? { ...door, key: null } : door)),
  }));
  return { ...whole, floors, goal: ids.has("goal") ? null : whole.goal };
}

/** A streamed world seen whole, from its coarse plan: making every region would take minutes. */
export function paintOverview(look: Look): Promise<Painted> {
  const small = overview!();
  overview = () => small;
  const { width, height } = small.floors[0]!;
  return paintPart({ part: small, x: 0, y: 0 }, look, { x: 0, y: 0, width, height }, 1);
}

export interface Painted {
  picture: ImageBitmap;
  tint?: ImageBitmap;
  legend?: Legend;
  entrances: Box[];
}

/** `scale` is pixels to a cell, and may be a fraction. */
export async function paint(look: Look, cells: Box, scale: number): Promise<Painted> {
  if (!blocks) return paintPart(levelAround(cells, MARGIN), look, cells, scale);
  const [x, y, width, height] = [cells.x, cells.y, cells.width, cells.height].map((each) => each * BLOCK_PIXELS);
  return { picture: await createImageBitmap(blocks.bitmap, x!, y!, width!, height!), entrances: [] };
}

async function paintPart({ part, x, y }: Point & { part: Level }, look: Look, cells: Box, scale: number) {
  const { floor: index, tint: tintName, pending } = look;
  const floor = part.floors[index]!;
  const box = { ...cells, x: cells.x - x, y: cells.y - y };
  const shrink = Math.min(1, scale);
  const options = { art, box, scale: Math.max(1, scale), lighting: tintName === "light" };
  const picture = await renderFloor(pending ? without(part, new Set(pending)) : part, index, options);
  const painted: Painted = {
    picture: await bitmapOf(picture, shrink),
    entrances: floor.structures.flatMap((each) => (each.entrance ? [{ ...each, x: each.x + x, y: each.y + y }] : [])),
  };
  if (tintName && tintName !== "light") {
    const key = `${tintName} ${index}`;
    if (lastTint?.of !== part || lastTint.key !== key) lastTint = { of: part, key, tint: TINTS[tintName](part, floor) };
    const { legend, pixels } = lastTint.tint;
    painted.legend = legend;
    painted.tint = await bitmapOf({ ...floor, pixels: new Uint8Array(pixels.buffer) }, shrink, box);
  }
  return transfer(painted, painted.tint ? [painted.picture, painted.tint] : [painted.picture]);
}

export const probe = (place: Place) => (blocks ? probePiece(place) : probeCell(place));

/** The room that the picture of a dungeon of blocks shows there, with its outline in cells of the map. */
function probePiece(place: Place) {
  const [x, y] = [(place.x + 0.5) * BLOCK_PIXELS, (place.y + 0.5) * BLOCK_PIXELS];
  const room = blocks!.rooms.findLast(({ box }) => holds(box, x, y));
  if (!room) return undefined;
  const inCells = (key: keyof Box) => room.box[key] / BLOCK_PIXELS;
  const outline = { x: inCells("x"), y: inCells("y"), width: inCells("width"), height: inCells("height") };
  return { place, piece: room.piece, outline };
}

const holds = (box: Box, x: number, y: number) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** Everything that there is to say of one cell. */
function probeCell(place: Place) {
  const { part, ...origin } = levelAround({ ...place, width: 1, height: 1 }, 0);
  const floor = part.floors[place.floor];
  const [x, y] = [place.x - origin.x, place.y - origin.y];
  const map = part === level ? answers : ask(part);
  const here = { floor: place.floor, x, y };
  const type = map.cellAt(here);
  if (!floor || !type) return undefined;
  const room = map.roomAt(here);
  const structure = floor.structures.find((box) => holds(box, x, y));
  return {
    place,
    cell: type.name,
    elevation: floor.outdoors && floor.outdoors.elevation[y * floor.width + x]! / 255,
    room,
    depth: part.pieces.find(({ id }) => id === room?.piece)?.depth,
    door: map.doorAt(here),
    things: map.thingsAt(here),
    structure: structure && { ...structure, x: structure.x + origin.x, y: structure.y + origin.y },
  };
}

export type CellProbe = NonNullable<ReturnType<typeof probeCell>>;
export type Probe = NonNullable<ReturnType<typeof probe>>;
