// Pictures of single files, for an editor to lay its marks over.
import { lookOfBlock } from "../content/block-colours.ts";
import type { Files } from "../core/files.ts";
import type { Size } from "../core/geometry.ts";
import { footprintOf } from "../drawing/drawing.ts";
import { type Blocks, cellAt } from "../level/blocks.ts";
import { readDrawing } from "../project/load/drawings.ts";
import { readBlocksAt } from "../project/load/minecraft.ts";
import { isBlockFile } from "../project/paths.ts";
import { colorOf, coverBox, createBitmap } from "../render/bitmap.ts";
import type { Picture } from "../render/images.ts";
import { pictureOf, rasterize } from "../render/raster/rasterize.ts";
import { type ReadMemory, recall } from "./recall.ts";

/** Its size is in cells. */
export interface MapPicture extends Size {
  picture: Picture;
}

const LONGEST_SIDE = 4096;
const PIXELS_IN_BLOCK = 8;
/** How strongly the block that one would stand on shows. */
const BELOW = "40";

const scaleFor = ({ width, height }: Size, most: number) =>
  Math.max(1, Math.min(most, Math.floor(LONGEST_SIDE / Math.max(width, height))));

/** A drawn map in its own art, or one storey of a file of blocks. */
export async function mapPicture(
  path: string,
  files: Files,
  storey = 0,
  memory: ReadMemory = new Map(),
): Promise<MapPicture> {
  if (isBlockFile(path)) {
    const [[blocks]] = await recall(memory, `blocks ${path}`, files, (watched) => readBlocksAt(path, watched));
    return sliceOf(blocks, storey);
  }
  const [drawing] = await recall(memory, path, files, (watched) => readDrawing(path, watched));
  const { width, height } = footprintOf(drawing);
  return {
    width,
    height,
    picture: await rasterize(drawing, { scale: scaleFor({ width, height }, drawing.tileWidth) }),
  };
}

/** The blocks of one storey at full strength, over a faint view of those just below. */
function sliceOf({ size, palette, cells }: Blocks, storey: number): MapPicture {
  const [width, , height] = size;
  const scale = scaleFor({ width, height }, PIXELS_IN_BLOCK);
  const bitmap = createBitmap(width * scale, height * scale);
  const looks = palette.map(lookOfBlock);
  for (const [y, opacity] of [
    [storey - 1, BELOW],
    [storey, "ff"],
  ] as const) {
    for (let z = 0; z < height; z++) {
      for (let x = 0; x < width; x++) {
        const look = looks[cells[cellAt(size, [x, y, z])] ?? 0];
        if (!look) continue;
        const inset = look.slight ? scale >> 2 : 0;
        const box = { x: x * scale + inset, y: z * scale + inset, width: scale - 2 * inset, height: scale - 2 * inset };
        coverBox(bitmap, box, colorOf(look.colour.toString(16).padStart(6, "0") + opacity));
      }
    }
  }
  return { width, height, picture: pictureOf(bitmap) };
}
