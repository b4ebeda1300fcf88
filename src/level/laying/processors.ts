// Runs a processor list over one piece. As in the game, processors see its blocks before they are turned.
import { hashPlace, scramble } from "../../core/hash.ts";
import { Rng } from "../../core/random.ts";
import { type Blocks, blockName, type Compound, isCompound, positionOf, type Xyz } from "../blocks.ts";
import { blockEntityOf, isAmong, NOT_A_FULL_BLOCK } from "./block-tags.ts";
import { Palette } from "./palette.ts";
import {
  type BlockTest,
  type PositionTest,
  type Processor,
  type Rule,
  SWAP_BY_CHANCE,
  SWAP_IN_PATCHES,
} from "./processor.ts";
import { parseState } from "./states.ts";
import { patchAt, swapsOf } from "./swaps.ts";
import { ageingOf, inBlackstone } from "./weathering.ts";

/** Where a piece is being placed. */
export interface Site {
  /** The dungeon so far. */
  world: Blocks;
  /** The state of every cell of the world that no piece has set. */
  surround: string;
  /** For each of the piece's cells, the world's. */
  worldCells: Int32Array;
  /** The middle of the start piece's base, from which positions are measured. */
  pivot: Xyz;
  salt: number;
  /** Reads the data that a rule gives a block. The walk needs none. */
  compoundOf?(written: string): Compound;
}

/** Gives the state that the current cell becomes, where 0 leaves the world as it was. */
type Change = () => number;

function remembered<T>(of: (index: number) => T): (index: number) => T {
  const known: T[] = [];
  return (index) => (known[index] ??= of(index));
}

/** `source` has its jigsaws in their final states. */
export function runProcessors(source: Blocks, list: Processor[], site: Site): Blocks {
  const run = new Processing(source, site);
  // The game runs a capped processor when all the others are done.
  for (const processor of list) if (!processor.delegate) run.everywhere(processor);
  for (const { delegate, limit } of list) if (delegate && limit) run.capped(delegate, limit);
  return run.blocks;
}

class Processing {
  readonly blocks: Blocks;
  private readonly source: Blocks;
  private readonly site: Site;
  private readonly states = new Palette();
  private cell = 0;
  private draws = 0;
  /** Whether the current cell was given data. */
  private isWritten = false;
  private swaps = 0;

  constructor(source: Blocks, site: Site) {
    const indexByState = source.palette.map((state) => this.states.indexOf(state));
    const blockEntities = new Map(source.blockEntities);
    const cells = new Uint16Array(source.cells.length);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = indexByState[source.cells[cell]!]!;
    this.source = source;
    this.site = site;
    this.blocks = { ...source, palette: this.states.names, cells, blockEntities };
  }

  everywhere(processor: Processor): void {
    const changeOf = this.changesOf(processor);
    const { cells } = this.blocks;
    for (let cell = 0; cell < cells.length; cell++) {
      const change = changeOf(cells[cell]!);
      if (change) cells[cell] = this.at(cell, change);
    }
  }

  capped(delegate: Processor, limit: NonNullable<Processor["limit"]>): void {
    const changeOf = this.changesOf(delegate);
    const { cells } = this.blocks;
    const rng = new Rng(this.site.salt, this.site.worldCells[0]!);
    const candidates: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) if (changeOf(cells[cell]!)) candidates.push(cell);
    let left = rng.between(limit.min_inclusive, limit.max_inclusive);
    for (const cell of rng.shuffle(candidates)) {
      if (left <= 0) return;
      const state = this.at(cell, changeOf(cells[cell]!) as Change);
      // A capped processor replaces blocks, and never removes one.
      if (state === 0 || (state === cells[cell] && !this.isWritten)) continue;
      cells[cell] = state;
      left--;
    }
  }

  /** Each processor starts the stream of a position afresh, as in the game. */
  private at(cell: number, change: Change): number {
    this.cell = cell;
    this.draws = 0;
    this.isWritten = false;
    return change();
  }

  private readonly draw = (): number => {
    const { salt, worldCells } = this.site;
    return (hashPlace(salt, worldCells[this.cell]!, ++this.draws) >>> 0) / 0x100000000;
  };

  /** Asks something of the block that the current cell would replace. */
  private ofWorld(holds: (state: string) => boolean): () => boolean {
    const { world, surround, worldCells } = this.site;
    const holdsFor = remembered((index) => holds(index ? world.palette[index]! : surround));
    return () => holdsFor(world.cells[worldCells[this.cell]!]!);
  }

  /** For each state, what the processor does to it, or false. Most states need no look at their cells. */
  private changesOf(processor: Processor): (index: number) => Change | false {
    const { states, draw } = this;
    const { rottable_blocks: rottable, integrity = 1, mossiness = 0, blocks = [], value = [] } = processor;
    const each = (changeOf: (state: string, index: number) => Change | false) =>
      remembered((index) => index > 0 && changeOf(states.names[index]!, index));
    switch (processor.processor_type) {
      case "minecraft:rule": {
        const rules = (processor.rules ?? []).map((rule) => ({
          rule,
          holds: this.testOf(rule),
          put: this.outputOf(rule),
        }));
        return each((state, index) => {
          const own = rules.filter(({ rule }) => matches(rule.input_predicate, state));
          if (own.length === 0) return false;
          return () => {
            for (const { holds, put } of own) if (holds()) return put();
            return index;
          };
        });
      }
      case "minecraft:block_rot": {
        // What may rot is judged by the block as it was saved, whatever it has become since.
        const { palette, cells } = this.source;
        const mayRot = remembered((saved) => !rottable || isAmong(blockName(palette[saved]!), rottable));
        return each((_, index) => () => (mayRot(cells[this.cell]!) && draw() >= integrity ? 0 : index));
      }
      case SWAP_BY_CHANCE:
      case SWAP_IN_PATCHES: {
        const { salt, world, worldCells } = this.site;
        const { probability = 0, threshold } = processor;
        // Unlike the game's processors, each swap by chance has a stream of its own.
        const stream = 16 * ++this.swaps;
        const holds = () => {
          this.draws = stream;
          if (threshold === undefined) return draw() < probability;
          return patchAt(salt, positionOf(world.size, worldCells[this.cell]!), processor) < threshold;
        };
        return each((state, index) => {
          const others = swapsOf(state, processor).map((other) => states.indexOf(other));
          return others.length > 0 && (() => (holds() ? others[Math.floor(draw() * others.length)]! : index));
        });
      }
      case "minecraft:block_ignore":
        return each((state) => blocks.some((other) => blockName(other) === blockName(state)) && (() => 0));
      case "minecraft:block_age":
        return each((state) => {
          const aged = ageingOf(state, mossiness);
          return aged ? () => states.indexOf(aged(draw)) : false;
        });
      case "minecraft:blackstone_replace":
        return each((state, index) => {
          const black = states.indexOf(inBlackstone(state, this.source.dataVersion));
          return black !== index && (() => black);
        });
      case "minecraft:protected_blocks": {
        const isProtected = this.ofWorld((state) => isAmong(blockName(state), value));
        return each((_, index) => () => (isProtected() ? 0 : index));
      }
      case "minecraft:lava_submerged_block": {
        const inLava = this.ofWorld((state) => blockName(state) === LAVA);
        return each(
          (state, index) =>
            NOT_A_FULL_BLOCK.test(blockName(state)) && (() => (inLava() ? states.indexOf(LAVA) : index)),
        );
      }
      default:
        return () => false;
    }
  }

  /** Whether a rule holds at the current cell, whose own state is known to match. */
  private testOf({ input_predicate: input, location_predicate: location, position_predicate: position }: Rule) {
    const lucky = (test?: BlockTest) => test?.probability === undefined || this.draw() < test.probability;
    const inWorld = location && this.ofWorld((state) => matches(location, state));
    const { world, worldCells, pivot } = this.site;
    return () =>
      lucky(input) &&
      (!inWorld || (inWorld() && lucky(location))) &&
      (!position || this.draw() < chanceAt(position, positionOf(world.size, worldCells[this.cell]!), pivot));
  }

  private outputOf({ output_state: state, output_nbt: replaced, block_entity_modifier: modifier }: Rule): Change {
    const index = this.states.indexOf(state);
    const name = blockName(state);
    const written = replaced ?? modifier?.data;
    const added = written === undefined ? undefined : (this.site.compoundOf?.(written) ?? {});
    const loot = modifier?.loot_table;
    const clears = replaced !== undefined || modifier?.type === "minecraft:clear";
    // A mod's block entity is usually named after its block.
    const id = blockEntityOf(name) ?? (name.startsWith("minecraft:") || !(added || loot) ? undefined : name);
    return () => {
      const { blockEntities, cells, palette } = this.blocks;
      const old = blockEntities.get(this.cell);
      this.isWritten = Boolean(added || loot);
      if (!old && !added && !loot) return index;
      const holder = old && blockName(palette[cells[this.cell]!]!) === name ? old.id : id;
      const data = merged(clears ? {} : (old ?? {}), added ?? {});
      if (loot)
        Object.assign(data, { LootTable: loot, LootTableSeed: BigInt(scramble(this.draw() * 0x100000000) || 1) });
      if (holder && Object.keys(data).length > 0) blockEntities.set(this.cell, { ...data, id: holder });
      else blockEntities.delete(this.cell);
      return index;
    };
  }
}

export const LAVA = "minecraft:lava";

function merged(base: Compound, added: Compound): Compound {
  const entries = Object.entries(added).map(([key, value]) => {
    const old = base[key];
    return [key, isCompound(old) && isCompound(value) ? merged(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

/** Leaves chance aside. A property that either state omits is taken to agree. */
export function matches(test: BlockTest | undefined, state: string): boolean {
  if (!test || test.predicate_type === "minecraft:always_true") return true;
  if (!test.predicate_type.startsWith("minecraft:")) return false;
  if (!test.block_state) return isAmong(blockName(state), test.blocks ?? [test.block ?? ""]);
  if (blockName(test.block_state) !== blockName(state)) return false;
  const { properties } = parseState(state);
  return Object.entries(parseState(test.block_state).properties).every(
    ([key, value]) => (properties[key] ?? value) === value,
  );
}

function chanceAt(test: PositionTest, at: Xyz, pivot: Xyz): number {
  if (test.predicate_type === "minecraft:always_true") return 1;
  const [x, y, z] = at.map((value, axis) => Math.abs(value - pivot[axis]!)) as Xyz;
  const distance = test.predicate_type === "minecraft:linear_pos" ? x + y + z : { x, y, z }[test.axis ?? "y"];
  const along = (distance - test.min_dist) / (test.max_dist - test.min_dist || 1);
  return test.min_chance + (test.max_chance - test.min_chance) * Math.min(1, Math.max(0, along));
}
