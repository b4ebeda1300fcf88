// Universal VTT 0.3: one picture, with the walls, doors and lights that a virtual tabletop needs for line of sight.
import { bytesOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL } from "../../core/seal.ts";
import { COLUMN, VOID, WALL } from "../../level/cells.ts";
import type { Door, Floor, Span } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import type { FloorWriter } from "../../render/export.ts";
import { encodePng } from "../../render/images.ts";
import { renderFloor } from "../../render/raster/render-floor.ts";
import { tileSizeOf } from "../../render/tiles/draw-floor.ts";
import { outlinesOf } from "./walls.ts";

/** Tabletops blur a picture that they enlarge, and many graphics cards stop at this side. */
const WANTED_SCALE = 64;
const WANTED_SIDE = 8192;
const LAMP_COLOR = "ffffd9a0";

function scaleFor({ width, height }: Floor, tile: number): number {
  const most = Math.floor(WANTED_SIDE / Math.max(width, height));
  return most < tile ? most : tile * Math.min(Math.ceil(WANTED_SCALE / tile), Math.floor(most / tile));
}

/** A door stands across the middle of its cells, from wall to wall. */
function portalOf({ cells }: Door, floor: Floor) {
  const box = boundsOf(cells.map(([x, y]): Span => [y, x, x]).sort((a, b) => a[0] - b[0]));
  const isShut = (x: number, y: number) =>
    x >= 0 &&
    y >= 0 &&
    x < floor.width &&
    y < floor.height &&
    !floor.legend[floor.cells[y * floor.width + x]!]!.walkable;
  const besideWalls = (dx: number, dy: number) =>
    cells.filter(([x, y]) => isShut(x - dx, y - dy)).length + cells.filter(([x, y]) => isShut(x + dx, y + dy)).length;
  const [eastWest, northSouth] = [besideWalls(1, 0) / box.height, besideWalls(0, 1) / box.width];
  const runsEast = eastWest === northSouth ? box.width >= box.height : eastWest > northSouth;
  const position = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const bounds = [0, 1].map((end) =>
    runsEast ? { x: box.x + end * box.width, y: position.y } : { x: position.x, y: box.y + end * box.height },
  );
  return { position, bounds, rotation: runsEast ? 0 : Math.PI / 2, closed: true, freestanding: false };
}

function base64Of(bytes: Uint8Array): string {
  const PIECE = 3 * 4096;
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE)));
  return text;
}

export const writeUvtt: FloorWriter = async ({ level, art, path, picture }, index) => {
  const floor = level.floors[index]!;
  const { tileWidth, tileHeight } = tileSizeOf(art);
  if (tileWidth !== tileHeight)
    throw new InputError({
      file: path,
      message: `a tabletop has square cells, but these are ${tileWidth}x${tileHeight} pixels`,
    });
  const scale = picture.scale ?? scaleFor(floor, tileWidth);
  const image = await encodePng(await renderFloor(level, index, { ...picture, scale, art }));
  const { cells, width, height } = floor;
  // Water and cliffs stop feet, not eyes.
  const isWall = (cell: number) => cells[cell] === WALL || cells[cell] === VOID;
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
  const scene = {
    format: 0.3,
    seal: SEAL,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: scale },
    line_of_sight: outlinesOf(floor, isWall, (cell) => !isWall(cell)),
    objects_line_of_sight: outlinesOf(
      floor,
      (cell) => cells[cell] === COLUMN,
      (cell) => cells[cell] !== COLUMN && !isWall(cell),
    ),
    portals: floor.doors.map((door) => portalOf(door, floor)),
    lights,
    environment: { baked_lighting: picture.lighting === true, ambient_light: "ffffffff" },
    image: base64Of(image),
  };
  return [{ path, bytes: bytesOf(`${JSON.stringify(scene)}\n`) }];
};
