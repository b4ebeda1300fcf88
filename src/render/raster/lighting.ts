import { grown } from "../../core/boxes.ts";
import type { Box, Size } from "../../core/geometry.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../../grid/neighbours.ts";
import { blocksSight } from "../../level/cells.ts";
import type { Floor, Thing } from "../../level/level.ts";
import type { Bitmap } from "../bitmap.ts";
import { nearestCell, overlap, roomNumbersIn } from "../window.ts";

/** Red, green and blue, as shares of the unlit art. */
const DARK = [0.42, 0.44, 0.62];
const BRIGHT = [0.86, 0.85, 0.92];
const GLOW = [1.05, 0.76, 0.26];
const PASSAGE_LIGHT = 0.5;
const LAVA_LIGHT = 2;

/** Darkens each room to its lamp level, and adds the glow of each thing that gives light, as far as it can be seen. */
export function applyLighting(target: Bitmap, floor: Floor, box: Box, cell: Size): void {
  const frame = grown(box, 2);
  const { ambient, glow } = lightByCell(floor, frame);
  const rows = [new Float32Array(frame.width), new Float32Array(frame.width)] as const;
  const lit = (value: number, channel: number, level: number, warmth: number) =>
    Math.min(255, value * (DARK[channel]! + (BRIGHT[channel]! - DARK[channel]!) * level + GLOW[channel]! * warmth));
  for (let y = 0, at = 0; y < target.height; y++) {
    const row = Math.floor((y + 0.5) / cell.height + 1.5);
    const down = (y + 0.5) / cell.height + 1.5 - row;
    for (let x = 0, above = row * frame.width; x < frame.width; x++, above++) {
      rows[0][x] = ambient[above]! * (1 - down) + ambient[above + frame.width]! * down;
      rows[1][x] = glow[above]! * (1 - down) + glow[above + frame.width]! * down;
    }
    for (let x = 0; x < target.width; x++, at++) {
      const column = Math.floor((x + 0.5) / cell.width + 1.5);
      const across = (x + 0.5) / cell.width + 1.5 - column;
      const level = rows[0][column]! * (1 - across) + rows[0][column + 1]! * across;
      const warmth = rows[1][column]! * (1 - across) + rows[1][column + 1]! * across;
      const color = target.words[at]!;
      const red = lit(color & 255, 0, level, warmth);
      const green = lit((color >>> 8) & 255, 1, level, warmth);
      target.words[at] =
        red | (green << 8) | (lit((color >>> 16) & 255, 2, level, warmth) << 16) | (color & 0xff000000);
    }
  }
}

function lightByCell(floor: Floor, frame: Box) {
  const blocks = floor.legend.map(blocksSight);
  const isWall = (x: number, y: number) => blocks[floor.cells[nearestCell(floor, x, y)]!]!;
  const rooms = roomNumbersIn(floor, frame);
  const outside = floor.outdoors ? 1 : PASSAGE_LIGHT;
  const ambient = Float32Array.from(rooms, (room) => (room ? floor.rooms[room - 1]!.light : outside));
  const glow = new Float32Array(rooms.length);
  for (const thing of floor.things)
    if (thing.light && overlap(grown(thing, Math.ceil(thing.light)), frame)) shine(thing, glow, frame, isWall);
  const lava = floor.legend.findIndex(({ name }) => name === "lava");
  for (let y = frame.y; lava >= 0 && y < frame.y + frame.height; y++)
    for (let x = frame.x; x < frame.x + frame.width; x++)
      if (floor.cells[nearestCell(floor, x, y)] === lava)
        shine({ x, y, width: 1, height: 1, light: LAVA_LIGHT }, glow, frame, isWall);
  for (let at = 0; at < glow.length; at++) glow[at] = (glow[at]! / (0.6 + glow[at]!)) * (1.2 - 0.8 * ambient[at]!);
  // A wall is as bright as the brightest floor beside it.
  for (let y = 1; y < frame.height - 1; y++) {
    for (let x = 1; x < frame.width - 1; x++) {
      if (!isWall(frame.x + x, frame.y + y)) continue;
      const at = y * frame.width + x;
      ambient[at] = outside / 2;
      glow[at] = 0;
      for (const [bit, dx] of DX_BY_BIT.entries()) {
        if (isWall(frame.x + x + dx, frame.y + y + DY_BY_BIT[bit]!)) continue;
        const beside = at + DY_BY_BIT[bit]! * frame.width + dx;
        ambient[at] = Math.max(ambient[at]!, ambient[beside]!);
        glow[at] = Math.max(glow[at]!, glow[beside]! * (bit === 4 ? 0.9 : 0.3));
      }
    }
  }
  return { ambient, glow };
}

function shine(
  thing: Box & Pick<Thing, "light">,
  glow: Float32Array,
  frame: Box,
  isWall: (x: number, y: number) => boolean,
): void {
  const reach = thing.light! + 0.5;
  const [fromX, fromY] = [thing.x + (thing.width - 1) / 2, thing.y + (thing.height - 1) / 2];
  for (let y = Math.max(frame.y, Math.ceil(fromY - reach)); y < Math.min(frame.y + frame.height, fromY + reach); y++) {
    for (let x = Math.max(frame.x, Math.ceil(fromX - reach)); x < Math.min(frame.x + frame.width, fromX + reach); x++) {
      const distance = Math.hypot(x - fromX, y - fromY);
      let seen = distance < reach;
      for (let step = 1; seen && step < distance; step++)
        seen = !isWall(
          Math.round(fromX + ((x - fromX) * step) / distance),
          Math.round(fromY + ((y - fromY) * step) / distance),
        );
      if (seen) glow[(y - frame.y) * frame.width + x - frame.x]! += (1 - distance / reach) ** 2;
    }
  }
}
