import { boxOf, fillBox, holds } from "../../core/boxes.ts";
import { type Box, orientSize } from "../../core/geometry.ts";
import { type Drawing, eachTileIn, footprintOf, type Layer } from "../../drawing/drawing.ts";
import { roleOf } from "../../drawing/layer-roles.ts";
import { orientedSteps } from "../../drawing/orient-sketch.ts";
import type { Stamp } from "../../level/level.ts";

/** Which cells of a frame belong to stamped drawings, and which are the theme's. */
export class StampCover {
  /** For each cell, the number of the stamp that it is part of, from 1; or 0. An opening is part of its stamp. */
  readonly numberByCell: Uint32Array;
  /** 1 where a drawing shows, and the theme does not. */
  readonly isStampedByCell: Uint8Array;
  private readonly frame: Box;
  private readonly paintedByDrawing = new Map<Drawing, Uint8Array>();
  private stamps = 0;

  constructor(frame: Box) {
    this.frame = frame;
    this.numberByCell = new Uint32Array(frame.width * frame.height);
    this.isStampedByCell = new Uint8Array(frame.width * frame.height);
  }

  /** A `ragged` stamp leaves the cells that it does not paint to its neighbours: another room may stand in its notch. */
  add(stamp: Stamp, drawing: Drawing, ragged: boolean): void {
    const { frame, numberByCell, isStampedByCell } = this;
    const footprint = footprintOf(drawing);
    const painted = ragged ? this.paintedCellsOf(drawing) : undefined;
    const { width } = orientSize(footprint, stamp);
    const { first, across, down } = orientedSteps(footprint, stamp);
    const bounds = boxOf(frame);
    this.stamps++;
    for (let row = 0, from = 0; row < footprint.height; row++) {
      for (let column = 0, to = first + row * down; column < footprint.width; column++, from++, to += across) {
        const x = stamp.x + (to % width) - frame.x;
        const y = stamp.y + Math.floor(to / width) - frame.y;
        if (painted?.[from] === 0 || !holds(bounds, x, y)) continue;
        numberByCell[y * frame.width + x] = this.stamps;
        isStampedByCell[y * frame.width + x] = 1;
      }
    }
    for (const opening of stamp.openings ?? []) fillBox(isStampedByCell, frame, opening, 0);
  }

  private paintedCellsOf(drawing: Drawing): Uint8Array {
    const known = this.paintedByDrawing.get(drawing);
    if (known) return known;
    const footprint = footprintOf(drawing);
    const painted = new Uint8Array(footprint.width * footprint.height);
    const mark = (layer: Layer) => {
      if (!layer.visible || roleOf(layer.name) === "fringe") return;
      if (layer.kind === "group") layer.layers.forEach(mark);
      if (layer.kind === "tiles") eachTileIn(layer, footprint, (_, x, y) => (painted[y * footprint.width + x] = 1));
    };
    drawing.layers.forEach(mark);
    this.paintedByDrawing.set(drawing, painted);
    return painted;
  }
}
