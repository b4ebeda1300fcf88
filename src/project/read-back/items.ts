// The objects of an exported map, snapped to its cells.
import type { z } from "zod";
import type { Box, Point } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import {
  type Drawing,
  type FoundTile,
  type MapObject,
  type ObjectLayer,
  tileFinder,
  valuesOf,
} from "../../drawing/drawing.ts";
import { DECISIVE, ENGINE_MARKS } from "../../drawing/exported-schema.ts";
import { gateIn, gateOf } from "../../drawing/gate-options.ts";
import { cellsUnder, outlineOf, rotated } from "../../drawing/object-geometry.ts";
import { splitProperties } from "../../drawing/own-properties.ts";
import type { Gate, Properties } from "../../level/level.ts";
import { Fields } from "./fields.ts";

/** What the objects of one layer share. */
interface Setting {
  file?: string;
  layer: string;
  fieldsBySchema: Map<z.ZodObject, Fields<z.ZodObject>>;
}

export class Item {
  readonly box: Box;
  readonly name: string;
  readonly type: string;
  /** Its name, unless it has none or is a copy. */
  readonly id: string;
  private readonly object: MapObject;
  private readonly setting: Setting;

  constructor(object: MapObject, box: Box, type: string, id: string, setting: Setting) {
    this.box = box;
    this.name = object.name.trim();
    this.type = type;
    this.id = id;
    this.object = object;
    this.setting = setting;
  }

  /** Its properties as the schema reads them. Throws an `InputError` for one that the schema refuses. */
  read<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
    return this.fieldsOf(schema).read(this.split().ours, (name, reason) => {
      if (reason) throw this.refusal(`${name}: ${reason}`);
    });
  }

  /** The same with the game's own properties, which include any that are refused but decide nothing: `tier: gold`. */
  readWithOwn<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> & { properties?: Properties } {
    const { ours, own } = this.split();
    const others: [string, unknown][] = [];
    const values = this.fieldsOf(schema).read(ours, (name, reason) => {
      if (reason && DECISIVE.includes(name)) throw this.refusal(`${name}: ${reason}`);
      if (ENGINE_MARKS[name] !== ours[name]) others.push([name, ours[name]]);
    });
    if (others.length + Object.keys(own).length === 0) return values;
    return { ...values, properties: { ...Object.fromEntries(others), ...own } };
  }

  /** The gate that its properties give. It throws as `read` does. */
  readGate(): Gate {
    const written = gateIn(this.split().ours);
    if (typeof written === "string") throw this.refusal(written);
    return gateOf(written);
  }

  private split() {
    return splitProperties(valuesOf(this.object.properties));
  }

  private fieldsOf<Schema extends z.ZodObject>(schema: Schema): Fields<Schema> {
    const { fieldsBySchema } = this.setting;
    if (!fieldsBySchema.has(schema)) fieldsBySchema.set(schema, new Fields(schema));
    return fieldsBySchema.get(schema) as Fields<Schema>;
  }

  private refusal(reason: string): InputError {
    const { file, layer } = this.setting;
    return new InputError({ file, message: `layer "${layer}", object ${this.object.id} (${this.id}): ${reason}` });
  }
}

/** `offset` is the layer's, in pixels. */
export function itemsIn(layer: ObjectLayer, offset: Point, drawing: Drawing, takenIds: Set<string>): Item[] {
  const findTile = tileFinder(drawing.tilesets);
  const setting = { file: drawing.path, layer: layer.name, fieldsBySchema: new Map() };
  return layer.objects.map((object) => {
    const found = object.tile ? findTile(object.tile) : undefined;
    let id = object.name.trim();
    while (!id || takenIds.has(id)) id = `${id || layer.name}#${object.id}`;
    takenIds.add(id);
    const type = object.class || found?.tile?.class || "";
    return new Item(object, cellsOfObject(object, found, offset, drawing), type, id, setting);
  });
}

function cellsOfObject(object: MapObject, found: FoundTile | undefined, offset: Point, drawing: Drawing): Box {
  const { tileWidth, tileHeight } = drawing;
  const [x, y] = [(object.x + offset.x) / tileWidth, (object.y + offset.y) / tileHeight];
  const [width, height] = [object.width / tileWidth, object.height / tileHeight];
  const isOnGrid = x % 1 === 0 && y % 1 === 0 && width % 1 === 0 && height % 1 === 0 && width > 0 && height > 0;
  if (isOnGrid && object.shape === "rectangle" && object.rotation === 0) return { x, y, width, height };
  const nudge = tileOffsetOf(object, found);
  return cellsUnder(
    outlineOf(object, found?.tileset).map((corner) => ({
      x: (corner.x + offset.x + nudge.x) / tileWidth,
      y: (corner.y + offset.y + nudge.y) / tileHeight,
    })),
  );
}

/** A tileset's offset moves a tile object, and grows and turns with it. */
function tileOffsetOf(object: MapObject, found: FoundTile | undefined): Point {
  if (!found?.tileset.offset) return { x: 0, y: 0 };
  const { x, y } = found.tileset.offset;
  return rotated({ x: (x * object.width) / found.width, y: (y * object.height) / found.height }, object.rotation);
}
