// The chapters of a trace: which pass is at work, on which floor, and what it has yet to do.
import { replay, type TraceEvent } from "undercroft";

export interface Pass {
  name: string;
  first: number;
  end: number;
  /** Where its layout began. The passes of one floor of a stack, or of one attempt, share it. */
  round: number;
}

export interface FloorTime {
  /** Where it last began afresh. What came before was thrown away. */
  first: number;
  /** From here on it has its shape, and is shown in its art. */
  settled: number;
  /** The places in the trace of what is put on it or painted after that. */
  later: number[];
}

/** A finished floor as it was earlier. */
export interface Pending {
  /** The ids of what is not there yet, and of what is there but is still to be named, locked or filled. */
  absent: string[];
  unfinished: string[];
  cells?: Uint8Array;
}

/** These follow a layout, and change too much for the finished art to stand for them. */
const SHAPING = ["legends", "vaults", "terrain", "connect"];

export function timelineOf(events: TraceEvent[]): { passes: Pass[]; floors: FloorTime[] } {
  const passes: Pass[] = [];
  const floors: FloorTime[] = [];
  for (const [at, event] of events.entries()) {
    const pass = passes.at(-1);
    if (event.kind === "pass") {
      const round = event.name === "layout" || !pass ? at : pass.round;
      passes.push({ name: event.name, first: at, end: at + 1, round });
      continue;
    }
    pass!.end = at + 1;
    if (event.kind === "floor") floors[event.floor] = { first: at, settled: at, later: [] };
    const floor = floors[event.floor];
    if (!floor) continue;
    if (pass!.name === "layout" || SHAPING.includes(pass!.name)) Object.assign(floor, { settled: at + 1, later: [] });
    else if (event.kind !== "refusal") floor.later.push(at);
  }
  return { passes, floors };
}

/** The floor of this `index`, when only `done` of its `later` steps have been taken. */
export function pendingOf(events: TraceEvent[], index: number, { first, later }: FloorTime, done: number): Pending {
  const onFloor = (from: number, to?: number) =>
    events.slice(from, to).filter((event) => "floor" in event && event.floor === index);
  const idsOf = (some: TraceEvent[]) => new Set(some.flatMap((event) => (event.kind === "place" ? [event.id] : [])));
  const [past, toCome] = [onFloor(first, later[done]), later.slice(done).map((at) => events[at]!)];
  const [placed, unfinished] = [idsOf(past), [...idsOf(toCome)]];
  const cells = toCome.some(({ kind }) => kind === "paint") ? replay(past)[index]!.cells : undefined;
  return { absent: unfinished.filter((id) => !placed.has(id)), unfinished, cells };
}
