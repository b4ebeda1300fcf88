// Lays pieces one over another, each through its processors. What is walked and what is written both come from here.
import { type Orientation, orientBox } from "../../core/geometry.ts";
import { hashPlace, hashText } from "../../core/hash.ts";
import { InputError } from "../../core/input-error.ts";
import { AIR, type Blocks, blockName, cellAt, positionOf, swapped, UNSET, type Xyz } from "../blocks.ts";
import type { Piece } from "../level.ts";
import { Palette } from "./palette.ts";
import type { Processor } from "./processor.ts";
import { runProcessors, type Site } from "./processors.ts";
import { orientState } from "./states.ts";

/** Takes positions from one frame to another. */
export interface Move extends Orientation {
  point(at: Xyz): Xyz;
  block(at: Xyz): Xyz;
}

function moveOf([width, , length]: Xyz, orientation: Orientation, corner: Xyz): Move {
  const move =
    (side: number) =>
    (at: Xyz): Xyz => {
      const { x, y } = orientBox(
        { x: at[0], y: at[2], width: side, height: side },
        { width, height: length },
        orientation,
      );
      return [corner[0] + x, corner[1] + at[1], corner[2] + y];
    };
  return { turn: orientation.turn, mirror: orientation.mirror, point: move(0), block: move(1) };
}

/** In the order of laying: each piece, followed by the later members of its list element, and the delayed ones last. */
export const layersOf = (pieces: Piece[]): Piece[] =>
  [...pieces.filter(({ delayed }) => !delayed), ...pieces.filter(({ delayed }) => delayed)].flatMap((piece) => [
    ...(piece.replaced ? [] : [piece]),
    ...(piece.layers ?? []).map((layer) => ({ ...piece, legacy: false, ...layer })),
  ]);

/** From 0, 0, 0, in the game's axes. */
export function sizeAround(pieces: Piece[]): Xyz {
  const boxes = [...pieces, ...layersOf(pieces)];
  const reach = (axis: number) => boxes.reduce((most, { min, size }) => Math.max(most, min[axis]! + size[axis]!), 1);
  return swapped([reach(0), reach(1), reach(2)]);
}

export class Laying {
  readonly states = new Palette();
  readonly blocks: Blocks;
  private readonly site: Omit<Site, "worldCells">;
  /** For each way of turning, since pieces share most of their states. */
  private readonly turned: Map<string, number>[] = [];

  constructor(pieces: Piece[], seed: string, { surround = AIR, compoundOf }: Partial<Site> = {}) {
    const size = sizeAround(pieces);
    const cells = new Uint16Array(size[0] * size[1] * size[2]);
    const palette = this.states.names;
    this.blocks = { size, dataVersion: Infinity, palette, cells, blockEntities: new Map(), entities: [] };
    const { min, size: start } = pieces[0]!;
    const pivot: Xyz = [min[0] + (start[0] >> 1), min[2], min[1] + (start[1] >> 1)];
    this.site = { world: this.blocks, surround, compoundOf, pivot, salt: hashText(seed) };
  }

  /** `source` has its jigsaws in their final states. Gives the cell of the whole for each of its cells. */
  place(source: Blocks, piece: Piece, processors: Processor[]): { move: Move; worldCells: Int32Array } {
    const { blocks } = this;
    const expected = piece.turn & 1 ? source.size.toReversed() : source.size;
    if (swapped(piece.size).join() !== expected.join() || piece.min.some((value) => value < 0))
      throw new InputError({ message: `${piece.id} does not fit the file of ${piece.template} as it is now` });
    const move = moveOf(source.size, piece, swapped(piece.min));
    const worldCells = this.cellsUnder(source.size, move);
    // The game upgrades old data on loading, so a newer number than any piece's would spoil that piece.
    blocks.dataVersion = Math.min(blocks.dataVersion, source.dataVersion);

    const palettes = [source.palette, ...(source.otherPalettes ?? [])];
    const picked = palettes[(hashPlace(piece.min[2], piece.min[0], piece.min[1]) >>> 0) % palettes.length]!;
    const saved = { ...source, palette: picked };
    const { palette, cells, blockEntities } = processors.length
      ? runProcessors(saved, processors, { ...this.site, worldCells })
      : saved;
    const indexByState = palette.map((state) => this.indexOf(state, piece));
    for (let cell = 0; cell < cells.length; cell++) {
      const index = indexByState[cells[cell]!]!;
      if (index === 0) continue;
      const to = worldCells[cell]!;
      if (blocks.cells[to] !== 0) blocks.blockEntities.delete(to);
      blocks.cells[to] = index;
    }
    for (const [cell, data] of [...blockEntities].sort(([a], [b]) => a - b))
      if (indexByState[cells[cell]!]) blocks.blockEntities.set(worldCells[cell]!, data);
    return { move, worldCells };
  }

  /** To be done after every piece, so that a decoration cannot stop a doorway again. */
  clearOpenings(pieces: Piece[]): void {
    const { size, cells, blockEntities } = this.blocks;
    for (const opening of pieces.flatMap(({ openings }) => openings ?? [])) {
      const [corner, span] = [swapped(opening.min), swapped(opening.size)];
      if (corner.some((least, axis) => least < 0 || least + span[axis]! > size[axis]!))
        throw new InputError({ message: `the opening at ${opening.min.join(",")} lies outside the dungeon` });
      for (let i = 0; i < span[0] * span[1] * span[2]; i++) {
        const cell = cellAt(size, corner) + cellAt(size, positionOf(span, i));
        cells[cell] = this.states.indexOf(AIR);
        blockEntities.delete(cell);
      }
    }
  }

  private indexOf(state: string, piece: Piece): number {
    if (piece.legacy && state === AIR) return 0;
    const way = piece.turn + (piece.mirror ? 4 : 0);
    this.turned[way] ??= new Map();
    const known = this.turned[way];
    if (!known.has(state))
      known.set(state, blockName(state) === UNSET ? 0 : this.states.indexOf(orientState(state, piece)));
    return known.get(state)!;
  }

  private cellsUnder([width, height, length]: Xyz, move: Move): Int32Array {
    const cellOf = (at: Xyz) => cellAt(this.blocks.size, move.block(at));
    const first = cellOf([0, 0, 0]);
    const [stepX, stepY, stepZ] = [cellOf([1, 0, 0]) - first, cellOf([0, 1, 0]) - first, cellOf([0, 0, 1]) - first];
    const cells = new Int32Array(width * height * length);
    for (let y = 0, from = 0; y < height; y++)
      for (let z = 0; z < length; z++)
        for (let x = 0; x < width; x++) cells[from++] = first + x * stepX + y * stepY + z * stepZ;
    return cells;
  }
}
