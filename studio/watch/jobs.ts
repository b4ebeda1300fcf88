import { transfer } from "comlink";
import { type Floor, generate, type Level, type TraceEvent } from "undercroft";
import { createFloor, type RecipeData, withCode } from "undercroft/editor";
import { type Art, renderFloor } from "undercroft/render";
import { measure } from "undercroft/sweep";
import { bitmapOf, pictureOfBlocks } from "../map/bitmaps.ts";
import { make } from "../store/jobs.ts";

/** Of each pass. A search that fails can refuse millions. */
const MAX_REFUSALS = 20_000;
const THUMBNAIL_PIXELS = 640;

/** Runs the recipe again, watched. `colors` holds, for each floor, the flat colour of every entry of its legend. */
export async function traceOf(recipe: RecipeData, seed: string) {
  const events: TraceEvent[] = [];
  let refusals = 0;
  const trace = (event: TraceEvent) => {
    if (event.kind === "pass") refusals = 0;
    if (event.kind !== "refusal" || ++refusals <= MAX_REFUSALS) events.push(event);
  };
  const { level, partial } = generate(withCode(recipe), { seed, trace });
  const made = (level ?? partial)!;
  // A dungeon of blocks has no floors, and is traced in the common cells.
  const floors = made.floors.length > 0 ? made.floors : [createFloor({ width: 1, height: 1 })];
  return { events, colors: await Promise.all(floors.map((floor) => flatColors(made, floor))) };
}

async function flatColors(level: Level, { legend, outdoors }: Floor): Promise<Uint32Array> {
  const cells = Uint8Array.from(legend.keys());
  const empty = { rooms: [], doors: [], things: [], structures: [], stamps: [] };
  const plain = outdoors && { ...outdoors, elevation: new Uint8Array(cells.length) };
  const strip: Floor = { ...empty, width: cells.length, height: 1, legend, cells, outdoors: plain };
  const { pixels } = await renderFloor({ ...level, start: null, goal: null, floors: [strip] }, 0, { scale: 1 });
  return new Uint32Array(pixels.slice().buffer);
}

let galleryArt: Art = {};

/** `newArt` comes with the first of a gallery's seeds. */
export async function thumbnail(recipe: RecipeData, seed: string, floor: number, newArt?: Art) {
  galleryArt = newArt ?? galleryArt;
  const { ok, level, partial } = make(recipe, seed).result;
  const picture = await smallPicture((level ?? partial)!, floor, galleryArt);
  return transfer({ ok, measures: level && measure(level), picture }, picture ? [picture] : []);
}

async function smallPicture(level: Level, wanted: number, art: Art) {
  if (level.floors.length === 0) return level.pieces.length ? (await pictureOfBlocks(level, art)).bitmap : undefined;
  const index = Math.min(wanted, level.floors.length - 1);
  const { width, height } = level.floors[index]!;
  const fit = THUMBNAIL_PIXELS / Math.max(width, height);
  const scale = [16, 8, 4, 2].find((each) => each <= fit) ?? 1;
  return bitmapOf(await renderFloor(level, index, { art, scale }), Math.min(1, fit));
}
