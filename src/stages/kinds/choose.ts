// Gives kinds to rooms that are already built: by their notes, then to meet the counts, and then from the mix.
import { KindDealer, LIKING } from "../../content/kind-dealer.ts";
import { BANNED, type KindPlan, LIKED, type Mix, NO_KIND } from "../../content/kinds.ts";
import type { Box } from "../../core/geometry.ts";
import { type Rng, streamFor } from "../../core/random.ts";
import { countRefusal } from "../../core/report.ts";
import type { Floor, Room } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import { isVault } from "../../level/vault-rooms.ts";
import type { Job } from "../../pipeline/pass.ts";
import { neighboursByRoom } from "./neighbours.ts";

export class Chooser {
  private readonly rooms: Room[];
  private readonly floor: number;
  private readonly plan: KindPlan;
  private readonly job: Job;
  private readonly dealer: KindDealer;
  private readonly rng: Rng;
  private readonly boxByRoom: Box[];
  private readonly neighboursByRoom: number[][];
  private readonly kindByRoom: Int16Array;
  /** What a room's neighbours so far feel about each kind, at `room * kinds.length + kind`. A ban outweighs a liking. */
  private readonly feelings: Uint8Array;

  constructor(floor: Floor, index: number, plan: KindPlan, mix: Mix, job: Job, neighbours?: number[][]) {
    this.rooms = floor.rooms;
    this.floor = index;
    this.plan = plan;
    this.job = job;
    this.dealer = new KindDealer(mix);
    this.rng = streamFor(job.seed, "kinds", index);
    this.boxByRoom = floor.rooms.map(({ spans }) => boundsOf(spans));
    this.neighboursByRoom = plan.feelingByPair.some(Boolean)
      ? (neighbours ?? neighboursByRoom(floor))
      : floor.rooms.map(() => []);
    this.kindByRoom = new Int16Array(floor.rooms.length).fill(NO_KIND);
    this.feelings = new Uint8Array(floor.rooms.length * plan.kinds.length);
  }

  chooseAll(goalCostByRoom: () => number[]): void {
    this.followNotes();
    const { kinds, goalKind } = this.plan;
    if (goalKind !== undefined && this.dealer.dueOf(goalKind) > 0) this.meetCount(goalKind, goalCostByRoom());
    // Large kinds have the fewest rooms to choose from.
    const largestFirst = kinds.map((_, kind) => kind).sort((a, b) => kinds[b]!.size.min - kinds[a]!.size.min || a - b);
    for (const kind of largestFirst) if (this.dealer.dueOf(kind) > 0) this.meetCount(kind);
    for (const room of this.outwardOrder()) if (this.isFree(room)) this.drawFor(room);
    this.dealer.reportFrequencies(this.job.report, this.plan);
  }

  private isFree(room: number): boolean {
    return this.rooms[room]!.kind === null;
  }

  private followNotes(): void {
    const kindByNote = new Map(this.plan.notes);
    const kindById = new Map(this.plan.kinds.map(({ id }, kind) => [id, kind]));
    for (const [room, { kind: id, note }] of this.rooms.entries()) {
      const kind = id === null ? kindByNote.get(note ?? "") : kindById.get(id);
      if (kind === undefined) continue;
      const rival = this.neighboursByRoom[room]!.find((other) => this.isBanned(kind, this.kindByRoom[other]!));
      this.give(room, kind, true);
      if (rival !== undefined)
        this.fallShort(room, `its note puts it beside the ${this.rooms[rival]!.kind} ${this.rooms[rival]!.id}`);
    }
  }

  private meetCount(kind: number, costByRoom?: number[]): void {
    const candidates = this.rng.shuffle(this.rooms.map((_, room) => room).filter((room) => this.isFree(room)));
    // A room that is sealed off, or a vault that was drawn as something else, would meet the count in name only.
    const isUnfit = (room: Room) => room.decorative || isVault(room);
    const costOf = (room: number) =>
      this.misfitOf(room, kind) + (costByRoom?.[room] ?? 0) + (isUnfit(this.rooms[room]!) ? 1e6 : 0);
    for (const room of candidates.sort((a, b) => costOf(a) - costOf(b))) {
      if (this.dealer.dueOf(kind) === 0) return;
      if (this.feelingAt(room, kind) === BANNED) this.refuse(room, kind);
      else this.give(room, kind, true);
    }
  }

  /** Rooms in rings round those that have a kind, so that two kinds that clash seldom close in on one room. */
  private outwardOrder(): number[] {
    const all = this.rng.shuffle(this.rooms.map((_, room) => room));
    const order = all.filter((room) => !this.isFree(room));
    const listed = new Uint8Array(all.length);
    for (const room of order) listed[room] = 1;
    const list = (room: number) => {
      if (!listed[room]) order.push(room);
      listed[room] = 1;
    };
    for (let next = 0, spare = 0; order.length < all.length; ) {
      if (next === order.length) list(all[spare++]!);
      else this.neighboursByRoom[order[next++]!]!.forEach(list);
    }
    return order;
  }

  private drawFor(room: number): void {
    const { dealer } = this;
    const odds = dealer.oddsByKind;
    dealer.offerMix();
    if (!odds.some(Boolean)) return;
    const allowed: number[] = [];
    for (let kind = 0; kind < odds.length; kind++) {
      if (odds[kind] === 0) continue;
      if (this.feelingAt(room, kind) === BANNED) this.refuse(room, kind);
      else allowed.push(kind);
    }
    if (allowed.length === 0) {
      this.fallShort(room, "it has no kind, since each one in the mix is banned beside one of its neighbours");
      return;
    }
    const considerate = allowed.filter((kind) => !this.cornersNeighbour(room, kind));
    const choices = considerate.length ? considerate : allowed;
    const nearest = Math.min(...choices.map((kind) => this.misfitOf(room, kind)));
    const weights = choices.map((kind) => {
      if (this.misfitOf(room, kind) === nearest)
        return odds[kind]! * (this.feelingAt(room, kind) === LIKED ? LIKING : 1);
      this.refuse(room, kind, "size");
      return 0;
    });
    this.give(room, choices[this.rng.weighted(weights)]!, false);
  }

  /** Whether this kind here would ban the last kind that a neighbour could take. */
  private cornersNeighbour(room: number, kind: number): boolean {
    const { kinds } = this.plan;
    const isOpen = (other: number, choice: number) =>
      this.dealer.hasSpare(choice) && this.feelingAt(other, choice) !== BANNED;
    return this.neighboursByRoom[room]!.some(
      (other) =>
        this.isFree(other) &&
        !kinds.some((_, choice) => isOpen(other, choice) && !this.isBanned(kind, choice)) &&
        kinds.some((_, choice) => isOpen(other, choice)),
    );
  }

  /** By how many cells the room's two sides miss the kind's range. */
  private misfitOf(room: number, kind: number): number {
    const { width, height } = this.boxByRoom[room]!;
    const { min, max } = this.plan.kinds[kind]!.size;
    return Math.max(0, min - width, width - max) + Math.max(0, min - height, height - max);
  }

  private isBanned(kind: number, other: number): boolean {
    return other !== NO_KIND && this.plan.feelingByPair[kind * this.plan.kinds.length + other] === BANNED;
  }

  private feelingAt(room: number, kind: number): number {
    return this.feelings[room * this.plan.kinds.length + kind]!;
  }

  private give(room: number, kind: number, called: boolean): void {
    const { kinds, feelingByPair } = this.plan;
    this.rooms[room]!.kind = kinds[kind]!.id;
    this.kindByRoom[room] = kind;
    this.dealer.count(kind, called);
    for (const other of this.neighboursByRoom[room]!) {
      for (let choice = 0; choice < kinds.length; choice++) {
        const feeling = feelingByPair[kind * kinds.length + choice]!;
        if (feeling && this.feelingAt(other, choice) !== BANNED) this.feelings[other * kinds.length + choice] = feeling;
      }
    }
  }

  private refuse(room: number, kind: number, rule = "notBeside"): void {
    const subject = this.plan.kinds[kind]!.id;
    countRefusal(this.job.report, subject, rule);
    this.job.trace?.({ kind: "refusal", floor: this.floor, ...this.boxByRoom[room]!, subject, rule });
  }

  private fallShort(room: number, reason: string): void {
    const { id, kind, spans } = this.rooms[room]!;
    const [y, x] = spans[0]!;
    this.job.report.findings.push({
      severity: "shortfall",
      rule: "notBeside",
      subject: kind ?? id,
      message: `${id} at ${x},${y} cannot keep to notBeside: ${reason}.`,
      at: { floor: this.floor, x, y },
      setting: kind === null ? ["mix"] : ["kinds", kind, "notBeside"],
    });
  }
}
