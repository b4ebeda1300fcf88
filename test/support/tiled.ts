import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { decode } from "fast-png";

const run = (program, args) =>
  promisify(execFile)(program, args, { env: { ...process.env, QT_QPA_PLATFORM: "offscreen" } });

/** Has Tiled load a map and save it again. */
export const saveInTiled = (map, out, flags = []) =>
  run("tiled", [...flags, "--export-map", out.endsWith(".tmx") ? "tmx" : "json", map, out]);

/** Tiled's own picture of a map. */
export async function rasterize(map, out, hidden = []) {
  await run("tmxrasterizer", ["--no-smoothing", ...hidden.flatMap((name) => ["--hide-layer", name]), map, out]);
  return pictureOf(readFileSync(out));
}

/** One word to a pixel, with every clear pixel the same. */
export function pictureOf(png) {
  const { width, height, data, channels, palette } = decode(png);
  const pixels = new Uint32Array(width * height);
  for (let at = 0; at < pixels.length; at++) {
    const [color, from] = palette ? [palette[data[at]], 0] : [data, at * channels];
    const alpha = (palette ? color.length : channels) === 4 ? color[from + 3] : 255;
    if (alpha) pixels[at] = color[from] | (color[from + 1] << 8) | (color[from + 2] << 16) | (alpha << 24);
  }
  return { width, height, pixels };
}

export function pixelsThatDiffer(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  let count = 0;
  for (let at = 0; at < a.pixels.length; at++) if (a.pixels[at] !== b.pixels[at]) count++;
  return count;
}
