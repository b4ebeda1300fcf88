// The parts that maps, tilesets and templates share: images, objects and what every layer has.
import { bytesOf, type Files } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import type { Image, MapObject, Property } from "../../drawing/drawing.ts";
import { imageOf, readImage, type Source } from "../../drawing/source.ts";
import { BadCells, bytesOfBase64 } from "./cells-in.ts";
import { extraOf } from "./open.ts";
import {
  type ImageJson,
  type LayerJson,
  layerSchema,
  type ObjectJson,
  objectSchema,
  type PropertiesJson,
} from "./schema.ts";

/** What one read carries from file to file. */
export interface Reading {
  files: Files;
  properties(written: PropertiesJson, source: Source): Property[];
}

export async function imageIn(json: ImageJson, source: Source, { files }: Reading): Promise<Image | undefined> {
  const { image: written, imagewidth: width, imageheight: height } = json;
  if (!written) return undefined;
  const [prefix, format] = /^data:image\/(\w+);base64,/.exec(written) ?? [];
  const image = await source.follow("image", async () => {
    if (!prefix) return readImage(source.resolve(written), files, { width, height });
    const bytes = await orRefuse(source, "image", () => bytesOfBase64(bytesOf(written.slice(prefix.length))));
    return { ...imageOf(`embedded-${digest(bytes)}.${format}`, bytes), embedded: true };
  });
  return json.transparentcolor ? { ...image, transparent: json.transparentcolor.replace(/^#?/, "#") } : image;
}

export async function orRefuse<T>(source: Source, what: string, decode: () => T | Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    if (error instanceof BadCells) source.refuse(`${what}: ${error.message}`);
    throw error;
  }
}

export function layerBaseOf(json: LayerJson, source: Source, reading: Reading) {
  const { name, visible, opacity } = json;
  // Old image layers gave their offset as a position.
  const [x, y] =
    json.type === "imagelayer" ? [json.offsetx || json.x, json.offsety || json.y] : [json.offsetx, json.offsety];
  return {
    name,
    visible,
    opacity,
    ...(json.class && { class: json.class }),
    ...((x !== 0 || y !== 0) && { offset: { x, y } }),
    ...(json.tintcolor?.startsWith("#") && { tint: json.tintcolor }),
    properties: reading.properties(json.properties, source),
    ...extraOf(json, layerSchema),
  };
}

function shapeOf(json: ObjectJson): MapObject["shape"] | undefined {
  return json.gid
    ? "tile"
    : (["polygon", "polyline", "ellipse", "capsule", "point", "text"] as const).find((shape) => json[shape]);
}

export function objectOf(json: ObjectJson, source: Source, reading: Reading, template?: MapObject): MapObject {
  const own = reading.properties(json.properties, source);
  const inherited = template?.properties.filter(({ name }) => !own.some((other) => other.name === name)) ?? [];
  const tile = json.gid ? json.gid >>> 0 : template?.tile;
  const points = json.polygon ?? json.polyline ?? template?.points;
  const extra = { ...template?.extra, ...extraOf(json, objectSchema).extra };
  return {
    id: json.id ?? 0,
    name: json.name || (template?.name ?? ""),
    class: json.type || json.class || (template?.class ?? ""),
    shape: shapeOf(json) ?? template?.shape ?? "rectangle",
    x: json.x ?? 0,
    y: json.y ?? 0,
    width: json.width || (template?.width ?? 0),
    height: json.height || (template?.height ?? 0),
    rotation: json.rotation ?? template?.rotation ?? 0,
    visible: json.visible ?? template?.visible ?? true,
    ...(tile && { tile }),
    ...(points && { points }),
    properties: [...inherited, ...own],
    ...(Object.keys(extra).length > 0 && { extra }),
  };
}
