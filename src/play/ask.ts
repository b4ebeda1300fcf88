import type { Place } from "../core/geometry.ts";
import type { Door, Level, Room } from "../level/level.ts";
import { Lookup } from "../level/lookup.ts";
import { RoomGraph } from "../level/room-graph.ts";
import { findPath, type PathOptions } from "./path.ts";
import { Pathfinder } from "./pathfinder.ts";

export type { PathOptions };

/** Answers questions about a level, which stays plain data. Keep the result, and ask anew after changing the level. */
export const ask = (level: Level): LevelAnswers => new LevelAnswers(level);

export class LevelAnswers extends Lookup {
  private graph?: RoomGraph;
  private pathfinder?: Pathfinder;
  private readonly neighboursByRoom = new Map<string, readonly Room[]>();
  private readonly adjoiningByRoom = new Map<string, readonly Room[]>();

  /** The rooms that a door joins, in the level's order. A door onto a corridor has one, and a door across it none. */
  roomsOf(door: Door | string): readonly Room[] {
    return this.rooms.roomsByDoor.get(idOf(door)) ?? [];
  }

  /**
   * The rooms that can be walked to without crossing a third, with every door open, in the level's order.
   * With `adjoining`, only those with no passage between.
   */
  neighboursOf(room: Room | string, { adjoining = false } = {}): readonly Room[] {
    const known = adjoining ? this.adjoiningByRoom : this.neighboursByRoom;
    const id = idOf(room);
    if (!known.has(id)) known.set(id, this.rooms.neighboursOf(id, !adjoining));
    return known.get(id)!;
  }

  /** A shortest way over clear cells and along links, with both its ends, or null. A ride counts as one step. */
  path(from: Place, to: Place, options: PathOptions = {}): Place[] | null {
    if (!this.isClear(from) || !(options.nearest || this.isClear(to))) return null;
    this.pathfinder ??= this.survey();
    return findPath(this, this.pathfinder, from, to, options);
  }

  private get rooms(): RoomGraph {
    this.graph ??= new RoomGraph(this.floors, this.level.links);
    return this.graph;
  }

  private survey(): Pathfinder {
    const { floors, links } = this.level;
    const doors = floors.flatMap(({ doors }, floor) =>
      doors.flatMap(({ cells }) => cells.map(([x, y]) => ({ floor, x, y }))),
    );
    return new Pathfinder(
      this.floors.map(({ clear }) => clear),
      doors,
      links,
    );
  }
}

const idOf = (named: { id: string } | string) => (typeof named === "string" ? named : named.id);
