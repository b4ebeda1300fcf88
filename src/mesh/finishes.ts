// Paints the tiling textures of floors, walls and ceilings.
import { hashPlace, hashText } from "../core/hash.ts";
import { bytesOf, type Coat, catalogue, unit } from "./catalogue.ts";

/** A texture is a square of this many metres, and of this many pixels. */
export const FINISH_METRES = 4;
export const FINISH_PIXELS = 128;

const DENSITY = FINISH_PIXELS / FINISH_METRES;

/** What a pattern says of one pixel. */
interface Dab {
  /** From 0 to 1, the same over a whole brick or stone. */
  tone: number;
  /** 1 on an edge that catches the light, -1 on one in shade. */
  relief: number;
  part: "color" | "other" | "joint";
}

/** sRGB bytes with alpha, from the top row down. A wall's foot is at the bottom. */
export function paintFinish(name: string): Uint8Array {
  const pixels = new Uint8ClampedArray(FINISH_PIXELS * FINISH_PIXELS * 4).fill(255);
  for (const [index, coat] of catalogue.finishes[name]!.entries()) paintCoat(pixels, coat, hashText(name, index));
  return new Uint8Array(pixels.buffer);
}

function paintCoat(pixels: Uint8ClampedArray, coat: Coat, salt: number): void {
  const { color, other = color, joint, vary = 0.14, grain = 0.1, bevel = 0.11, from = 0, upTo = FINISH_METRES } = coat;
  const inks = {
    color: bytesOf(color),
    other: bytesOf(other),
    joint: joint === undefined ? bytesOf(color).map((byte) => byte * 0.62) : bytesOf(joint),
  };
  const foot = Math.round(from * DENSITY);
  for (let y = foot; y < Math.round(upTo * DENSITY); y++) {
    for (let x = 0; x < FINISH_PIXELS; x++) {
      const at = ((FINISH_PIXELS - 1 - y) * FINISH_PIXELS + x) * 4;
      const opacity = coat.pattern === "stain" ? stainAt(coat, x, y, salt) : 1;
      if (opacity === 0) continue;
      const { tone, relief, part } = dabOf(coat, x, y - foot, salt);
      const mottle = noise(x, y, 16, 16, salt) + unit(hashPlace(salt, x, y)) * 0.6 - 0.8;
      const shade = 1 + vary * (tone - 0.5) * 2 + grain * mottle + relief * bevel;
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] = pixels[at + channel]! * (1 - opacity) + inks[part][channel]! * shade * opacity;
    }
  }
}

function dabOf({ pattern, size = [1, 1], rivets }: Coat, x: number, y: number, salt: number): Dab {
  const [width, height] = [Math.round(size[0] * DENSITY), Math.round(size[1] * DENSITY)];
  if (pattern === "stones") return stoneAt(x, y, width, height, salt);
  if (pattern === "stripes") return { tone: 0.5, relief: 0, part: ((x + y) / width) & 1 ? "other" : "color" };
  if (pattern !== "tiles" && pattern !== "bricks") return { tone: 0.5, relief: 0, part: "color" };
  const row = Math.floor(y / height);
  const along = (x + (pattern === "bricks" ? (row & 1) * (width >> 1) : 0)) % FINISH_PIXELS;
  const [column, inX, inY] = [Math.floor(along / width), along % width, y % height];
  const isRivet = rivets && (inX === 3 || inX === width - 3) && inY % 8 === 4;
  const isLit = inX === 1 || inY === height - 1;
  return {
    tone: unit(hashPlace(salt, column, row)),
    relief: isRivet ? 3.5 : isLit ? 1 : inX === width - 1 || inY === 1 ? -0.7 : 0,
    part: inX === 0 || inY === 0 ? "joint" : (column + row) & 1 ? "other" : "color",
  };
}

/** Each stone is the ground nearest to one point of a jittered grid. */
function stoneAt(x: number, y: number, width: number, height: number, salt: number): Dab {
  let [nearest, second, stone, rise] = [9, 9, 0, 0];
  for (let row = Math.floor(y / height) - 1; row <= y / height + 1; row++) {
    for (let column = Math.floor(x / width) - 1; column <= x / width + 1; column++) {
      const hash = hashPlace(salt, wrap(column, width), wrap(row, height));
      const [dx, dy] = [x / width - column - (hash & 255) / 256, y / height - row - ((hash >> 8) & 255) / 256];
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, stone, rise] = [distance, hash, dy];
    }
  }
  const isJoint = (second - nearest) * Math.min(width, height) < 0.8;
  return { tone: unit(stone), relief: rise * 1.4, part: isJoint ? "joint" : stone & 0x10000 ? "other" : "color" };
}

function stainAt({ size = [1, 1], cover = 0.3 }: Coat, x: number, y: number, salt: number): number {
  const broad = noise(x, y, size[0] * DENSITY, size[1] * DENSITY, salt);
  const depth = broad * 0.7 + noise(x, y, 4, 4, salt + 1) * 0.3 - (0.8 - cover * 0.6);
  return Math.max(0, Math.min(0.75, Math.ceil(depth * 14) / 4));
}

/** Which step of a grid this is, once the texture repeats. Every size of step is a power of two. */
const wrap = (step: number, pixels: number) => step & (FINISH_PIXELS / pixels - 1);

function noise(x: number, y: number, width: number, height: number, salt: number): number {
  const column = Math.floor(x / width);
  const row = Math.floor(y / height);
  const across = x / width - column;
  const up = y / height - row;
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? across : 1 - across) * (corner >> 1 ? up : 1 - up);
    sum += weight * unit(hashPlace(salt, wrap(column + (corner & 1), width), wrap(row + (corner >> 1), height)));
  }
  return sum;
}
