import { type Amount, countOn } from "../../core/amount.ts";
import { FACINGS } from "../../core/geometry.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import { countFrequency } from "../../core/report.ts";
import { FLOOR } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { looseThing, placingOf } from "../../level/new-thing.ts";
import { areaOf } from "../../level/spans.ts";
import { type Clearance, claimOf, corridorsOf, FITS } from "../../pipeline/clearance.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import type { CountsPlan } from "./counts-options.ts";

/** Monsters come first, so that a change to the treasure moves none of them. */
const SERVINGS = [
  { key: "dungeonMonsters", type: "monster", part: "dungeon" },
  { key: "labyrinthMonsters", type: "monster", part: "labyrinth" },
  { key: "floorMonsters", type: "monster" },
  { key: "passageMonsters", type: "monster" },
  { key: "dungeonTreasure", type: "chest", part: "dungeon" },
  { key: "labyrinthTreasure", type: "chest", part: "labyrinth" },
] as const;

const TOP_TIER = 3;
/** One dart for every eight cells costs about as much as listing them all. */
const DARTS_SHIFT = 3;
/** Nothing placed here is solid, so it blocks no way. */
const CLAIM = claimOf("floor", false);

export const populateByCounts: Run<{ counts: CountsPlan; tierOffset: number }> = (draft, given, job) => {
  const { counts: plan, tierOffset } = given;
  for (const [index, floor] of draft.level.floors.entries()) {
    const first = floor.things.length;
    for (const serving of SERVINGS) {
      const { key, type } = serving;
      const counts = plan[key];
      if (!counts) continue;
      const stock = new Stock(counts.byCategory, floor.cells.length, streamFor(job.seed, "populate", key, index));
      const server = new Server(floor, index, draft.clearanceOf(index), type, stock, job);
      if ("part" in serving) server.serveRooms(serving.part, plan[serving.key]!);
      else if ("anteroom" in counts)
        server.scatter(
          floor.legend.findIndex(({ role }) => role === "passage"),
          counts.anteroom as number,
        );
      else server.scatter(FLOOR, 0);
      reportStock(key, stock, job);
    }
    if (tierOffset > 0) for (const thing of floor.things.slice(first)) thing.tier! += tierOffset;
  }
};

function reportStock(key: string, { asked, left }: Stock, { report }: Job): void {
  countFrequency(report, "counts", key, { asked, placed: asked - left });
  if (left === 0) return;
  const message = `There was room for ${asked - left} of the ${asked} that ${key} allows.`;
  report.findings.push({ severity: "note", rule: "room", subject: key, message, setting: ["populate", "counts", key] });
}

/** What is left to place, by category. */
class Stock {
  readonly rng: Rng;
  readonly asked: number;
  left: number;
  private readonly counts: number[];
  private readonly inStock: number[] = [];

  constructor(amounts: Amount[], cells: number, rng: Rng) {
    this.rng = rng;
    this.counts = amounts.map((amount) => countOn(cells, amount));
    for (const [category, count] of this.counts.entries()) if (count > 0) this.inStock.push(category);
    this.asked = this.left = this.counts.reduce((sum, count) => sum + count, 0);
  }

  /** The highest category in stock, or any of them evenly. */
  take(highest: boolean): number {
    const at = highest ? this.inStock.length - 1 : this.rng.below(this.inStock.length);
    const category = this.inStock[at]!;
    if (--this.counts[category]! === 0) this.inStock.splice(at, 1);
    this.left--;
    return category;
  }
}

/** Places one stock on one floor. */
class Server {
  private readonly floor: Floor;
  private readonly index: number;
  private readonly clearance: Clearance;
  private readonly type: string;
  private readonly stock: Stock;
  private readonly job: Job;
  private dartsLeft = 0;

  constructor(floor: Floor, index: number, clearance: Clearance, type: string, stock: Stock, job: Job) {
    this.floor = floor;
    this.index = index;
    this.clearance = clearance;
    this.type = type;
    this.stock = stock;
    this.job = job;
  }

  /** One group a room, largest room first. A room that is not marked as labyrinth counts as dungeon. */
  serveRooms(part: string, { group, spread }: { group: number; spread: number }): void {
    const { clearance, stock } = this;
    const { rooms } = this.floor;
    const areas = rooms.map((room) =>
      room.preplaced || room.decorative || (room.part ?? "dungeon") !== part ? 0 : areaOf(room.spans),
    );
    const order = [...areas.keys()].filter((room) => areas[room]).sort((a, b) => areas[b]! - areas[a]! || a - b);
    for (let rank = 0; rank < order.length && stock.left > 0; rank++) {
      const { id } = rooms[order[rank]!]!;
      const size = Math.max(1, group + (rank === 0 ? spread : stock.rng.between(-spread, spread)));
      clearance.enterRoom(order[rank]!);
      const cells = { list: clearance.zoneCells, count: clearance.area };
      for (let member = 1; member <= size && stock.left > 0; member++) {
        const cell = this.drawFree(cells);
        if (cell < 0) break;
        this.place(cell, `${id}/counted-${this.type}-${member}`, id, rank === 0 && member === 1);
      }
    }
  }

  /** Lone things outside rooms: in an anteroom with the given chance, and otherwise on cells of the given type. */
  scatter(cellType: number, anteroomChance: number): void {
    const { stock } = this;
    const { legend } = this.floor;
    const name = legend[cellType]?.name ?? "anteroom";
    const anteroom = anteroomChance > 0 ? legend.findIndex(({ role }) => role === "anteroom") : -1;
    let listed: [usual: Candidates, anterooms: Candidates] | undefined;
    this.clearance.enterCorridorsUnlisted();
    this.dartsLeft = this.floor.cells.length >> DARTS_SHIFT;
    for (let member = 1; stock.left > 0; member++) {
      const wanted = stock.rng.below(100) < anteroomChance && anteroom >= 0 ? 1 : 0;
      let cell = this.throwDarts(wanted ? anteroom : cellType);
      if (cell < 0) {
        listed ??= this.corridorCells(cellType, anteroom);
        cell = this.drawFree(listed[wanted]);
        if (cell < 0) cell = this.drawFree(listed[1 - wanted]!);
      }
      if (cell < 0) return;
      this.place(cell, `${corridorsOf(this.index)}/${name}-${this.type}-${member}`, null, false);
    }
  }

  /** A free corridor cell of a type, found by luck, which is far quicker than a list while it lasts; or -1. */
  private throwDarts(type: number): number {
    const { clearance, stock } = this;
    const { cells, width } = this.floor;
    while (this.dartsLeft-- > 0) {
      const at = stock.rng.below(cells.length);
      if (type >= 0 && cells[at] !== type) continue;
      const cell = clearance.cellAt(at % width, (at / width) | 0);
      if (clearance.refusal(cell, 1, 1, CLAIM) === FITS) return cell;
    }
    return -1;
  }

  /**
   * The corridor cells of two types, sorted to the front of the clearance's own list to spare memory. Any corridor
   * stands in for a first type that the legend lacks, as in a layout that has no tunnels.
   */
  private corridorCells(firstType: number, secondType: number): [Candidates, Candidates] {
    const { clearance } = this;
    const { cells, width } = this.floor;
    clearance.enterCorridors();
    const { zoneCells: list, stride, area } = clearance;
    let firsts = 0;
    let both = 0;
    // The cells come row by row, which saves a division for each.
    for (let i = 0, y = -1, rowStart = 0, rowEnd = 0; i < area; i++) {
      const cell = list[i]!;
      for (; cell >= rowEnd; rowEnd = rowStart + stride - 1) rowStart = clearance.cellAt(0, ++y);
      const type = cells[y * width + cell - rowStart];
      if (type === secondType) list[both++] = cell;
      else if (type === firstType || firstType < 0) {
        list[both++] = list[firsts]!;
        list[firsts++] = cell;
      }
    }
    return [
      { list, count: firsts },
      { list: list.subarray(firsts), count: both - firsts },
    ];
  }

  /** Takes random cells out of the candidates until one is free; -1 when none is. */
  private drawFree(candidates: Candidates): number {
    const { list } = candidates;
    while (candidates.count > 0) {
      const at = this.stock.rng.below(candidates.count);
      const cell = list[at]!;
      list[at] = list[--candidates.count]!;
      if (this.clearance.refusal(cell, 1, 1, CLAIM) === FITS) return cell;
    }
    return -1;
  }

  private place(cell: number, id: string, room: string | null, highest: boolean): void {
    const { clearance, stock, type } = this;
    const category = stock.take(highest);
    const facing = type === "chest" ? "south" : stock.rng.pick(FACINGS);
    const thing = looseThing(id, type, { x: clearance.xOf(cell), y: clearance.yOf(cell) }, facing, room);
    thing.tier = Math.min(TOP_TIER, 1 + (category >> 1));
    thing.properties = { category };
    if (type === "chest") thing.contents = [];
    clearance.claim(cell, 1, 1, CLAIM);
    this.floor.things.push(thing);
    this.job.trace?.(placingOf(thing, this.index, type));
  }
}

/** The first `count` of the list are still to be tried. */
interface Candidates {
  list: Int32Array;
  count: number;
}
