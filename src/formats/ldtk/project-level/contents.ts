// A project's table of contents, in which a game finds some kinds of entity without loading their levels.
import type { Point } from "../../../core/geometry.ts";
import type { Definitions } from "../definitions.ts";

/** Projects from before LDtk 1.5 have only `instances`, and later ones fill it only under this flag. */
const OLD_LIST = "ExportOldTableOfContentData";

export interface EntityInstance {
  iid: string;
  defUid: number;
  px: number[];
  width: number;
  height: number;
  fieldInstances: { __identifier: string; __value: unknown; defUid: number }[];
}

/** The entities of one layer of a new level, and that level's place in its world. */
export interface PlacedEntities {
  iids: { worldIid: string; levelIid: string; layerIid: string };
  corner: Point;
  entities: EntityInstance[];
}

export interface Contents {
  identifier: string;
  instances: object[];
  instancesData: { iids: object }[];
}

/** An entry for each kind of entity that the project lists. */
export function contentsOf(placed: PlacedEntities[], { entities }: Definitions, flags: string[]): Contents[] {
  return entities
    .filter(({ exportToToc }) => exportToToc)
    .map(({ uid, identifier, fieldDefs }) => {
      const listed = fieldDefs.filter(({ exportToToc }) => exportToToc).map((field) => field.uid);
      const instancesData = placed.flatMap(({ iids, corner, entities }) =>
        entities
          .filter(({ defUid }) => defUid === uid)
          .map(({ iid, px, width, height, fieldInstances }) => ({
            iids: { ...iids, entityIid: iid },
            ...{ worldX: corner.x + px[0]!, worldY: corner.y + px[1]!, widPx: width, heiPx: height },
            fields: Object.fromEntries(
              fieldInstances
                .filter(({ defUid }) => listed.includes(defUid))
                .map((each) => [each.__identifier, each.__value]),
            ),
          })),
      );
      return {
        identifier,
        instances: flags.includes(OLD_LIST) ? instancesData.map(({ iids }) => iids) : [],
        instancesData,
      };
    });
}
