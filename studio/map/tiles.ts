// Asks the painter for the tiles in view. Old ones stay on show until their successors have come.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Box, Size } from "undercroft";
import type { Art } from "undercroft/render";
import { files, level, scene } from "../store/index.ts";
import type { Scene } from "../store/run.ts";
import { notifyError } from "../ui/messages.tsx";
import type { Pending } from "../watch/timeline.ts";
import { Thread } from "../worker/client.ts";
import type * as Jobs from "./jobs.ts";
import { camera, extent, floor, floorSizes, tint, visible } from "./state.ts";

export interface Tile extends Jobs.Painted {
  key: string;
  box: Box;
  /** Pixels to a cell; 0 for the overview of a streamed world. */
  scale: number;
  look: Jobs.Look;
}

const TILE_PIXELS = 1024;
const FLAT_TILE_CELLS = 512;
const MIN_ART_SCALE = 4;
/** Such a floor is quick to paint, and keeps its art in a narrow window. */
const SMALL_FLOOR_CELLS = 128 * 80;
const OVERVIEW_ZOOM = 0.35;
const MAX_KEPT_PIXELS = 48 << 20;
/** Tiles that are shown together, so that a small map changes all at once. */
const BATCH = 4;

export const painter = new Thread(files).jobs<typeof Jobs>("map");

/** The scene that the painter holds. */
export const held = signal<Scene>();
/** In the order to draw them. */
export const tiles = signal<Tile[]>([]);
export const painting = signal(false);
export const pending = signal<Pending>();

const look = computed((): Jobs.Look => {
  void held.value;
  return { floor: floor.value, tint: tint.value, pending: pending.value };
});

/** The coarsest scale that is no coarser than the screen; flat colours where the art would be a blur. */
function scaleFor(zoom: number, { theme, drawings }: Art, { width, height }: Size): number {
  const pixels = zoom * devicePixelRatio;
  const native = (theme ?? drawings?.find(Boolean))?.tileWidth ?? 16;
  if (zoom < (width * height > SMALL_FLOOR_CELLS ? MIN_ART_SCALE : MIN_ART_SCALE / 2))
    return [1 / 8, 1 / 2].find((scale) => scale >= zoom) ?? 1;
  return [8, 16, 32].find((scale) => scale >= pixels && scale < native) ?? native;
}

/** Nearest the middle first. */
const wanted = computed(() => {
  const [size, view, middle] = [extent.value, visible.value, camera.value];
  if (!size || !held.value) return [];
  if (held.value.streamed && middle.zoom < OVERVIEW_ZOOM)
    return [{ key: "overview", box: { x: 0, y: 0, ...size }, scale: 0 }];
  const scale = scaleFor(middle.zoom, held.value.art, size);
  const side = Math.min(FLAT_TILE_CELLS, Math.ceil(TILE_PIXELS / scale));
  const starts = (from: number, length: number, limit: number) => {
    const [first, end] = [Math.max(0, Math.floor(from / side)), Math.ceil(Math.min(limit, from + length) / side)];
    return Array.from({ length: end - first }, (_, index) => (first + index) * side);
  };
  const distance = ({ x, y }: Box) => Math.hypot(x + side / 2 - middle.x, y + side / 2 - middle.y);
  return starts(view.y, view.height, size.height)
    .flatMap((y) =>
      starts(view.x, view.width, size.width).map((x) => {
        const box = { x, y, width: Math.min(side, size.width - x), height: Math.min(side, size.height - y) };
        return { key: `${scale} ${x} ${y}`, box, scale };
      }),
    )
    .sort((a, b) => distance(a.box) - distance(b.box));
});

function missing() {
  const fresh = new Set(tiles.peek().flatMap((tile) => (tile.look === look.peek() ? [tile.key] : [])));
  return wanted.peek().filter(({ key }) => !fresh.has(key));
}

export function keepPainting(): () => void {
  return effect(() => {
    void [scene.value, wanted.value, look.value];
    if (painting.peek() || (held.peek() === scene.peek() && missing().length === 0)) return;
    painting.value = true;
    void Promise.resolve()
      .then(catchUp)
      .catch(notifyError)
      .finally(() => (painting.value = false));
  });
}

async function catchUp(): Promise<void> {
  do {
    if (held.peek() !== scene.peek()) await hold(scene.peek());
    const now = look.peek();
    const next = missing().slice(0, held.peek()?.streamed ? 1 : BATCH);
    const painted = await Promise.all(
      next.map(({ box, scale }) => (scale ? painter.paint(now, box, scale) : painter.paintOverview(now))),
    );
    keep(next.map((tile, index) => ({ ...tile, ...painted[index]!, look: now })));
  } while (held.peek() !== scene.peek() || missing().length > 0);
}

let heldArt: Art | undefined;

async function hold(next: Scene | undefined): Promise<void> {
  const shown = level.peek();
  const newArt = next?.art === heldArt ? undefined : next?.art;
  const sizes = next && shown ? await painter.hold(shown, newArt, next.streamed && next.recipe) : [];
  if (shown) heldArt = next?.art;
  batch(() => {
    held.value = next;
    floorSizes.value = sizes;
  });
}

function keep(added: Tile[]): void {
  const old = tiles.peek();
  const inView = new Set(wanted.peek().map(({ key }) => key));
  const replaced = new Set(added.map(({ key }) => key));
  tiles.value = [...old.filter(({ key }) => !replaced.has(key)), ...added];
  const complete = missing().length === 0;
  let pixels = 0;
  const kept = tiles.value.toReversed().filter((tile) => {
    pixels += tile.picture.width * tile.picture.height;
    return (inView.has(tile.key) || pixels < MAX_KEPT_PIXELS) && (tile.look === look.peek() || !complete);
  });
  const keeping = new Set(kept);
  for (const tile of old) if (!keeping.has(tile)) for (const bitmap of [tile.picture, tile.tint]) bitmap?.close();
  tiles.value = kept.reverse();
}

/** Those of the right look and scale come last, and so lie on top. */
export const tilesToDraw = computed(() => {
  const scale = wanted.value[0]?.scale;
  const rank = (tile: Tile) => 2 * Number(tile.look === look.value) + Number(tile.scale === scale);
  return tiles.value.toSorted((a, b) => rank(a) - rank(b) || a.scale - b.scale);
});
