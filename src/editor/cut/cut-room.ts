// Makes a room of part of a map. One that we exported or filled also holds a level, which must stay behind.
import { boxOf } from "../../core/boxes.ts";
import type { Files } from "../../core/files.ts";
import type { Box } from "../../core/geometry.ts";
import { addSwatches } from "../../drawing/add-tileset.ts";
import { allLayers, allObjects, createTileLayer, type Drawing, type Layer, tileFinder } from "../../drawing/drawing.ts";
import { aboutSchema } from "../../drawing/exported-schema.ts";
import { FILLED } from "../../layouts/world/plan.ts";
import { COMMON_LEGEND, VOID } from "../../level/cells.ts";
import type { DraftMap } from "../project-edit.ts";
import { cropDrawing } from "./crop.ts";
import { CutArt } from "./cut-art.ts";
import { isOfLevel, planCut } from "./cut-cells.ts";
import { withThings } from "./cut-things.ts";
import { levelIn, ROOM_CELLS, sifted } from "./level-in-map.ts";

const OF_THE_LEVEL = [FILLED, ...Object.keys(aboutSchema.shape)];

/** `doorWidths` are those that the ways into a room from a level are narrowed to, so that it can be joined. */
export async function cutRoom(source: DraftMap, box: Box, doorWidths: number[], files: Files): Promise<Drawing> {
  const level = await levelIn(source, files);
  if (!level) return cropDrawing(source.drawing, box);
  const { floor, drawn } = level;
  const plan = planCut(floor, box, doorWidths, drawn);
  const art = new CutArt(cropDrawing(level.art, boxOf(floor)), floor);
  for (const thing of floor.things.filter(isOfLevel)) art.eraseThing(thing);
  const part = withThings(art.cut(box, plan), floor, box, plan);

  const size = { width: part.tileWidth, height: part.tileHeight };
  const swatches = COMMON_LEGEND.map(({ name }) => ({ class: name, color: 0, properties: [] }));
  const first = addSwatches(part, "room-cells", size, swatches);
  // It lies on top, so it overrules whatever the art would say, and it shows nothing.
  const cells = { ...createTileLayer(ROOM_CELLS, part), opacity: 0 };
  cells.tiles = Uint32Array.from(plan.cells, (cell) => (cell === VOID ? 0 : first + cell));
  const layers = [...sifted(part.layers, holdsAnything), cells];
  const properties = part.properties.filter(({ name }) => !OF_THE_LEVEL.includes(name));
  return withUsedTilesets({ ...part, layers, properties, rules: undefined });
}

const holdsAnything = (layer: Layer) =>
  layer.kind === "tiles" ? layer.tiles.some(Boolean) : layer.kind !== "objects" || layer.objects.length > 0;

function withUsedTilesets(drawing: Drawing): Drawing {
  const findTile = tileFinder(drawing.tilesets);
  const inLayers = allLayers(drawing.layers).flatMap((layer) =>
    layer.kind === "tiles" ? [...new Set(layer.tiles)] : [],
  );
  const numbers = [...inLayers, ...allObjects(drawing.layers).map(({ tile = 0 }) => tile)];
  const used = new Set(numbers.map((number) => findTile(number)?.tileset));
  return { ...drawing, tilesets: drawing.tilesets.filter((tileset) => used.has(tileset)) };
}
