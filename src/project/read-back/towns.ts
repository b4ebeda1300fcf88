import { spanning } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { append } from "../../core/lists.ts";
import { middleOf } from "../../drawing/markers.ts";
import type { Structure, Town } from "../../level/level.ts";

/**
 * The towns that a map's structures name. An id holds a town's kind and its place in the world. A town that a person
 * has added, under an id of their own, lies in the middle of its structures.
 */
export function townsOf(structures: Structure[], nameByTown: Map<string, string>, origin: Point): Town[] {
  const partsByTown = new Map<string, Box[]>();
  for (const structure of structures) if (structure.town) append(partsByTown, structure.town, structure);
  return [...partsByTown].map(([id, parts]) => {
    const [, kind = id, x, y] = /^(.+)-(\d+)-(\d+)$/.exec(id) ?? [];
    const place = x ? { x: Number(x) - origin.x, y: Number(y) - origin.y } : middleOf(parts.reduce(spanning));
    return { id, name: nameByTown.get(id) ?? id, kind, ...place };
  });
}
