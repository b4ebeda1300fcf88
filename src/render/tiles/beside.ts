// How a map that is being written names its images: a user's by a path that leads to them, ours as copies beside it.
import { basename, dirname, extname, join, relative } from "pathe";
import { type OutputFile, SHIPPED } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import { allLayers, type Drawing, type Image } from "../../drawing/drawing.ts";
import { isAddress } from "../../drawing/source.ts";
import { encodePng, LAZY_SHEETS } from "../images.ts";

export interface Beside {
  /** The images to write along with the map. */
  files: OutputFile[];
  pathOfImage(image: Image): string;
  pathOfFile(path: string): string;
}

/** A copy has its content's hash in its name, so that it never replaces an image that another map uses. */
export async function besideOf(images: Image[], mapPath: string): Promise<Beside> {
  const folder = dirname(mapPath);
  const pathOfFile = (path: string) =>
    path === "" || isAddress(path) || path.startsWith(SHIPPED) ? path : relative(folder, path);
  const nameByImage = new Map<Image, string>();
  const bytesByName = new Map<string, Uint8Array>();
  for (const image of new Set(images)) {
    if (image.bytes && !image.embedded && !image.path.startsWith(SHIPPED)) continue;
    const bytes = image.bytes ?? (await pngOf(image));
    if (!bytes) continue;
    const stem = basename(image.path, extname(image.path))
      .replace(/[^\p{L}\p{N}_-]+/gu, "-")
      .slice(0, 60);
    const name = `${stem}-${digest(bytes).slice(0, 8)}${image.bytes ? extname(image.path) : ".png"}`;
    nameByImage.set(image, name);
    bytesByName.set(name, bytes);
  }
  const files = [...bytesByName].map(([name, bytes]) => ({ path: join(folder, name), bytes }));
  return { files, pathOfFile, pathOfImage: (image) => nameByImage.get(image) ?? pathOfFile(image.path) };
}

async function pngOf(image: Image): Promise<Uint8Array | undefined> {
  const ready = LAZY_SHEETS.get(image)?.readPng;
  return ready ? ready() : image.pixels && encodePng({ ...image, pixels: image.pixels });
}

export function imagesOf({ tilesets, layers }: Drawing): Image[] {
  return [
    ...tilesets.flatMap(({ image, tiles }) => [image, ...tiles.map((tile) => tile.image)]),
    ...allLayers(layers).map((layer) => (layer.kind === "image" ? layer.image : undefined)),
  ].filter((image) => image !== undefined);
}
