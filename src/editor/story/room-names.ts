import { holds } from "../../core/boxes.ts";
import type { Level } from "../../level/level.ts";
import { titleOf } from "./story.ts";

/** What a designer would call each room, by its id. One with no name or kind goes by its template or its building. */
export function roomNamesOf({ floors, pieces }: Level): Map<string | null, string> {
  const nodeByPiece = new Map(pieces.map(({ id, node }) => [id, node]));
  const nameById = new Map<string | null, string>();
  for (const { rooms, structures } of floors)
    for (const { id, name, kind, template, piece, spans } of rooms) {
      const node = nodeByPiece.get(piece!);
      const [y = -1, x = -1] = spans[0] ?? [];
      const building = () => structures.find((structure) => holds(structure, x, y))?.prefab;
      nameById.set(id, node ? titleOf(node) : name || titleOf(kind ?? template ?? building() ?? id));
    }
  return nameById;
}
