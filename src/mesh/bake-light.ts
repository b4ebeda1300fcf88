// Works out the lamps' light beforehand, so that any number of them costs two texture reads to draw.
import type { Box } from "../core/geometry.ts";
import { type FloorMesh, type Light, SOLID, type Vector } from "./mesh.ts";

const LAYERS = 8;
const LAYER_HEIGHT = 0.6;
const LOWEST = -0.75;
const LAMP_STRENGTH = 2.6;
/** Of the light, what is left in a corner, and on the floor under a solid thing. */
const IN_A_CORNER = 0.72;
const UNDER_A_THING = 0.35;

/** The brightest light that a volume holds. Its bytes are square roots, which keeps detail in the dark. */
export const BRIGHTEST = 4;

/** Two 3D textures of four bytes a texel, in which x runs fastest, then z, then y. */
export interface LightVolume {
  /** Texels along x, z and y. */
  size: [number, number, number];
  /** The box that it fills, in metres. */
  from: Vector;
  span: Vector;
  /** `255 * sqrt(light / BRIGHTEST)`. */
  colours: Uint8Array;
  /** Towards the lamps, and longer the more of the light is theirs: 128 is 0. */
  directions: Uint8Array;
}

/** Each texel's red, green and blue, and then its direction. */
const CHANNELS = 6;

/** The light in a box of cells: each zone's ambient, each lamp as far as walls let it, and shade in the corners. */
export function bakeLight(mesh: FloorMesh, box: Box): LightVolume {
  const [columns, rows] = [box.width * 2, box.height * 2];
  const sums = new Float32Array(columns * rows * LAYERS * CHANNELS);
  for (const { light } of mesh.things) if (light) shine(light, mesh, box, sums);
  const isCovered = coveredCells(mesh, box);
  const colours = new Uint8ClampedArray(columns * rows * LAYERS * 4);
  const directions = new Uint8ClampedArray(colours.length);
  const zoneAt = (column: number, row: number) => zoneOf(mesh, box.x + (column >> 1), box.y + (row >> 1));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      // A texel in a wall takes after the nearest open one, so that nothing dark bleeds onto the wall's face.
      const [dx, dy] = [column & 1 ? 1 : -1, row & 1 ? 1 : -1];
      let [x, y] = [column, row];
      if (zoneAt(x, y) === SOLID) {
        if (zoneAt(x + dx, y) !== SOLID) x += dx;
        else if (zoneAt(x, y + dy) !== SOLID) y += dy;
        else [x, y] = [x + dx, y + dy];
      }
      const ambient = mesh.zones[zoneAt(x, y)]?.ambient;
      if (!ambient || x < 0 || y < 0 || x >= columns || y >= rows) continue;
      const walls =
        Number(zoneAt(x + (x & 1 ? 1 : -1), y) === SOLID) + Number(zoneAt(x, y + (y & 1 ? 1 : -1)) === SOLID);
      const atFoot =
        (walls ? IN_A_CORNER * IN_A_CORNER : 1) * (isCovered[(y >> 1) * box.width + (x >> 1)] ? UNDER_A_THING : 1);
      const ground = mesh.ground[(box.y * 2 + y) * mesh.width * 2 + box.x * 2 + x]!;
      for (let layer = 0; layer < LAYERS; layer++) {
        const lowness = Math.max(0, Math.min(1, 1.3 - (heightOf(layer) - ground) * 1.4));
        const shade = (walls === 2 ? IN_A_CORNER : 1) * (1 + (atFoot - 1) * lowness);
        const from = ((y * columns + x) * LAYERS + layer) * CHANNELS;
        const to = ((layer * rows + row) * columns + column) * 4;
        const whole = ambient[1] + (sums[from]! + sums[from + 1]! + sums[from + 2]!) / 3;
        for (let i = 0; i < 3; i++) {
          colours[to + i] = 255 * Math.sqrt(((ambient[i]! + sums[from + i]!) * shade) / BRIGHTEST);
          directions[to + i] = 128 + (127 * sums[from + 3 + i]!) / whole;
        }
      }
    }
  }
  return {
    size: [columns, rows, LAYERS],
    from: [box.x, LOWEST, box.y],
    span: [box.width, LAYERS * LAYER_HEIGHT, box.height],
    colours: new Uint8Array(colours.buffer),
    directions: new Uint8Array(directions.buffer),
  };
}

const heightOf = (layer: number) => LOWEST + (layer + 0.5) * LAYER_HEIGHT;

const zoneOf = ({ zoneByCell, width }: FloorMesh, x: number, y: number) =>
  x < 0 || x >= width ? SOLID : (zoneByCell[y * width + x] ?? SOLID);

function coveredCells({ things }: FloorMesh, box: Box): Uint8Array {
  const isCovered = new Uint8Array(box.width * box.height);
  for (const { thing } of things) {
    if (!thing.solid || thing.mount !== "floor") continue;
    const [west, east] = [Math.max(0, thing.x - box.x), Math.min(box.width, thing.x + thing.width - box.x)];
    for (let row = Math.max(0, thing.y - box.y); west < east && row < thing.y + thing.height - box.y; row++)
      isCovered.fill(1, row * box.width + west, row * box.width + east);
  }
  return isCovered;
}

function shine({ at, colour, range }: Light, mesh: FloorMesh, box: Box, sums: Float32Array): void {
  const first = (middle: number, edge: number) => Math.max(0, Math.floor((middle - range - edge) * 2));
  const end = (middle: number, edge: number, cells: number) => Math.min(cells * 2, (middle + range - edge) * 2);
  const brightness = (colour[0] + colour[1] + colour[2]) / 3;
  for (let row = first(at[2], box.y); row < end(at[2], box.y, box.height); row++) {
    for (let column = first(at[0], box.x); column < end(at[0], box.x, box.width); column++) {
      const dx = at[0] - box.x - (column + 0.5) / 2;
      const dz = at[2] - box.y - (row + 0.5) / 2;
      const flat = dx * dx + dz * dz;
      if (flat >= range * range || !isClear(mesh, at, dx, dz)) continue;
      let to = (row * box.width * 2 + column) * LAYERS * CHANNELS;
      for (let layer = 0; layer < LAYERS; layer++, to += CHANNELS) {
        const dy = at[1] - heightOf(layer);
        const squared = flat + dy * dy;
        const strength = (LAMP_STRENGTH * Math.max(0, 1 - squared / (range * range))) / (1 + squared * 1.2);
        const pull = (strength * brightness) / Math.sqrt(squared + 0.01);
        for (let i = 0; i < 3; i++) sums[to + i]! += colour[i]! * strength;
        sums[to + 3]! += dx * pull;
        sums[to + 4]! += dy * pull;
        sums[to + 5]! += dz * pull;
      }
    }
  }
}

function isClear(mesh: FloorMesh, from: Vector, dx: number, dz: number): boolean {
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dz)) * 2);
  for (let step = steps; step > 0; step--)
    if (zoneOf(mesh, Math.floor(from[0] - (dx * step) / steps), Math.floor(from[2] - (dz * step) / steps)) === SOLID)
      return false;
  return true;
}
