// The painter: it holds the level that is shown, and draws any part of it.
import { transfer } from "comlink";
import {
  type Box,
  type Finding,
  type Level,
  type OpenWorld,
  openWorld,
  type Piece,
  type Place,
  type Point,
  type Size,
} from "undercroft";
import {
  beatsOf,
  type FloorBox,
  holds,
  lockColorsOf,
  type RecipeData,
  type Story,
  storyOfFloors,
  storyOfPieces,
  withCode,
  worldOverview,
} from "undercroft/editor";
import { verify } from "undercroft/play";
import { type Art, renderFloor } from "undercroft/render";
import type { Pending } from "../watch/timeline.ts";
import { bitmapOf, pictureOfBlocks } from "./bitmaps.ts";
import { categoryColor } from "./colors.ts";
import { probeCell } from "./probe.ts";
import { rewound } from "./rewind.ts";
import { patchesNamed } from "./subjects.ts";
import { type Legend, TINTS, type Tint } from "./tints.ts";

export interface Look {
  floor: number;
  tint?: keyof typeof TINTS | "light";
  /** In a replay: what the stages have yet to do. */
  pending?: Pending;
}

/** Tiles blend with cells this far away, so a region is made larger than the part that is drawn. */
const MARGIN = 4;
/** The picture of a dungeon of blocks is laid on the map at this many pixels to a cell. */
const BLOCK_PIXELS = 8;

let level: Level;
let story: Story | undefined;
let art: Art = {};
let world: OpenWorld | undefined;
let overview: (() => Level) | undefined;
let blocks: Awaited<ReturnType<typeof pictureOfBlocks>> | undefined;
let lastTint: { of: Level; key: string; tint: Tint } | undefined;

/** Gives the size of each floor. `newArt` is left out while it stays the same. */
export async function hold(next: Level, newArt?: Art, stream?: RecipeData): Promise<Size[]> {
  level = next;
  story = undefined;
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
  const picture = await renderFloor(pending ? rewound(part, index, pending) : part, index, options);
  const painted: Painted = {
    picture: await bitmapOf(picture, shrink),
    entrances: floor.structures.flatMap((each) => (each.entrance ? [{ ...each, x: each.x + x, y: each.y + y }] : [])),
  };
  if (tintName && tintName !== "light") {
    const key = `${tintName} ${index}`;
    if (lastTint?.of !== part || lastTint.key !== key)
      lastTint = { of: part, key, tint: TINTS[tintName](part, floor, storyOfLevel) };
    const { legend, pixels } = lastTint.tint;
    painted.legend = legend;
    painted.tint = await bitmapOf({ ...floor, pixels: new Uint8Array(pixels.buffer) }, shrink, box);
  }
  return transfer(painted, painted.tint ? [painted.picture, painted.tint] : [painted.picture]);
}

/** Where the picture of a dungeon of blocks shows a piece, in cells of the map. */
const patchesOf = (piece: Piece): FloorBox[] =>
  (blocks?.rooms ?? [])
    .filter((room) => room.piece === piece)
    .map(({ box }) => {
      const inCells = (key: keyof Box) => box[key] / BLOCK_PIXELS;
      return { floor: 0, x: inCells("x"), y: inCells("y"), width: inCells("width"), height: inCells("height") };
    });

function storyOfLevel(): Story {
  story ??= level.floors.length ? storyOfFloors(level) : storyOfPieces(level, patchesOf);
  return story;
}

/** `loss` is the finding that says that the level can be lost, if there is one. */
export function tell(withPlays: boolean, loss: Finding | undefined) {
  const told = storyOfLevel();
  const locks = level.pieces.flatMap(({ blocks = [] }) => blocks.flatMap(({ key }) => key ?? []));
  const colorByLock = blocks ? new Map(locks.map((lock, index) => [lock, categoryColor(index)])) : lockColorsOf(level);
  if (!withPlays || world || !level.floors.length) return { story: told, colorByLock };
  const { walkthrough, losingPlay = [] } = verify(level);
  const plays = {
    walkthrough: beatsOf(level, told, walkthrough),
    loss: loss ? beatsOf(level, told, losingPlay, loss) : [],
  };
  return { story: told, colorByLock, plays };
}

export const find = (name: string): FloorBox[] => patchesNamed(level, name, patchesOf);

export function probe(place: Place) {
  if (blocks) return probePiece(place);
  const { part, ...origin } = levelAround({ ...place, width: 1, height: 1 }, 0);
  return probeCell(place, part, origin, world ? undefined : storyOfLevel());
}

function probePiece(place: Place) {
  const [x, y] = [(place.x + 0.5) * BLOCK_PIXELS, (place.y + 0.5) * BLOCK_PIXELS];
  const piece = blocks!.rooms.findLast(({ box }) => holds(box, x, y))?.piece;
  return piece && { place, piece, outline: patchesOf(piece)[0]! };
}

export type Probe = NonNullable<ReturnType<typeof probe>>;
