import type { Art } from "../../content/art.ts";
import { type Orientation, orientBox } from "../../core/geometry.ts";
import { hashPlace, hashText } from "../../core/hash.ts";
import { InputError } from "../../core/input-error.ts";
import {
  AIR,
  type BlockOptions,
  type Blocks,
  blockName,
  cellAt,
  positionOf,
  swapped,
  UNSET,
  type Xyz,
} from "../../level/blocks.ts";
import type { Level, Piece } from "../../level/level.ts";
import { type Move, moveEntity } from "./entities.ts";
import { faultInSize, Palette } from "./nbt.ts";
import { parsed } from "./pack-json.ts";
import { addPlaced } from "./placed.ts";
import { type Processor, processorSchema } from "./processor-schema.ts";
import { runProcessors, type Site } from "./processors.ts";
import { finalStateOf, JIGSAW } from "./read.ts";
import { orientState, parseState, stateText } from "./states.ts";

/** The game leaves these out when it places a piece. */
const LEFT_OUT = [UNSET, "minecraft:structure_block"];
const STATE = /^\s*[\w.:/-]+(\[[\w\s=,]*\])?\s*$/;

/** The blocks of a whole dungeon, with its least corner at 0, 0, 0. */
export function composeBlocks(level: Level, art: Art, { surround }: BlockOptions = {}): Blocks {
  const pieces = level.pieces.flatMap((piece) => [
    piece,
    ...(piece.layers ?? []).map((layer) => ({ ...piece, legacy: false, openings: [], ...layer })),
  ]);
  const sources = pieces.map(({ asset }) => art.blocks?.[asset ?? -1]);
  if (pieces.length === 0 || sources.includes(undefined))
    throw new InputError({ message: "only a dungeon assembled from Minecraft rooms can be written as blocks" });
  if (surround !== undefined && !STATE.test(surround))
    throw new InputError({ message: `"${surround}" is not a block, such as minecraft:stone` });
  const reach = (axis: number) => pieces.reduce((most, { min, size }) => Math.max(most, min[axis]! + size[axis]!), 1);
  const size = swapped([reach(0), reach(1), reach(2)]);
  const fault = faultInSize(size);
  if (fault) throw new InputError({ message: `this dungeon cannot be written: ${fault}` });

  const { min, size: start } = pieces[0]!;
  const whole = new Composition(size, {
    surround: stateText(parseState(surround ?? AIR)),
    pivot: [min[0] + (start[0] >> 1), min[2], min[1] + (start[1] >> 1)],
    salt: hashText(level.source?.seed ?? ""),
  });
  const processorsOf = processorReader(level);
  for (const [index, piece] of pieces.entries()) whole.place(sources[index]!, piece, processorsOf(piece));
  // After every piece, so that a decoration cannot stop a doorway again.
  for (const { min, size: span } of pieces.flatMap(({ openings }) => openings ?? []))
    whole.clear(swapped(min), swapped(span));
  const { blocks, states } = whole;
  addPlaced(blocks, states, pieces);
  if (surround !== undefined) {
    const filler = states.indexOf(stateText(parseState(surround)));
    for (let cell = 0; cell < blocks.cells.length; cell++) blocks.cells[cell] ||= filler;
  }
  const spawn = pieces[0]!.spawn;
  return { ...blocks, origin: spawn && swapped(spawn.at) };
}

/** A level file may have been edited, so each list is checked before its first use. */
function processorReader({ assets = [] }: Level): (piece: Piece) => Processor[] {
  const checked = new Map<unknown, Processor[]>([[undefined, []]]);
  return ({ asset }) => {
    const own = assets[asset!]?.processors;
    const list = typeof own === "number" ? (assets[own]?.processors ?? null) : own;
    if (!checked.has(list))
      checked.set(list, parsed(processorSchema.array(), list, `the processors of ${assets[asset!]!.path}`));
    return checked.get(list)!;
  };
}

type Surroundings = Omit<Site, "world" | "worldCells">;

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

class Composition {
  readonly states = new Palette();
  readonly blocks: Blocks;
  private readonly biomes = new Palette("");

  private readonly surroundings: Surroundings;

  constructor(size: Xyz, surroundings: Surroundings) {
    this.surroundings = surroundings;
    const cells = new Uint16Array(size[0] * size[1] * size[2]);
    this.blocks = {
      size,
      dataVersion: Infinity,
      palette: this.states.names,
      cells,
      blockEntities: new Map(),
      entities: [],
    };
  }

  place(source: Blocks, piece: Piece, processors: Processor[]): void {
    const { blocks } = this;
    const expected = piece.turn & 1 ? source.size.toReversed() : source.size;
    if (swapped(piece.size).join() !== expected.join() || piece.min.some((value) => value < 0))
      throw new InputError({ message: `${piece.id} does not fit the file of ${piece.template} as it is now` });
    const move = moveOf(source.size, piece, swapped(piece.min));
    // The game upgrades old data on loading, so a newer number than any piece's would spoil that piece.
    blocks.dataVersion = Math.min(blocks.dataVersion, source.dataVersion);

    const palettes = [source.palette, ...(source.otherPalettes ?? [])];
    const picked = palettes[(hashPlace(piece.min[2], piece.min[0], piece.min[1]) >>> 0) % palettes.length]!;
    const { palette, cells, blockEntities } = this.processed({ ...source, palette: picked }, move, processors);
    const indexOf = (state: string) =>
      LEFT_OUT.includes(blockName(state)) || (piece.legacy && state === AIR)
        ? 0
        : this.states.indexOf(orientState(state, piece));
    const isJigsaw = palette.map((state) => blockName(state) === JIGSAW);
    const indexByState = palette.map((state, index) => (isJigsaw[index] ? 0 : indexOf(state)));
    this.forEachCell(source, move, (from, to) => {
      const state = cells[from]!;
      const data = blockEntities.get(from);
      const index = isJigsaw[state] ? indexOf(finalStateOf(data)) : indexByState[state]!;
      if (index === 0) return;
      const covers = blocks.cells[to] !== 0;
      blocks.cells[to] = index;
      if (data && !isJigsaw[state]) blocks.blockEntities.set(to, data);
      else if (covers) blocks.blockEntities.delete(to);
    });
    for (const entity of source.entities) blocks.entities.push(moveEntity(entity, move));

    if (!source.biomes) return;
    blocks.biomes ??= { palette: this.biomes.names, cells: new Uint16Array(blocks.cells.length) };
    const indexByBiome = source.biomes.palette.map((biome) => this.biomes.indexOf(biome));
    this.forEachCell(source, move, (from, to) => {
      blocks.biomes!.cells[to] = indexByBiome[source.biomes!.cells[from]!]!;
    });
  }

  clear(corner: Xyz, span: Xyz): void {
    const { size, cells, blockEntities } = this.blocks;
    if (corner.some((least, axis) => least < 0 || least + span[axis]! > size[axis]!))
      throw new InputError({ message: `the opening at ${swapped(corner).join(",")} lies outside the dungeon` });
    for (let i = 0; i < span[0] * span[1] * span[2]; i++) {
      const cell = cellAt(size, corner) + cellAt(size, positionOf(span, i));
      cells[cell] = this.states.indexOf(AIR);
      blockEntities.delete(cell);
    }
  }

  private processed(source: Blocks, move: Move, processors: Processor[]): Blocks {
    if (processors.length === 0) return source;
    const worldCells = new Int32Array(source.cells.length);
    this.forEachCell(source, move, (from, to) => {
      worldCells[from] = to;
    });
    return runProcessors(source, processors, { ...this.surroundings, world: this.blocks, worldCells });
  }

  private forEachCell({ size }: Blocks, move: Move, visit: (from: number, to: number) => void): void {
    const cellOf = (at: Xyz) => cellAt(this.blocks.size, move.block(at));
    const first = cellOf([0, 0, 0]);
    const [stepX, stepY, stepZ] = [cellOf([1, 0, 0]) - first, cellOf([0, 1, 0]) - first, cellOf([0, 0, 1]) - first];
    for (let y = 0, from = 0; y < size[1]; y++)
      for (let z = 0; z < size[2]; z++)
        for (let x = 0; x < size[0]; x++) visit(from++, first + x * stepX + y * stepY + z * stepZ);
  }
}
