import type { Art } from "../../content/art.ts";
import { InputError } from "../../core/input-error.ts";
import { type BlockOptions, type Blocks, swapped } from "../../level/blocks.ts";
import { withFinalStates } from "../../level/laying/final-states.ts";
import { Laying, layersOf, sizeAround } from "../../level/laying/laying.ts";
import { Palette } from "../../level/laying/palette.ts";
import type { Processor } from "../../level/laying/processor.ts";
import { parseState, stateText } from "../../level/laying/states.ts";
import type { Level, Piece } from "../../level/level.ts";
import { moveEntity } from "./entities.ts";
import { faultInSize } from "./nbt.ts";
import { parsed } from "./pack-json.ts";
import { addPlaced } from "./placed.ts";
import { compoundOf, processorSchema } from "./processor-schema.ts";

const STATE = /^\s*[\w.:/-]+(\[[\w\s=,]*\])?\s*$/;

/** The blocks of a whole dungeon, with its least corner at 0, 0, 0. */
export function composeBlocks(level: Level, art: Art, { surround }: BlockOptions = {}): Blocks {
  const pieces = layersOf(level.pieces);
  const sources = pieces.map(({ asset }) => art.blocks?.[asset ?? -1]);
  if (pieces.length === 0 || sources.includes(undefined))
    throw new InputError({ message: "only a dungeon assembled from Minecraft rooms can be written as blocks" });
  if (surround !== undefined && !STATE.test(surround))
    throw new InputError({ message: `"${surround}" is not a block, such as minecraft:stone` });
  const fault = faultInSize(sizeAround(level.pieces));
  if (fault) throw new InputError({ message: `this dungeon cannot be written: ${fault}` });

  const filling = surround && stateText(parseState(surround));
  const whole = new Laying(level.pieces, level.source?.seed ?? "", { surround: filling, compoundOf });
  const { blocks, states } = whole;
  const biomes = new Palette("");
  const processorsOf = processorReader(level);
  const finalBySource = new Map([...new Set(sources)].map((source) => [source, withFinalStates(source!)]));
  for (const [index, piece] of pieces.entries()) {
    const source = finalBySource.get(sources[index])!;
    const { move, worldCells } = whole.place(source, piece, processorsOf(piece));
    for (const entity of source.entities) blocks.entities.push(moveEntity(entity, move));
    addBiomes(whole, biomes, source, worldCells);
  }
  whole.clearOpenings(level.pieces);
  addPlaced(blocks, states, level.pieces);
  if (filling) {
    const filler = states.indexOf(filling);
    for (let cell = 0; cell < blocks.cells.length; cell++) blocks.cells[cell] ||= filler;
  }
  const spawn = level.pieces[0]!.spawn;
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

/** The biomes of a piece, if it has any. */
function addBiomes({ blocks }: Laying, biomes: Palette, source: Blocks, worldCells: Int32Array): void {
  if (!source.biomes) return;
  const { palette, cells } = source.biomes;
  blocks.biomes ??= { palette: biomes.names, cells: new Uint16Array(blocks.cells.length) };
  const indexByBiome = palette.map((biome) => biomes.indexOf(biome));
  for (let cell = 0; cell < cells.length; cell++) blocks.biomes.cells[worldCells[cell]!] = indexByBiome[cells[cell]!]!;
}
