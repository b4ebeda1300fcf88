import type { Box, Level } from "undercroft";
import { loadStoreyPainter } from "undercroft/editor";
import type { Art, Picture } from "undercroft/render";

/** `shrink` is a share of the size, 1 at most. */
export function bitmapOf({ width, height, pixels }: Picture, shrink = 1, box: Box = { x: 0, y: 0, width, height }) {
  const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.length);
  const size = { resizeWidth: Math.ceil(box.width * shrink), resizeHeight: Math.ceil(box.height * shrink) };
  const options = shrink < 1 ? { ...size, resizeQuality: "medium" as const } : {};
  return createImageBitmap(new ImageData(bytes, width, height), box.x, box.y, box.width, box.height, options);
}

/** A dungeon of blocks has no floors to draw, so it is shown as it is exported. */
export async function pictureOfBlocks(level: Level, art: Art) {
  const picture = (await loadStoreyPainter())(level, art);
  return { bitmap: await bitmapOf(picture), rooms: picture.rooms };
}
