import type { Box, Size } from "../../core/geometry.ts";
import { type Bitmap, blit, createBitmap, crop, flipX, flipY, pixelAt, transpose } from "../bitmap.ts";
import { ink, listOf, readPicture, type SpriteSource, TILE } from "./art-source.ts";
import { FACE_HEIGHT } from "./paint-joined.ts";

/** A picture cut to whole cells. The box is in cells, from the top left of the footprint. */
export interface Cutout extends Box {
  bitmap: Bitmap;
}

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
const isSolid = (color: number) => color >>> 24 === 255;

export function footprintOf({ size = "1x1" }: SpriteSource): Size {
  const [width, height] = size.split("x").map(Number);
  return { width: width!, height: height! };
}

/** The variants of a sprite when it faces a side. */
export function paintFacing(sprite: SpriteSource, side: number): Cutout[] {
  const { width, height } = footprintOf(sprite);
  const room =
    side & 1 ? { width: height * TILE, height: width * TILE } : { width: width * TILE, height: height * TILE };
  return picturesFacing(sprite, side, width !== height).map((picture) => {
    const body = sprite.flat ? picture : outlined(picture);
    let x = (room.width - body.width) >> 1;
    let y = Math.min((room.height - body.height) >> 1, room.height - body.height);
    if (sprite.mount === "wall") {
      if (side === SOUTH) y = Math.min(-((FACE_HEIGHT + body.height + 1) >> 1), 2 - body.height);
      else if (side === NORTH) y = room.height - body.height;
      else x = side === EAST ? 0 : room.width - body.width;
    }
    x += sprite.shift?.[0] ?? 0;
    y += sprite.shift?.[1] ?? 0;
    return cutOut(body, x, y, room, sprite);
  });
}

function picturesFacing(sprite: SpriteSource, side: number, isLong: boolean): Bitmap[] {
  const read = (pictures: SpriteSource["south"]) => listOf(pictures).map((picture) => readPicture(picture, sprite));
  if (side === WEST && (sprite.east || sprite.turns || isLong)) return picturesFacing(sprite, EAST, isLong).map(flipX);
  if (side === EAST && sprite.east) return read(sprite.east);
  if (side === NORTH && sprite.north) return read(sprite.north);
  const south = read(sprite.south);
  if (side === EAST && (sprite.turns || isLong)) return south.map(transpose);
  return side === NORTH && sprite.turns ? south.map(flipY) : south;
}

/** A piece of a run, which goes on to each side that has its bit in `mask`. */
export function paintJoin(sprite: SpriteSource, mask: number): Cutout {
  const runsDown = mask & 5;
  const runsAcross = mask & 10 || !mask;
  // Runs are painted past the cell's edges, so that no outline crosses them there.
  const canvas = createBitmap(TILE + 8, TILE + 8);
  const lay = (picture: Bitmap, dx = 0, dy = 0) =>
    blit(canvas, picture, ((canvas.width - picture.width) >> 1) + dx, ((canvas.height - picture.height) >> 1) + dy);
  const across = readPicture(sprite.across!, { recolour: sprite.recolour });
  const down = sprite.down ? readPicture(sprite.down, { recolour: sprite.recolour }) : transpose(across);
  const half = TILE / 2;
  for (let side = 0; side < 4; side++) {
    if (!(mask & (1 << side)) && (mask || !(side & 1))) continue;
    const sign = side === NORTH || side === WEST ? -1 : 1;
    for (const reach of mask ? [half / 2, half * 1.5] : [half / 2]) {
      const from = sign < 0 === reach < half ? 0 : half;
      if (side & 1) lay(crop(across, { x: from, y: 0, width: half, height: across.height }), sign * reach, 0);
      else lay(crop(down, { x: 0, y: from, width: down.width, height: half }), 0, sign * reach);
    }
  }
  const isStraight = mask === (runsDown && !runsAcross ? 5 : 10);
  if (sprite.joint && !isStraight) lay(readPicture(sprite.joint, sprite));
  for (const top of listOf(sprite.south).slice(0, 1)) lay(readPicture(top, sprite));
  const body = sprite.flat ? canvas : shadowed(outlined(canvas), sprite);
  const margin = sprite.flat ? 4 : 5;
  return { x: 0, y: 0, width: 1, height: 1, bitmap: crop(body, { x: margin, y: margin, width: TILE, height: TILE }) };
}

function outlined(picture: Bitmap): Bitmap {
  const width = picture.width + 2;
  const body = createBitmap(width, picture.height + 2);
  const line = ink("0");
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0, at = (y + 1) * width + 1; x < picture.width; x++, at++) {
      if (!isSolid(pixelAt(picture, x, y))) continue;
      body.words[at - 1] = body.words[at + 1] = body.words[at - width] = body.words[at + width] = line;
    }
  }
  blit(body, picture, 1, 1);
  return body;
}

function shadowed(body: Bitmap, { mount }: SpriteSource): Bitmap {
  const [dx, dy] = mount === "ceiling" ? [2, 5] : mount === "wall" ? [1, 1] : [1, 2];
  const whole = createBitmap(body.width + dx, body.height + dy);
  const shade = ink(mount === "ceiling" ? "-" : ",");
  for (let y = 0; y < body.height; y++)
    for (let x = 0; x < body.width; x++)
      if (isSolid(pixelAt(body, x, y))) whole.words[(y + dy) * whole.width + x + dx] = shade;
  blit(whole, body, 0, 0);
  return whole;
}

/** The cells that a picture covers, with the footprint's own. A shadow alone is not worth another tile. */
function cutOut(body: Bitmap, left: number, top: number, room: Size, sprite: SpriteSource): Cutout {
  const x = Math.min(0, Math.floor(left / TILE));
  const y = Math.min(0, Math.floor(top / TILE));
  const width = Math.ceil(Math.max(room.width, left + body.width) / TILE) - x;
  const height = Math.ceil(Math.max(room.height, top + body.height) / TILE) - y;
  const bitmap = createBitmap(width * TILE, height * TILE);
  blit(bitmap, sprite.flat ? body : shadowed(body, sprite), left - x * TILE, top - y * TILE);
  return { x, y, width, height, bitmap };
}
