// A person's map as part of a world. Its cell 0, 0 is the world's, unless it was exported from a region.

import { boxOf, fillBox, holds, isWithin, shared, spanning } from "../../core/boxes.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { allObjects, type Drawing, footprintOf, valuesOf } from "../../drawing/drawing.ts";
import { checkRegion } from "../../recipe/world.ts";
import { contentsOf, erase } from "./layers.ts";
import { type FillMemory, memoryOf } from "./memory.ts";

/** In place of the `HAS_` flags: an earlier fill has been here. */
export const DONE = 4;
const SQUARE = 4;

/** Its boxes are in the world's cells. Making one with `erase` empties the region. */
export class Canvas {
  readonly map: Drawing;
  /** The part of the world that the map has room for. */
  readonly covered: Box;
  /** The part to fill. */
  readonly box: Box;
  readonly lastSeed: string | undefined;
  /** Absent when the map starts afresh. */
  readonly memory: FillMemory | undefined;
  /** Of its objects, before any were erased. A structure's is its id. */
  readonly names: Set<string>;
  private readonly origin: Point;
  private readonly isErased: boolean;

  constructor(map: Drawing, world: Size, options: { region?: Box; erase?: boolean }) {
    const refuse = (message: string) => new InputError({ file: map.path, message });
    if (map.orientation !== "orthogonal")
      throw refuse(`this map is ${map.orientation}, and only an orthogonal one can be filled`);
    const { undercroft, originX, originY, seed } = valuesOf(map.properties);
    const isExport = undercroft !== undefined && typeof originX === "number" && typeof originY === "number";
    this.map = map;
    this.origin = isExport ? { x: originX, y: originY } : { x: 0, y: 0 };
    this.covered = map.infinite ? boxOf(world) : shared(boxOf(world), { ...boxOf(map), ...this.origin });
    this.box = options.region ?? this.covered;
    checkRegion(this.box, world);
    if (!isWithin(this.box, this.covered))
      throw refuse(`the region does not lie within this ${map.width}x${map.height} map`);

    const known = memoryOf(map) ?? (isExport ? { seed: String(seed), done: [this.covered], avoid: [] } : undefined);
    this.lastSeed = known?.seed;
    this.isErased = options.erase === true;
    this.memory = this.isErased && isWithin(this.covered, this.box) ? undefined : known;
    this.names = new Set(allObjects(map.layers).map(({ name }) => name));
    const erased = this.onMap(this.box);
    if (this.isErased) erase(map, (x, y) => holds(erased, x, y));
  }

  onMap({ x, y, width, height }: Box): Box {
    return { x: x - this.origin.x, y: y - this.origin.y, width, height };
  }

  isDone(): boolean {
    return this.flagsOver(this.box).every((flags) => flags === DONE);
  }

  /** Gives a function that gathers the flags of all the cells of a box, as far as they lie in `frame`. */
  survey(frame: Box): (box: Box) => number {
    const flags = this.flagsOver(frame);
    return (box) => {
      const { x, y, width, height } = shared(box, frame);
      let all = 0;
      for (let row = y - frame.y; row < y - frame.y + height; row++)
        for (let at = row * frame.width + x - frame.x, end = at + width; at < end; at++) all |= flags[at]!;
      return all;
    };
  }

  /** Strips of small squares that between them cover all that is drawn. */
  drawnSquares(): Box[] {
    const frame = this.map.infinite ? shared(this.covered, spanning(footprintOf(this.map), this.box)) : this.covered;
    const flagsUnder = this.survey(frame);
    const strips: Box[] = [];
    for (let y = frame.y; y < frame.y + frame.height; y += SQUARE) {
      for (let x = frame.x; x < frame.x + frame.width; x += SQUARE) {
        const square = { x, y, width: SQUARE, height: SQUARE };
        const last = strips.at(-1);
        if (flagsUnder(square) === 0) continue;
        if (last?.y === y && last.x + last.width === x) last.width += SQUARE;
        else strips.push(square);
      }
    }
    return strips;
  }

  private flagsOver(frame: Box): Uint8Array {
    const flags = contentsOf(this.map, this.onMap(frame));
    for (const box of this.memory?.done ?? []) fillBox(flags, frame, box, DONE);
    if (this.isErased) fillBox(flags, frame, this.box, 0);
    return flags;
  }
}
