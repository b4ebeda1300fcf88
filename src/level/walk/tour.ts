import { UnionFind } from "../../grid/union-find.ts";
import type { Xyz } from "../blocks.ts";
import type { Piece } from "../level.ts";
import { type Ground, MOVES, NOWHERE } from "./ground.ts";

/** Of the places well inside a room: how many a player reaches, and from how many of those there is a way back. */
export interface Visit {
  reached: number;
  returning: number;
}

/** Every place that can be walked to from the starts, nearest first, with the moves between them. */
export class Tour {
  readonly ground: Ground;
  readonly places: number[];
  readonly steps: number[];
  readonly indexByPlace: Map<number, number>;
  /** For each place, the index of the place that each of its moves leads to. */
  readonly moves: number[] = [];
  private inOrder: Int32Array | undefined;
  private wayBack: Uint8Array | undefined;

  constructor(ground: Ground, starts: number[]) {
    const places = [...starts];
    const steps = starts.map(() => 0);
    const indexByPlace = new Map(starts.map((place, index) => [place, index]));
    for (let head = 0; head < places.length; head++)
      for (let move = 0; move < MOVES; move++) {
        const to = ground.move(places[head]!, move);
        let index = to === NOWHERE ? NOWHERE : indexByPlace.get(to);
        if (index === undefined) {
          index = places.push(to) - 1;
          indexByPlace.set(to, index);
          steps.push(steps[head]! + 1);
        }
        this.moves.push(index);
      }
    this.ground = ground;
    this.places = places;
    this.steps = steps;
    this.indexByPlace = indexByPlace;
  }

  /** Groups the places that are joined by moves which can be taken back, and lists where else each group leads. */
  areas(): { areaByIndex: Int32Array; leadsTo: number[][] } {
    const { moves, places } = this;
    const groups = new UnionFind(places.length);
    const oneWay: number[] = [];
    for (let slot = 0; slot < moves.length; slot++) {
      const to = moves[slot]!;
      if (to === NOWHERE) continue;
      const move = slot % MOVES;
      const from = (slot - move) / MOVES;
      if (moves[to * MOVES + (move < 4 ? move ^ 2 : move ^ 1)] === from) groups.join(from, to);
      else oneWay.push(from, to);
    }
    const { groups: count, groupByMember: areaByIndex } = groups.finish();
    const leadsTo = Array.from({ length: count }, () => new Set<number>());
    for (let at = 0; at < oneWay.length; at += 2)
      leadsTo[areaByIndex[oneWay[at]!]!]!.add(areaByIndex[oneWay[at + 1]!]!);
    return { areaByIndex, leadsTo: leadsTo.map((others, area) => [...others].filter((other) => other !== area)) };
  }

  /** Whether a place is reached, and leads back to the first. */
  returnsFrom(place: number): boolean {
    if (!this.wayBack) {
      const { areaByIndex, leadsTo } = this.areas();
      const comesFrom = reversed(leadsTo);
      const back = new Set([0]);
      for (const area of back) for (const other of comesFrom[area] ?? []) back.add(other);
      this.wayBack = new Uint8Array(this.places.length);
      for (let index = 0; index < this.places.length; index++)
        if (back.has(areaByIndex[index]!)) this.wayBack[index] = 1;
    }
    return this.wayBack[this.indexByPlace.get(place) ?? NOWHERE] === 1;
  }

  /** A place from which a block can be used, with a way back: beside it, and at most one lower or higher. */
  placeBeside(at: Xyz): number | undefined {
    const { offsets } = this.ground;
    const cell = this.ground.cellAt(at);
    const around = [0, offsets[5]!, offsets[4]!].flatMap((rise) =>
      offsets.slice(0, 4).map((side) => cell + side + rise),
    );
    return around.find((place) => this.returnsFrom(place));
  }

  /** The places that are reached well inside a piece, in the order of their cells. */
  placesIn({ min, size }: Piece): number[] {
    const { ground } = this;
    this.inOrder ??= Int32Array.from(this.places).sort();
    const { inOrder } = this;
    const row = ground.offsets[2]!;
    const found: number[] = [];
    for (let z = min[2]; z < min[2] + size[2]; z++) {
      const first = ground.cellAt([min[0] + 1, min[1] + 1, z]);
      const end = first + (size[1] - 2) * row;
      for (let at = firstFrom(inOrder, first); at < inOrder.length && inOrder[at]! < end; at++)
        if ((inOrder[at]! - first) % row < size[0] - 2) found.push(inOrder[at]!);
    }
    return found;
  }

  /** Of a piece that lies in another only what is under its roof counts, since its box may hold a yard as well. */
  visitOf(piece: Piece): Visit {
    const { ground } = this;
    const top = piece.min[2] + piece.size[2];
    const places = this.placesIn(piece).filter((place) => !piece.decoration || ground.isRoofed(place, top));
    return { reached: places.length, returning: places.filter((place) => this.returnsFrom(place)).length };
  }
}

/** The index of the first number in a rising list that is at least `least`. */
function firstFrom(rising: Int32Array, least: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function reversed(leadsTo: number[][]): number[][] {
  const comesFrom = leadsTo.map((): number[] => []);
  for (const [area, others] of leadsTo.entries()) for (const other of others) comesFrom[other]!.push(area);
  return comesFrom;
}
