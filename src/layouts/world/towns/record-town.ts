import type { Point } from "../../../core/geometry.ts";
import type { Floor, Town } from "../../../level/level.ts";

/** Makes the floor's latest structure part of a town, and lists the town if it is new. `origin` is the floor's corner. */
export function recordTown(floor: Floor, town: Town, origin: Point): void {
  floor.structures.at(-1)!.town = town.id;
  floor.towns ??= [];
  // Structures come from north to south, so a town that is listed is near the end.
  for (let i = floor.towns.length - 1; i >= 0; i--) if (floor.towns[i]!.id === town.id) return;
  floor.towns.push({ ...town, x: town.x - origin.x, y: town.y - origin.y });
}
