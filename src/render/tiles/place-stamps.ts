import type { Art } from "../../content/art.ts";
import { type Box, orientSize } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { footprintOf } from "../../drawing/drawing.ts";
import type { Placement } from "../../drawing/stamp.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import type { Floor, Level, Stamp } from "../../level/level.ts";
import { overlap } from "../window.ts";
import { cutsOf } from "./cuts.ts";
import { StampCover } from "./stamp-cover.ts";

export interface PlacedStamps {
  /** Those that reach into the frame, in the order of their numbers in `cover`. */
  stamps: Stamp[];
  /** The same, counted from the window. */
  placements: Placement[];
  cover: StampCover;
}

export function placeStamps(level: Level, floor: Floor, art: Art, window: Box, frame: Box): PlacedStamps {
  const cover = new StampCover(frame);
  const lookup = new FloorLookup(floor);
  const placements: Placement[] = [];
  const stamps: Stamp[] = [];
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
    stamps.push(stamp);
    placements.push({ ...inWindow(stamp), openings: stamp.openings?.map(inWindow), cuts, drawing });
  }
  return { stamps, placements, cover };
}
