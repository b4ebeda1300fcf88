import { hashText } from "../../core/hash.ts";
import { Rng, streamFor } from "../../core/random.ts";
import type { Report } from "../../core/report.ts";
import type { Room, Thing } from "../../level/level.ts";
import { placingOf } from "../../level/new-thing.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { Effort } from "../../pipeline/effort.ts";
import type { Job } from "../../pipeline/pass.ts";
import { Drawer } from "./drawer.ts";
import type { LootPlan, LootTable } from "./plan.ts";

/** How much of a container's grade follows its own tier. The rest follows the effort of reaching it. */
const OWN_TIER = 0.25;
/** The tier of the finest shipped chest. */
const GRAND = 3;

interface Container {
  thing: Thing;
  table: LootTable;
  floor: number;
  room: Room | undefined;
  grade: number;
}

/** A unique item that a designer has placed is not drawn again. */
function itemsIn(thingsByFloor: Thing[][]): Set<string> {
  const items = new Set<string>();
  for (const things of thingsByFloor)
    for (const { contents } of things) if (contents?.length) for (const item of contents) items.add(item);
  return items;
}

/** Fills the containers of one level. Each draws from a stream that only its own place decides. */
export class Stocker {
  /** The containers and the switches, which are few among a floor's things. */
  readonly usableByFloor: Thing[][];
  private readonly draft: Draft;
  private readonly plan: LootPlan;
  private readonly trace: Job["trace"];
  private readonly salt: number;
  private readonly rng = new Rng(0, 0);
  private readonly drawer: Drawer;
  private readonly tableByName: Map<string | undefined, LootTable>;
  private readonly indexByKind: Map<string | null | undefined, number>;
  private readonly rerollsByRoom: Map<string | null, number>;
  /** A world can be made in parts, which must agree with the whole: nothing there depends on the rest of the level. */
  private readonly inParts: boolean;
  private measured: Effort | undefined;
  private unfilled = 0;

  constructor(draft: Draft, plan: LootPlan, { seed, trace }: Job) {
    const { floors } = draft.level;
    this.draft = draft;
    this.plan = plan;
    this.trace = trace;
    this.salt = streamFor(seed, "loot").word();
    this.inParts = floors[0]?.outdoors !== undefined;
    this.usableByFloor = floors.map(({ things }) =>
      things.filter((thing) => thing.contents || thing.type === "switch"),
    );
    const gateItems = new Set<string>();
    for (const { doors } of floors) for (const { key } of doors) if (key !== null) gateItems.add(key);
    this.drawer = new Drawer(gateItems, this.inParts ? undefined : itemsIn(this.usableByFloor));
    this.tableByName = new Map(plan.tables.map((table) => [table.name, table]));
    this.indexByKind = new Map(plan.kinds.map((kind, index) => [kind, index]));
    this.rerollsByRoom = new Map(plan.rerolls);
  }

  get effort(): Effort {
    this.measured ??= new Effort(this.draft, this.plan.chained);
    return this.measured;
  }

  /** What a designer has filled stays as it is. A body that carries a key gets its belongings too. */
  fillAll(): void {
    const graded: Container[] = [];
    for (const [floor, { rooms }] of this.draft.level.floors.entries()) {
      const roomById = new Map<string | null, Room>();
      for (const room of rooms) roomById.set(room.id, room);
      for (const thing of this.usableByFloor[floor]!) {
        const { contents, body } = thing;
        if (!contents || (contents.length > 0 && (!body || thing.drawn))) continue;
        const table = this.tableOf(thing);
        if (!table) continue;
        const container = { thing, table, floor, room: roomById.get(thing.room), grade: 0 };
        if (table.tiers) graded.push(this.withGrade(container));
        else this.fill(container, false);
      }
    }
    // The hardest to reach go first, and so have the pick of what is unique.
    graded.sort((one, other) => other.grade - one.grade);
    const best = this.inParts ? undefined : graded.find(({ thing }) => thing.type === "chest");
    if (best) this.fill(best, true);
    for (const container of graded) if (container !== best) this.fill(container, false);
  }

  /** Fills a thing that is there to be found, whatever its table's `chance`. */
  fillCache(thing: Thing, floor: number, room: Room | undefined): void {
    const table = { ...this.tableOf(thing)!, chance: 1 };
    this.fill(this.withGrade({ thing, table, floor, room, grade: 0 }), false);
  }

  report({ findings }: Report): void {
    const note = (rule: string, subject: string, message: string) =>
      findings.push({ severity: "note", rule, subject, message, setting: ["lootTables"] });
    for (const item of this.drawer.withheld)
      note("gate-item", item, `"${item}" opens a gate, so it is left out of the loot.`);
    if (this.unfilled > 0)
      note(
        "empty",
        "chest",
        `${this.unfilled} of the chests are empty: their loot table had nothing left for their rooms.`,
      );
  }

  private tableOf({ body, variant, type }: Thing): LootTable | undefined {
    return this.tableByName.get(variant) ?? this.tableByName.get(body ? "body" : type);
  }

  private withGrade(container: Container): Container {
    const { thing, floor, room } = container;
    const own = Math.min(1, ((thing.tier ?? 1) - 1) / (GRAND - 1));
    // The designer has said what counted treasure is worth.
    const isCounted = thing.properties?.category !== undefined && thing.tier !== undefined;
    if (this.inParts || isCounted || !this.draft.level.start) container.grade = own;
    else {
      const effort = this.effort.at(floor, this.cellBeside(thing, floor), room);
      container.grade = thing.tier === undefined ? effort : effort + OWN_TIER * (own - effort);
    }
    return container;
  }

  /** A drawn container may stand on a cell that nobody walks on, and is then as far as the cell that it is used from. */
  private cellBeside({ x, y }: Thing, floor: number): number {
    const distances = this.draft.distances[floor]!;
    const cell = distances.cellAt(x, y);
    if (distances.stepsTo(cell) >= 0) return cell;
    return cell + (distances.offsetBySide.find((step) => distances.stepsTo(cell + step) >= 0) ?? 0);
  }

  private fill({ thing, table, floor, room, grade }: Container, best: boolean): void {
    const { rng, drawer } = this;
    const place = this.inParts ? hashText(thing.id) : (thing.y << 16) | thing.x;
    const reroll = this.rerollsByRoom.size > 0 ? (this.rerollsByRoom.get(thing.room) ?? 0) : 0;
    rng.restart(this.salt + floor + (reroll << 10), place);
    const isDrawnFor = rng.chance(table.chance);
    if (!isDrawnFor && table.always.length === 0) return;
    const contents: string[] = [];
    const kind = this.indexByKind.get(room?.kind) ?? this.plan.kinds.length;
    if (isDrawnFor) drawer.draw(table, kind, grade, best, rng, contents);
    for (const item of table.always) if (drawer.allows(item)) contents.push(item);
    if (contents.length === 0 && thing.type === "chest") this.unfilled++;
    for (const item of thing.contents!) contents.push(item);
    thing.contents = contents;
    this.trace?.(placingOf(thing, floor, [...new Set(contents)].join(", ") || "nothing", table.name));
  }
}
