// Universal VTT 0.3: one picture, with the walls, doors and lights that a virtual tabletop needs for line of sight.

import { base64Of } from "../../core/base64.ts";
import { ByteWriter } from "../../core/byte-writer.ts";
import type { Point } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL } from "../../core/seal.ts";
import { blocksSight } from "../../level/cells.ts";
import { type Doorway, doorwaysOf } from "../../level/doorways.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Floor, Level } from "../../level/level.ts";
import type { FloorWriter } from "../../render/export.ts";
import { encodePng } from "../../render/images.ts";
import { renderFloor } from "../../render/raster/render-floor.ts";
import { tileSizeOf } from "../../render/tiles/draw-floor.ts";
import { outlinesOf } from "./walls.ts";

/** Tabletops blur a picture that they enlarge, and many graphics cards stop at this side. */
const WANTED_SCALE = 64;
const WANTED_SIDE = 8192;
/** A multiple of three, so that the pieces join as one text. */
const IMAGE_PIECE = 3 << 14;
const LAMP_COLOR = "ffffd9a0";

function scaleFor({ width, height }: Floor, tile: number): number {
  const most = Math.floor(WANTED_SIDE / Math.max(width, height));
  return most < tile ? most : tile * Math.min(Math.ceil(WANTED_SCALE / tile), Math.floor(most / tile));
}

/** A door stands across the middle of its cells, from wall to wall. */
function portalOf({ southward, ...box }: Doorway) {
  const position = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const bounds = [0, 1].map((end) =>
    southward ? { x: box.x + end * box.width, y: position.y } : { x: position.x, y: box.y + end * box.height },
  );
  return { position, bounds, rotation: southward ? 0 : Math.PI / 2, closed: true, freestanding: false };
}

/**
 * The format has no secret doors, and players are shown every portal. So one is written as a wall across each of its
 * faces, apart from the other walls, for the game master to open.
 */
function facesOf({ x, y, width, height, southward }: Doorway): Point[][] {
  return [0, 1].map((face) =>
    [0, 1].map((end) => ({ x: x + (southward ? end : face) * width, y: y + (southward ? face : end) * height })),
  );
}

/** For the game master and for scripts: what the format has no word for. Tabletops ignore it. */
function puzzleOf({ floors, links }: Level, index: number) {
  const { doors, things } = floors[index]!;
  return {
    gates: doors.filter((door) => !isPlainDoor(door)),
    things: things
      .filter((thing) => thing.contents?.length || thing.switch !== undefined)
      .map(({ id, type, x, y, contents, switch: name }) => ({ id, type, x, y, contents, switch: name })),
    links: links.filter(({ from, to }) => from.floor === index || to.floor === index),
  };
}

export const writeUvtt: FloorWriter = async ({ level, art, path, picture, zlib }, index) => {
  const floor = level.floors[index]!;
  const { tileWidth, tileHeight } = tileSizeOf(art);
  if (tileWidth !== tileHeight)
    throw new InputError({
      file: path,
      message: `a tabletop has square cells, but these are ${tileWidth}x${tileHeight} pixels`,
    });
  const scale = picture.scale ?? scaleFor(floor, tileWidth);
  const { cells, legend, width, height } = floor;
  const blocks = legend.map(blocksSight);
  // Foundry's importer leaves objects out unless it is asked, so they are only what can be walked through, such as fog.
  const walls = legend.map(({ walkable }, type) => blocks[type]! && !walkable);
  const isWall = (cell: number) => walls[cells[cell]!]!;
  const lights = floor.things.flatMap(({ x, y, width, height, light }) =>
    light
      ? [
          {
            position: { x: x + width / 2, y: y + height / 2 },
            range: light,
            intensity: 1,
            color: LAMP_COLOR,
            shadows: true,
          },
        ]
      : [],
  );
  const doorways = doorwaysOf(floor);
  const scene = {
    format: 0.3,
    seal: SEAL,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: scale },
    line_of_sight: [
      ...outlinesOf(floor, isWall, (cell) => !isWall(cell)),
      ...doorways.filter(({ door }) => door.secret).flatMap(facesOf),
    ],
    objects_line_of_sight: outlinesOf(
      floor,
      (cell) => blocks[cells[cell]!]! && !isWall(cell),
      (cell) => !blocks[cells[cell]!],
    ),
    portals: doorways.filter(({ door }) => !door.secret).map(portalOf),
    lights,
    environment: { baked_lighting: picture.lighting === true, ambient_light: "ffffffff" },
    undercroft: puzzleOf(level, index),
  };
  const image = await encodePng(await renderFloor(level, index, { ...picture, scale, art, zlib }), zlib);
  const out = new ByteWriter();
  out.text(`${JSON.stringify(scene).slice(0, -1)},"image":"`);
  for (let at = 0; at < image.length; at += IMAGE_PIECE) out.text(base64Of(image.subarray(at, at + IMAGE_PIECE)));
  out.text('"}\n');
  return [{ path, bytes: out.finish() }];
};
