import type { Art } from "../../content/art.ts";
import { boxOf, grown } from "../../core/boxes.ts";
import { type Box, FACINGS, orientSize } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { createTileLayer, type Drawing, footprintOf, type Layer, type TileLayer } from "../../drawing/drawing.ts";
import { type Placement, stampDrawings } from "../../drawing/stamp.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import type { Floor, Level } from "../../level/level.ts";
import { TILE } from "../art/art-source.ts";
import { defaultTheme } from "../art/default-theme.ts";
import { overlap } from "../window.ts";
import { surveyOf } from "./cell-survey.ts";
import { cutsOf } from "./cuts.ts";
import { drawBackdrop, drawCells } from "./draw-cells.ts";
import { ThingPainter } from "./draw-things.ts";
import { liftFalseWalls, withFalseWalls } from "./false-walls.ts";
import { Looks } from "./looks.ts";
import { StampCover } from "./stamp-cover.ts";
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
  const frame = grown(window, art.theme ? Math.max(MARGIN, WANG_REACH) : MARGIN);
  const { tileWidth, tileHeight } = tileSizeOf(art);
  const looks = new Looks(defaultTheme(tileWidth, tileHeight), art.theme, level.standIns);
  const seen = withFalseWalls(floor);
  const { placements, cover } = placeStamps(level, seen, art, window, frame);
  const fringe = createTileLayer("fringe", window);
  const drawing: Drawing = {
    orientation: "orthogonal",
    width: window.width,
    height: window.height,
    tileWidth,
    tileHeight,
    infinite: false,
    tilesets: looks.tilesets,
    layers: [...drawCells(seen, window, looks, surveyOf(seen, frame, looks, cover)), fringe],
    properties: [],
  };
  const walls = drawing.layers.find(({ name }) => name === "walls") as TileLayer | undefined;
  if (placements.length) stampDrawings(drawing, placements);
  drawing.layers.unshift(...drawBackdrop(floor, window, looks));

  const painter = new ThingPainter(level, floor, window, looks);
  const { start, goal } = level;
  if (start?.floor === index) painter.drawMark("start", start.x, start.y, FACINGS.indexOf(start.facing));
  if (goal?.floor === index) painter.drawMark("goal", goal.x, goal.y);
  painter.drawDoors((x, y) => cover.isStampedByCell[(y - frame.y) * frame.width + x - frame.x] === 1);
  painter.drawThings();
  addLayers(drawing.layers, [...liftFalseWalls(drawing, walls, floor, window), ...painter.layers], fringe);
  return drawing;
}

function placeStamps(level: Level, floor: Floor, art: Art, window: Box, frame: Box) {
  const cover = new StampCover(frame);
  const lookup = new FloorLookup(floor);
  const placements: Placement[] = [];
  const inWindow = <T extends { x: number; y: number }>(at: T): T => ({
    ...at,
    x: at.x - window.x,
    y: at.y - window.y,
  });
  for (const stamp of floor.stamps) {
    const drawing = art.drawings?.[stamp.asset];
    if (!drawing) {
      const message = "this drawing is part of the level: pass the art from loadArt";
      throw new InputError({ file: level.assets[stamp.asset]?.path, message });
    }
    const covered = { x: stamp.x, y: stamp.y, ...orientSize(footprintOf(drawing), stamp) };
    if (!overlap(covered, frame)) continue;
    // Outdoors, footprints never overlap, and all of one is the structure's.
    cover.add(stamp, drawing, stamp.keepTerrain === true && !floor.outdoors);
    const cuts = stamp.openings && cutsOf(lookup, stamp.openings, covered);
    placements.push({ ...inWindow(stamp), openings: stamp.openings?.map(inWindow), cuts, drawing });
  }
  return { placements, cover };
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
