// The things of a level, as the objects that a drawn room would have for them.
import { boxOf, gapBetween, grown, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { createObjectLayer, type Drawing, type MapObject, propertiesOf, tileFinder } from "../../drawing/drawing.ts";
import { THING_TYPES } from "../../drawing/drawn-things.ts";
import { ENGINE_MARKS } from "../../drawing/exported-schema.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { cellsIn } from "../../drawing/markers.ts";
import { cellsUnder, outlineOf } from "../../drawing/object-geometry.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { VOID, WALL } from "../../level/cells.ts";
import { itemOf } from "../../level/gate-kinds.ts";
import type { Floor, Thing } from "../../level/level.ts";
import { objectOver, withObjectsAs } from "../rooms/room-objects.ts";
import { type CutPlan, isOfLevel, LEVEL_TYPES } from "./cut-cells.ts";

/** Objects that the level's own rooms brought, to say how they are joined and entered. */
const WAYS = ["connector", "door", "slide", "spawn"];
/** What `locks` calls the items that it hides, whose doors may be on another floor. */
const MADE_FOR_LOCK = /^(key|lever)-\d+$/;

/** `part` still has the objects that the level's drawings brought. Their things are made again, each once. */
export function withThings(part: Drawing, floor: Floor, box: Box, { cells, open }: CutPlan): Drawing {
  const ways = open.copy().subtract(new CellBits(box.width, box.height).setBox(grown(boxOf(box), -1)));
  const isInRoom = (thing: Thing) => {
    const under = cellsIn(thing, box);
    const wasWall = (cell: number) =>
      floor.cells[(box.y + Math.floor(cell / box.width)) * floor.width + box.x + (cell % box.width)] === WALL;
    const isKept = (cell: number) => cells[cell] !== VOID && (cells[cell] !== WALL || wasWall(cell));
    return under.some(isKept) && !under.some((cell) => ways.has(cell % box.width, Math.floor(cell / box.width)));
  };
  const things = floor.things
    .filter((thing) => !isOfLevel(thing))
    .map((thing) => ({ ...thing, x: thing.x - box.x, y: thing.y - box.y }))
    .filter(isInRoom);

  const findTile = tileFinder(part.tilesets);
  const pictureByThing = new Map<Thing, MapObject>();
  function isOwnObject(object: MapObject): boolean {
    const found = findTile(object.tile ?? 0);
    const type = fold(object.class || found?.tile?.class || "");
    const outline = outlineOf(object, found?.tileset);
    const under = cellsUnder(outline.map(({ x, y }) => ({ x: x / part.tileWidth, y: y / part.tileHeight })));
    const shown = things.find((each) => each.type === type && gapBetween(each, under) < 0 && !pictureByThing.has(each));
    if (found && shown?.drawn) pictureByThing.set(shown, object);
    const isOfUs = [...THING_TYPES, ...LEVEL_TYPES, ...WAYS].includes(type);
    return !isOfUs && cellsIn(under, box).some((cell) => cells[cell] !== VOID);
  }
  const layers = withObjectsAs(part.layers, (object) => (isOwnObject(object) ? object : undefined));

  const asked = new Set(floor.doors.map(({ key }) => key));
  const isFree = (item: string) => !asked.has(item) && !MADE_FOR_LOCK.test(itemOf(item)!);
  const firstId = objectOver({ ...part, extra: undefined, layers }, box, "").id;
  const objects = things.map((thing, index): MapObject => {
    const { type, variant, facing, mount, tier, light, contents, properties } = thing;
    const isKnown = THING_TYPES.includes(type);
    const own = Object.entries(properties ?? {}).filter(([name]) => !Object.hasOwn(ENGINE_MARKS, name));
    // An item is named for what it gives, unless it says that it gives nothing.
    const held = contents?.filter(isFree).join(", ") || (type === "item" ? "" : undefined);
    const values = { facing, mount, tier, light, contents: held, ...Object.fromEntries(own) };
    return {
      ...(pictureByThing.get(thing) ?? objectOver(part, shared(thing, boxOf(box)), type)),
      id: firstId + index,
      class: isKnown ? type : "prop",
      name: variant ?? (isKnown ? "" : type),
      properties: propertiesOf(values),
    };
  });
  return { ...part, layers: [...layers, createObjectLayer("markers", objects)] };
}
