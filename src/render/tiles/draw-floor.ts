import type { Art } from "../../content/art.ts";
import { boxOf, grown } from "../../core/boxes.ts";
import { type Box, FACINGS } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { createTileLayer, type Drawing, type Layer, type TileLayer } from "../../drawing/drawing.ts";
import { stampDrawings } from "../../drawing/stamp.ts";
import type { Floor, Level } from "../../level/level.ts";
import { TILE } from "../art/art-source.ts";
import { defaultTheme } from "../art/default-theme.ts";
import { surveyOf } from "./cell-survey.ts";
import { drawBackdrop, drawCells } from "./draw-cells.ts";
import { RuleArt } from "./draw-rules.ts";
import { ThingPainter } from "./draw-things.ts";
import { liftFalseWalls, withFalseWalls } from "./false-walls.ts";
import { Looks } from "./looks.ts";
import { placeStamps } from "./place-stamps.ts";
import { reachOfRules } from "./rule-painter.ts";
import { WANG_REACH } from "./wang-coats.ts";

/** The farthest cell that a tile depends on: deep water and the brink of a cliff look furthest. */
const MARGIN = 5;

/** The size of a cell in pixels: the theme's, or else that of the drawings, or else the default art's. */
export function tileSizeOf({ theme, drawings }: Art): { tileWidth: number; tileHeight: number } {
  const { tileWidth = TILE, tileHeight = TILE } = theme ?? drawings?.find(Boolean) ?? {};
  return { tileWidth, tileHeight };
}

export function floorOf(level: Level, index: number): Floor {
  const floor = level.floors[index];
  if (floor) return floor;
  throw new InputError({
    message: `there is no floor ${index}: this level has ${level.floors.length}, counted from 0`,
  });
}

/**
 * A floor as tiles: its theme, its stamps and its things. Every picture and map export starts from this.
 * With `box`, the drawing holds only those cells, each with the tiles that it has in the whole.
 */
export function drawFloor(level: Level, index: number, art: Art = {}, box?: Box): Drawing {
  const floor = floorOf(level, index);
  const window = box ?? boxOf(floor);
  const { tileWidth, tileHeight } = tileSizeOf(art);
  const frame = grown(window, Math.max(MARGIN, art.theme ? WANG_REACH : 0, reachOfRules(art, tileWidth)));
  const looks = new Looks(defaultTheme(tileWidth, tileHeight), art.theme, level.standIns);
  const seen = withFalseWalls(floor);
  const placed = placeStamps(level, seen, art, window, frame);
  const { cover } = placed;
  const rules = new RuleArt({ ...placed, level, floor: seen, art, frame }, window, tileWidth);
  const terrain = art.theme?.ldtk ? [] : drawCells(seen, window, looks, surveyOf(seen, frame, looks, cover));
  const fringe = createTileLayer("fringe", window);
  const drawing: Drawing = {
    orientation: "orthogonal",
    width: window.width,
    height: window.height,
    tileWidth,
    tileHeight,
    infinite: false,
    tilesets: looks.tilesets,
    layers: [...terrain, fringe],
    properties: [],
  };
  const walls = drawing.layers.find(({ name }) => name === "walls") as TileLayer | undefined;
  rules.clear(terrain);
  if (placed.placements.length) stampDrawings(drawing, rules.placements);
  rules.addTo(drawing, terrain);
  drawing.layers.unshift(...(art.theme?.ldtk ? rules.backdrop() : drawBackdrop(floor, window, looks)));

  const painter = new ThingPainter(level, floor, window, looks);
  const { start, goal } = level;
  if (start?.floor === index) painter.drawMark("start", start.x, start.y, FACINGS.indexOf(start.facing));
  if (goal?.floor === index) painter.drawMark("goal", goal.x, goal.y);
  painter.drawDoors((x, y) => cover.isStampedByCell[(y - frame.y) * frame.width + x - frame.x] === 1);
  painter.drawThings();
  const unruled = { ...floor, doors: floor.doors.filter((door) => !rules.holds(door)) };
  addLayers(drawing.layers, [...liftFalseWalls(drawing, walls, unruled, window), ...painter.layers], fringe);
  return drawing;
}

/** Things go under the fringe, and their own overhead layers on top. The first layer of a name is shared. */
function addLayers(layers: Layer[], added: ThingPainter["layers"], fringe: Layer): void {
  let at = layers.indexOf(fringe);
  for (const layer of added) {
    if (layer.name === "fringe" || layer.name === "ceiling") at = Math.max(at, layers.indexOf(fringe) + 1);
    const twin = layers.find(({ name }) => name.toLowerCase() === layer.name);
    const canShare = twin === fringe && twin.kind === "tiles" && !twin.tiles.some(Boolean);
    if (canShare) twin.tiles = layer.tiles;
    else layers.splice(at++, 0, twin ? { ...layer, name: `${layer.name} 1` } : layer);
  }
}
