import type { BlockRoom, Datapack } from "../../content/block-rooms.ts";
import type { LoadedMap } from "../../content/planning.ts";
import { type Files, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { FileRef } from "../../core/schema.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { type Attachments, layoutOf } from "../../recipe/compose.ts";
import type { Part } from "../../recipe/floors/compose.ts";
import type { OwnCode } from "../../recipe/own-code.ts";
import { positionAmong, type Settings, type SettingsLayer } from "../../recipe/settings.ts";
import { asFile, blockPathsOf, isTextMap, mapNameOf, pathFrom, presetNamed } from "../paths.ts";
import { cached, readHashed } from "./assets.ts";
import { readRecipeFile } from "./layers.ts";
import type { NamedDrawing } from "./tile-sizes.ts";

/** What has been made of drawn files, by what was asked of each. */
export type Readings = Map<string, unknown>;

/** Reads every file that the options of the level, or of any of its floors, name. */
export async function readAttachments(
  parts: Part[],
  own: OwnCode,
  layers: SettingsLayer[],
  from: Files,
  readings: Readings = new Map(),
) {
  const files = cached(from);
  const mapsByRef = new Map<FileRef, LoadedMap[]>();
  const blockRoomsByRef = new Map<FileRef, BlockRoom[]>();
  const textByRef = new Map<FileRef, { path: string; text: string }>();
  const packByRef = new Map<FileRef, Datapack>();
  const readByPath = new Map<string, { drawing: Drawing; asset: number }>();
  const mapByReading = new Map<string, LoadedMap>();
  const otherRecipes: { setting: RecipePath; written: string; path: string }[] = [];
  /** By list of processors, and then by path. */
  const blockAssets = new Map<object[] | undefined, Map<string, number>>();
  const namedDrawings: NamedDrawing[] = [];
  const attachments: Attachments = {
    assets: [],
    notes: [],
    mapsOf: (ref) => mapsByRef.get(ref) ?? [],
    textOf: (ref) => textByRef.get(ref),
    blockRoomsOf: (ref) => blockRoomsByRef.get(ref) ?? [],
    datapackOf: (ref) => packByRef.get(ref)!,
    assetOf({ path, hash }, list) {
      const { assets } = attachments;
      const own = list?.length ? list : undefined;
      const assetByPath = blockAssets.get(own) ?? new Map<string, number>();
      blockAssets.set(own, assetByPath);
      const [first] = assetByPath.values();
      if (!assetByPath.has(path))
        assetByPath.set(
          path,
          assets.push({ path, hash, holds: "blocks", ...(own && { processors: first ?? own }) }) - 1,
        );
      return assetByPath.get(path)!;
    },
    recipeNamed(setting, written) {
      const named = presetNamed(written) ?? asFile(pathFrom(positionAmong(layers, setting).file, written));
      if (!presetNamed(written)) otherRecipes.push({ setting, written, path: named });
      return named;
    },
  };

  /** What has been left out of the file that is being read. */
  const notes: string[] = [];

  async function once<T>(key: unknown[], make: () => T | Promise<T>): Promise<T> {
    const name = JSON.stringify(key);
    if (!readings.has(name)) readings.set(name, await make());
    return readings.get(name) as T;
  }

  async function readMaps(named: string, { solid }: Part["options"]): Promise<LoadedMap[]> {
    const { readDrawing } = await import("./drawings.ts");
    const { drawnPathsOf, readUsable } = await import("./usable-maps.ts");
    const { sketchOf } = await import("../../drawing/sketch-of.ts");
    async function read(path: string): Promise<string> {
      if (readByPath.has(path)) return path;
      const [drawing, hash] = await once(["drawing", path], () =>
        readHashed(files, (watched) => readDrawing(path, watched)),
      );
      const asset = attachments.assets.push({ path, hash, holds: "drawing" }) - 1;
      readByPath.set(path, { drawing, asset });
      notes.push(...(drawing.notes ?? []));
      return path;
    }
    const paths = await readUsable(await once(["paths", named], () => drawnPathsOf(named, files)), read, notes);
    const maps: LoadedMap[] = [];
    for (const path of paths) {
      const { drawing, asset } = readByPath.get(path)!;
      const reading = JSON.stringify([path, solid]);
      const sketch = await once(["sketch", reading], () => sketchOf(drawing, path, solid));
      if (!mapByReading.has(reading)) mapByReading.set(reading, { name: mapNameOf(path), path, asset, sketch });
      maps.push(mapByReading.get(reading)!);
    }
    return maps;
  }

  async function attachRooms(ref: FileRef, path: string, { options }: Part): Promise<void> {
    const blockPaths = await once(["blocks", path], () => blockPathsOf(path, files));
    if (blockPaths.length === 0) mapsByRef.set(ref, await readMaps(path, options));
    else if (!layoutOf(options, own).offers.blocks)
      throw new InputError({ file: path, message: "only the assemble layout takes Minecraft blocks" });
    else blockRoomsByRef.set(ref, await (await import("./minecraft.ts")).readBlockRooms(blockPaths, files));
  }

  async function attachTheme(path: string): Promise<void> {
    const { readTheme } = await import("./theme.ts");
    const [theme, hash] = await once(["theme", path], () =>
      readHashed(files, (watched) => readTheme(path, watched), "theme"),
    );
    notes.push(...(theme.notes ?? []));
    attachments.theme = theme;
    attachments.assets.push({ path, hash, holds: "theme" });
  }

  // The theme goes last, so that adding one does not renumber the other assets.
  const refs = parts
    .flatMap((part) => fileRefsIn(part.options).map(([ref, setting]) => ({ ref, setting, part })))
    .filter(({ ref, part }) => ref.holds !== "theme" || part === parts[0])
    .sort((a, b) => Number(a.ref.holds === "theme") - Number(b.ref.holds === "theme"));
  for (const { ref, setting, part } of refs) {
    const position = positionAmong(part.layers, setting);
    const path = pathFrom(position.file, ref.path);
    try {
      if (ref.holds === "theme") await attachTheme(path);
      else if (ref.holds === "datapack")
        packByRef.set(ref, await (await import("./minecraft.ts")).readUsedPack(path, files, part.options));
      else if (ref.holds === "floor" && (await isTextMap(path, files)))
        textByRef.set(ref, { path, text: textOf(await files.read(path), path) });
      else await attachRooms(ref, path, part);
      for (const map of mapsByRef.get(ref) ?? [])
        namedDrawings.push({ map, drawing: readByPath.get(map.path)!.drawing, setting, position, ...part });
      for (const note of new Set(notes.splice(0)))
        attachments.notes!.push({ setting, message: `In ${path}, ${note}.` });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(...error.problems, { ...position, setting, message: "named here" });
    }
  }

  if (namedDrawings.length) {
    const { assets, theme } = attachments;
    const themed = theme && { ...theme, path: assets.at(-1)!.path };
    (await import("./tile-sizes.ts")).settleTileSize(namedDrawings, assets, themed);
  }

  /** Planning names other recipes, such as a prefab's entrance. They need only be there: each is loaded when used. */
  async function checkOtherRecipes(): Promise<void> {
    for (const { setting, written, path } of otherRecipes)
      await readRecipeFile(written, path, files, { ...positionAmong(layers, setting), setting });
  }
  return { attachments, checkOtherRecipes };
}

function fileRefsIn(options: object, setting: string[] = [], found: [FileRef, RecipePath][] = []) {
  for (const key of Object.keys(options)) {
    const value = (options as Settings)[key];
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    setting.push(key);
    if (value instanceof FileRef) found.push([value, [...setting]]);
    else fileRefsIn(value, setting, found);
    setting.pop();
  }
  return found;
}
