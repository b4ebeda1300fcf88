import { FACINGS } from "../../../core/geometry.ts";
import type { Trace } from "../../../core/trace.ts";
import { AIR } from "../../../level/blocks.ts";
import type { Level, Piece, PlacedBlock } from "../../../level/level.ts";
import { LOCK_COLOURS } from "../../../level/lock-colours.ts";
import { HARM, OPEN, SOLID } from "../../../level/walk/footing.ts";
import { type Ground, holds, NOWHERE, posed } from "../../../level/walk/ground.ts";
import { Tour } from "../../../level/walk/tour.ts";
import { placeUnder, spaceOf } from "../../../level/walk/verdict.ts";
import type { BlockDoor, BlockSite, Spots } from "../../../pipeline/block-site.ts";
import type { Job } from "../../../pipeline/pass.ts";
import { type Triple, UP } from "../blueprint.ts";
import type { WalkPlan } from "../plan.ts";
import type { Assembly } from "../search/assembly.ts";
import { groundOf } from "./finished.ts";

/** An opening of more blocks than this is a hall, and no doorway. */
const WIDEST_DOORWAY = 64;
const FILLER = "minecraft:stone_bricks";
const TAKEN = SOLID | HARM;

/** The blocks of an assembly, which are laid out only if something asks for them. */
export class Site implements BlockSite {
  private readonly assembly: Assembly;
  private readonly pieces: Piece[];
  private readonly walk: WalkPlan;
  private readonly seed: string;
  private readonly trace: Trace | undefined;
  private readonly used = new Set<number>();
  /** The spots that were empty until they were set aside. */
  private readonly reserved = new Set<number>();
  private laid: Ground | undefined;

  constructor(assembly: Assembly, { pieces }: Level, walk: WalkPlan, { seed, trace }: Job) {
    this.assembly = assembly;
    this.pieces = pieces;
    this.walk = walk;
    this.seed = seed;
    this.trace = trace;
  }

  get ground(): Ground {
    if (this.laid) return this.laid;
    const ground = groundOf(this.assembly, this.pieces, this.walk, this.seed);
    for (const { openings = [] } of this.pieces) for (const opening of openings) ground.fill(opening, OPEN);
    for (const piece of this.pieces)
      for (const at of [...this.spotsOf(piece, "chest"), ...this.spotsOf(piece, "spawner")]) {
        const cell = ground.cellAt(at);
        if (ground.kinds[cell] !== OPEN) continue;
        ground.kinds[cell] = TAKEN;
        this.reserved.add(cell);
      }
    this.laid = ground;
    return ground;
  }

  /** It holds no place if the spawn point is missing or unsafe. */
  tour(): Tour {
    const spawn = this.pieces[0]!.landing ?? this.pieces[0]!.spawn;
    const start = spawn ? placeUnder(this.ground, spaceOf(this.pieces), spawn.at) : NOWHERE;
    return new Tour(this.ground, start === NOWHERE ? [] : [start]);
  }

  freeSpots(piece: Piece, kind: keyof Spots, tour: Tour): Triple[] {
    const { ground } = this;
    return this.spotsOf(piece, kind).filter((at) => {
      const cell = ground.cellAt(at);
      // A chest does not open under a solid block.
      const opens = kind !== "chest" || ground.kinds[cell + ground.offsets[UP]!] !== SOLID;
      return opens && this.reserved.has(cell) && !this.used.has(cell) && tour.placeBeside(at) !== undefined;
    });
  }

  clearFloor(piece: Piece, tour: Tour): Triple[] {
    const { ground } = this;
    const row = ground.offsets[2]!;
    const around = [-row - 1, -row, -row + 1, -1, 0, 1, row - 1, row, row + 1];
    const isClear = (cell: number) => ground.isFirm(cell) && !this.used.has(cell) && cell !== tour.places[0];
    return tour
      .placesIn(piece)
      .filter((place) => tour.returnsFrom(place) && around.every((step) => isClear(place + step)))
      .map((place) => ground.positionOf(place));
  }

  put(piece: Piece, kind: keyof Spots, at: Triple, tour: Tour, holding: Partial<PlacedBlock>): void {
    const { ground } = this;
    const cell = ground.cellAt(at);
    const [x, y] = ground.positionOf(tour.placeBeside(at)!);
    const facing = FACINGS[y < at[1] ? 0 : x > at[0] ? 1 : y > at[1] ? 2 : 3];
    ground.kinds[cell] = TAKEN;
    this.used.add(cell);
    const state = kind === "chest" ? `minecraft:chest[facing=${facing}]` : "minecraft:spawner";
    this.add(piece, { at, state, ...holding }, holding.key ?? holding.mob ?? kind);
  }

  fitDoor(piece: Piece): BlockDoor | "doorway" {
    const { ground, assembly } = this;
    const { kinds, offsets } = ground;
    const { from, variant, template } = assembly.pieces[this.pieces.indexOf(piece)]!;
    const port = variant.ports[from!.mate!.connector - assembly.model.templates[template]!.firstConnector]!;
    if (port.side >= UP) return "doorway";
    const [out, along, up] = [offsets[port.side]!, offsets[(port.side + 1) & 3]!, offsets[UP]!];
    const middle = [port.x, port.y, port.z].map(
      (half, axis) => piece.min[axis]! + Math.min(half >> 1, piece.size[axis]! - 1),
    ) as Triple;
    // A jigsaw may lie in the floor, in the opening or over it.
    const isWay = (cell: number) =>
      holds(piece, ground.positionOf(cell)) && ground.isFirm(cell) && !this.used.has(cell);
    const door = [0, 1, -1, 2, -2]
      .flatMap((aside) => [0, 1, -1, -2, 2, -3, -4].map((rise) => ground.cellAt(middle) + aside * along + rise * up))
      .find((cell) => isWay(cell) && ground.isFirm(cell + out) && !this.used.has(cell + out));
    if (door === undefined) return "doorway";
    const opening = new Set([door]);
    for (const cell of opening) {
      if (opening.size > WIDEST_DOORWAY || this.used.has(cell)) return "doorway";
      for (const next of [cell + along, cell - along, cell + up, cell - up])
        if ((kinds[next]! & SOLID) !== SOLID && holds(piece, ground.positionOf(next))) opening.add(next);
    }

    const front = door + out;
    const before = [...opening].map((cell) => [cell, kinds[cell]!] as const);
    for (const cell of opening) kinds[cell] = SOLID;
    for (const cell of [door, front]) this.used.add(cell);
    const set = (cell: number, state: string, rest?: Partial<PlacedBlock>, label?: string) =>
      this.add(piece, { at: ground.positionOf(cell), state, ...rest }, label);
    const half = (which: string) => `minecraft:iron_door[facing=${FACINGS[port.side ^ 2]},half=${which}]`;
    return {
      piece,
      front,
      setOpen(open) {
        for (const cell of [door, door + up]) kinds[cell] = open ? OPEN : SOLID;
      },
      remove: () => {
        for (const [cell, kind] of before) kinds[cell] = kind;
        for (const cell of [door, front]) this.used.delete(cell);
      },
      keep(key, index) {
        for (const cell of opening) if (cell !== door && cell !== door + up) set(cell, FILLER);
        // The floor may be one that holds no door, and a carpet would leave no room for the lever.
        set(door - up, FILLER);
        for (const cell of [front, front + up]) set(cell, AIR);
        set(front - up, `minecraft:${LOCK_COLOURS[index]}_glazed_terracotta`, { socket: key });
        set(door, half("lower"), { lock: key }, `lock ${key}`);
        set(door + up, half("upper"), { lock: key });
      },
    };
  }

  private spotsOf(piece: Piece, kind: keyof Spots): Triple[] {
    const { size, spots } = this.walk.rooms[this.assembly.pieces[this.pieces.indexOf(piece)]!.template]!;
    return spots[kind].map((at) => posed(at, size, piece));
  }

  private add(piece: Piece, block: PlacedBlock, label: string | undefined): void {
    piece.blocks ??= [];
    piece.blocks.push(block);
    const [x, y] = block.at;
    const id = `${piece.id}-block-${piece.blocks.length}`;
    if (label) this.trace?.({ kind: "place", id, label, builder: label, floor: 0, x, y, width: 1, height: 1 });
  }
}
