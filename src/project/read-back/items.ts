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
import { DECISIVE } from "../../drawing/exported-schema.ts";
import { gateIn, gateOf } from "../../drawing/gate-options.ts";
import { cellsUnder, outlineOf, rotated } from "../../drawing/object-geometry.ts";
import { splitProperties } from "../../drawing/own-properties.ts";
import type { Gate, Properties } from "../../level/level.ts";

export interface Item extends Box {
  name: string;
  type: string;
  /** Its name, unless it has none or is a copy. */
  id: string;
  /** Its properties as the schema reads them. Throws an `InputError` for one that the schema refuses. */
  read<Schema extends z.ZodObject>(schema: Schema): z.output<Schema>;
  /** The same with the game's own properties, which include any that are refused but decide nothing: `tier: gold`. */
  readWithOwn<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> & { properties?: Properties };
  /** The gate that its properties give. It throws as `read` does. */
  readGate(): Gate;
}

/** `offset` is the layer's, in pixels. */
export function itemsIn(layer: ObjectLayer, offset: Point, drawing: Drawing, takenIds: Set<string>): Item[] {
  const findTile = tileFinder(drawing.tilesets);
  return layer.objects.map((object) => {
    const found = findTile(object.tile ?? 0);
    const nudge = tileOffsetOf(object, found);
    const box = cellsUnder(
      outlineOf(object, found?.tileset).map(({ x, y }) => ({
        x: (x + offset.x + nudge.x) / drawing.tileWidth,
        y: (y + offset.y + nudge.y) / drawing.tileHeight,
      })),
    );
    const name = object.name.trim();
    let id = name;
    while (!id || takenIds.has(id)) id = `${id || layer.name}#${object.id}`;
    takenIds.add(id);
    const { ours, own } = splitProperties(valuesOf(object.properties));

    const refusal = (reason: string) =>
      new InputError({ file: drawing.path, message: `layer "${layer.name}", object ${object.id} (${id}): ${reason}` });
    function parse<Schema extends z.ZodObject>(schema: Schema, values: Properties): z.output<Schema> {
      const { data, error } = schema.safeParse(values);
      if (!error) return data;
      const { path, message } = error.issues[0]!;
      throw refusal(`${String(path[0])}: ${message}`);
    }
    function readGate(): Gate {
      const written = gateIn(ours);
      if (typeof written === "string") throw refusal(written);
      return gateOf(written);
    }
    const readWithOwn: Item["readWithOwn"] = (schema) => {
      const parsed = schema.safeParse(ours);
      const refused = parsed.error?.issues.map(({ path }) => path[0]) ?? [];
      const isOwn = (key: string) =>
        !Object.hasOwn(schema.shape, key) || (refused.includes(key) && !DECISIVE.includes(key));
      const where = (wanted: boolean) =>
        Object.fromEntries(Object.entries(ours).filter(([key]) => isOwn(key) === wanted));
      const properties = { ...where(true), ...own };
      const values = parsed.data ?? parse(schema, where(false));
      return Object.keys(properties).length ? { ...values, properties } : values;
    };
    const type = object.class || found?.tile?.class || "";
    return { ...box, name, id, type, read: (schema) => parse(schema, ours), readWithOwn, readGate };
  });
}

/** A tileset's offset moves a tile object, and grows and turns with it. */
function tileOffsetOf(object: MapObject, found: FoundTile | undefined): Point {
  if (!found?.tileset.offset) return { x: 0, y: 0 };
  const { x, y } = found.tileset.offset;
  return rotated({ x: (x * object.width) / found.width, y: (y * object.height) / found.height }, object.rotation);
}
