// The blend modes of Tiled's layers, which are those of SVG and of a canvas.
import { InputError } from "../../core/input-error.ts";
import { unknownName } from "../../core/suggest.ts";
import type { Layer } from "../../drawing/drawing.ts";
import type { Bitmap } from "../bitmap.ts";

/** Mixes one channel of two opaque colours, each from 0 to 1. */
type Mix = (top: number, below: number) => number;
/** Lays one pixel on another, as `over` does. `opacity` is out of 255. */
export type Blend = (top: number, below: number, opacity: number) => number;

const screen: Mix = (top, below) => top + below - top * below;
const hardLight: Mix = (top, below) => (top <= 0.5 ? 2 * top * below : screen(2 * top - 1, below));

const MIX_BY_MODE: Record<string, Mix> = {
  add: (top, below) => top + below,
  multiply: (top, below) => top * below,
  screen,
  overlay: (top, below) => hardLight(below, top),
  darken: Math.min,
  lighten: Math.max,
  "color-dodge": (top, below) => below && Math.min(1, below / (1 - top)),
  "color-burn": (top, below) => (below === 1 ? 1 : 1 - Math.min(1, (1 - below) / top)),
  "hard-light": hardLight,
  "soft-light": (top, below) => {
    if (top <= 0.5) return below - (1 - 2 * top) * below * (1 - below);
    const lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
    return below + (2 * top - 1) * (lifted - below);
  },
  difference: (top, below) => Math.abs(top - below),
  exclusion: (top, below) => top + below - 2 * top * below,
};

/** Undefined for a layer that is simply laid over what is below it. */
export function blendOf({ name, extra }: Layer, file?: string): Blend | undefined {
  const mode = String(extra?.mode || "normal");
  if (mode === "normal") return undefined;
  if (!Object.hasOwn(MIX_BY_MODE, mode)) {
    const message = `layer "${name}": ${unknownName("blend mode", mode, ["normal", ...Object.keys(MIX_BY_MODE)])}`;
    throw new InputError({ file, message });
  }
  const mix = MIX_BY_MODE[mode]!;
  return (top, below, opacity) => {
    const [upper, lower] = [((top >>> 24) * opacity) / 65025, (below >>> 24) / 255];
    if (upper === 0) return below;
    const both = upper * lower;
    const cover = mode === "add" ? Math.min(1, upper + lower) : upper + lower - both;
    let color = Math.round(cover * 255) << 24;
    for (let shift = 0; shift < 24; shift += 8) {
      const [mine, theirs] = [((top >>> shift) & 255) / 255, ((below >>> shift) & 255) / 255];
      const lit = (upper - both) * mine + (lower - both) * theirs + both * mix(mine, theirs);
      color |= Math.round(Math.min(1, lit / cover) * 255) << shift;
    }
    return color >>> 0;
  };
}

/** Blends `source` into `target` with its top left at x, y. */
export function blendInto(target: Bitmap, source: Bitmap, x: number, y: number, opacity: number, blend: Blend): void {
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y); row++) {
    for (let column = Math.max(0, -x); column < Math.min(source.width, target.width - x); column++) {
      const at = (y + row) * target.width + x + column;
      target.words[at] = blend(source.words[row * source.width + column]!, target.words[at]!, opacity);
    }
  }
}
