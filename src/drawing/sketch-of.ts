import type { Box, Point } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { COMMON_LEGEND, DOOR, FLOOR, VOID, WALL } from "../level/cells.ts";
import type { Sketch } from "../level/sketch.ts";
import { shownCellsOf } from "./door-art.ts";
import {
  type Drawing,
  eachTileIn,
  footprintOf,
  INT_GRID,
  type Layer,
  type MapObject,
  type TileLayer,
  tileFinder,
  valuesOf,
} from "./drawing.ts";
import { PUZZLE_TYPES } from "./drawn-things.ts";
import { withoutAbout } from "./exported-schema.ts";
import { isShade, isUpright, roleOf } from "./layer-roles.ts";
import { cellsIn } from "./markers.ts";
import { cellsUnder, encloses, outlineOf } from "./object-geometry.ts";
import { conventionsOf, type Meaning, valueIn } from "./solid.ts";
import type { SolidRules } from "./solid-options.ts";

/** A shape over more cells than this marks a zone, and stands on none of them. */
const LARGEST_THING = 4;
/** These say where the way in is, so nothing stands there. */
const WAYS = ["connector", "door", "slide", "spawn"];

/** What a layer takes from the groups around it. */
interface Setting {
  meaning?: Meaning;
  binding: boolean;
  visible: boolean;
  offset: Point;
}

const OUTERMOST: Setting = { binding: false, visible: true, offset: { x: 0, y: 0 } };

/** Throws an `InputError` for a drawing that cannot be a room or a prefab. */
export function sketchOf(drawing: Drawing, file: string, rules: SolidRules = {}): Sketch {
  if (drawing.orientation !== "orthogonal") {
    const message = `this map is ${drawing.orientation}; rooms and prefabs must be orthogonal (it can still be converted)`;
    throw new InputError({ file, message });
  }
  const footprint = footprintOf(drawing);
  const { width, height } = footprint;
  const cells = new Uint8Array(width * height).fill(VOID);
  const occupied = new Uint8Array(cells.length);
  const shaded = new Uint8Array(cells.length);
  const sketch: Sketch = {
    width,
    height,
    cells,
    occupied,
    shaded,
    markers: [],
    properties: withoutAbout(valuesOf(drawing.properties)),
  };
  const conventions = conventionsOf(rules);
  const findTile = tileFinder(drawing.tilesets);
  /** For each door that no picture stands for, what its cell was before. */
  const underByDoor = new Map<number, number>();
  const sprites: Box[] = [];

  function setCell(cell: number, type: number, isSeen: boolean): void {
    if (type === DOOR && isSeen) underByDoor.delete(cell);
    else if (type === DOOR && cells[cell] !== DOOR) underByDoor.set(cell, cells[cell]!);
    cells[cell] = type;
  }

  function meaningOfTile(number: number, setting: Setting, intGrid = false): Meaning {
    const found = findTile(number);
    if (!found) return undefined;
    const own = conventions.ofTile(found);
    const usual = setting.binding && !intGrid ? (setting.meaning ?? own) : (own ?? setting.meaning);
    // The value that every new IntGrid starts with is its wall, until it is given a name.
    const isFirstValue = intGrid && !found.tile?.class && valueIn(found.tile) === 1;
    return conventions.ruleFor(found, intGrid) ?? usual ?? (isFirstValue ? WALL : undefined);
  }

  function readTiles(layer: TileLayer, setting: Setting): void {
    const stands = isUpright(layer);
    // A roof is no ground, but where it reaches past the ground it is still part of the drawing.
    const overhangs = roleOf(layer.name) === "fringe";
    const marks = isShade(layer) ? shaded : occupied;
    const meaningByNumber = new Map<number, Meaning>();
    let last = 0;
    let meaning: Meaning;
    eachTileIn(layer, footprint, (number, x, y) => {
      if (number !== last) {
        if (!meaningByNumber.has(number))
          meaningByNumber.set(number, meaningOfTile(number, setting, layer.class === INT_GRID));
        meaning = meaningByNumber.get(number);
        last = number;
      }
      const cell = y * width + x;
      if (overhangs && cells[cell] === VOID) occupied[cell] = 1;
      if (meaning === VOID) return;
      if (stands && cells[cell] !== VOID && meaning === undefined) marks[cell] = 1;
      if (meaning !== undefined || cells[cell] === VOID) setCell(cell, meaning ?? FLOOR, setting.visible);
    });
  }

  function readObject(object: MapObject, layer: Layer, setting: Setting): void {
    const found = findTile(object.tile ?? 0);
    const outline = outlineOf(object, found?.tileset).map(({ x, y }) => ({
      x: (x + setting.offset.x) / drawing.tileWidth - footprint.x,
      y: (y + setting.offset.y) / drawing.tileHeight - footprint.y,
    }));
    const box = cellsUnder(outline);
    const type = (object.class || found?.tile?.class || "").trim().toLowerCase();
    const properties = valuesOf([...(found?.tile?.properties ?? []), ...object.properties]);
    const isBare = (cell: number) => !occupied[cell] && COMMON_LEGEND[cells[cell]!]!.walkable;
    const unseen = PUZZLE_TYPES.includes(type) && !found && cellsIn(box, sketch).every(isBare);
    sketch.markers.push({ type, name: object.name, ...box, properties, ...(unseen && { unseen }) });
    if (found && object.visible && setting.visible) sprites.push(box);

    const inherited = found ? meaningOfTile(object.tile!, setting) : setting.meaning;
    const meaning = type === "connector" ? undefined : (conventions.ofThing(type, object.properties) ?? inherited);
    const small = box.width * box.height <= LARGEST_THING;
    const stands = isUpright(layer) && !WAYS.includes(type) && meaning !== DOOR && (found !== undefined || small);
    const fillsBox = small || found || (object.shape !== "polygon" && object.rotation % 90 === 0);
    if (meaning === VOID || (meaning === undefined && !stands)) return;
    eachCellOf(box, sketch, (x, y) => {
      if (!fillsBox && !encloses(outline, x + 0.5, y + 0.5)) return;
      if (meaning !== undefined && object.shape !== "polyline") setCell(y * width + x, meaning, false);
      if (stands) occupied[y * width + x] = 1;
    });
  }

  const layers = withSettings(drawing.layers, OUTERMOST, conventions);
  // A collision layer counts wherever it lies in the stack, so it is read after the tiles, and objects after that.
  const rank = ([layer, setting]: [Layer, Setting]) => (layer.kind !== "tiles" ? 2 : Number(setting.binding));
  for (const [layer, setting] of layers.sort((a, b) => rank(a) - rank(b))) {
    if (layer.kind === "objects") for (const object of layer.objects) readObject(object, layer, setting);
    if (layer.kind !== "tiles") continue;
    if (setting.visible || setting.meaning !== undefined || layer.class === INT_GRID) readTiles(layer, setting);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (occupied[cell]) shaded[cell] = 0;
    else occupied[cell] = shaded[cell]!;
  }
  const hasIntGrid = layers.some(([layer]) => layer.class === INT_GRID);
  const empty = { void: VOID, floor: FLOOR, wall: WALL }[rules.empty ?? (hasIntGrid ? "floor" : "void")];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === VOID) cells[cell] = empty;
  if (underByDoor.size) for (const box of sprites) eachCellOf(box, sketch, (x, y) => underByDoor.delete(y * width + x));
  if (underByDoor.size) {
    const art = withSettings(drawing.layers, OUTERMOST, conventions).flatMap(([layer, { visible, meaning }]) =>
      layer.kind === "tiles" && visible && meaning !== VOID && !isShade(layer) ? [layer] : [],
    );
    sketch.shown = shownCellsOf(cells, underByDoor, art, footprint);
  }
  return sketch;
}

function withSettings(
  layers: Layer[],
  around: Setting,
  conventions: ReturnType<typeof conventionsOf>,
): [Layer, Setting][] {
  return layers.flatMap((layer): [Layer, Setting][] => {
    const own = conventions.ofLayer(layer);
    const setting = {
      ...(own.meaning === undefined ? around : own),
      visible: around.visible && layer.visible,
      offset: { x: around.offset.x + (layer.offset?.x ?? 0), y: around.offset.y + (layer.offset?.y ?? 0) },
    };
    return layer.kind === "group" ? withSettings(layer.layers, setting, conventions) : [[layer, setting]];
  });
}

function eachCellOf(box: Box, { width, height }: Sketch, visit: (x: number, y: number) => void): void {
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height); y++)
    for (let x = Math.max(0, box.x); x < Math.min(width, box.x + box.width); x++) visit(x, y);
}
