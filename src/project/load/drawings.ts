// Picks a reader by a file's content and a writer by its extension. Each loads only when it is used.
import { basename, extname, join } from "pathe";
import type { Files, OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import { unknownName } from "../../core/suggest.ts";
import type { Drawing, Tileset } from "../../drawing/drawing.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { withinDepth } from "../../drawing/source.ts";
import type { Project } from "../../formats/ldtk/project.ts";
import { kindOf, type Opened, parseFile } from "../../formats/tiled/open.ts";
import type { WriteOptions } from "../../formats/tiled/write.ts";
import { extensionOf, splitPart } from "../paths.ts";

export { readImage } from "../../drawing/source.ts";

/** A project of a hundred rooms is parsed once, for as long as its caller keeps its bytes. */
const projectByBytes = new WeakMap<Uint8Array, Project>();

async function open(file: string, files: Files): Promise<Project | Opened> {
  const bytes = await files.read(file);
  const known = projectByBytes.get(bytes);
  if (known?.source.file === file) return known;
  const opened = await withinDepth(file, () => parseFile(bytes, file));
  if (!("defs" in opened.tree) && extensionOf(file) !== ".ldtk") return opened;
  const project = (await import("../../formats/ldtk/project.ts")).projectOf(opened.tree, file);
  projectByBytes.set(bytes, project);
  return project;
}

export async function openProject(file: string, files: Files): Promise<Project> {
  const opened = await open(file, files);
  if ("levels" in opened) return opened;
  throw new InputError({ file, message: "this is not an LDtk project" });
}

const MAPS = [".tmx", ".tmj", ".ldtk"];
/** These hold tilesets, templates and much else too. */
const MAYBE_MAPS = [".json", ".xml"];

/** The maps that a path stands for, sorted: itself, each level of an LDtk project (`a.ldtk#Level`), or a folder's. */
export async function mapPathsOf(path: string, files: Files): Promise<string[]> {
  const names = splitPart(path)[1] === undefined ? await files.list(path) : undefined;
  if (!names) return levelPathsOf(path, files);
  const paths: string[] = [];
  // Editors and file managers leave hidden files, and LDtk keeps old copies of a project in `backups`.
  for (const name of names.filter((each) => !/(^|\/)(\.|backups\/)/.test(each))) {
    const [file, extension] = [join(path, name), extensionOf(name)];
    if (MAPS.includes(extension)) paths.push(...(await levelPathsOf(file, files)));
    else if (MAYBE_MAPS.includes(extension) && (await isTiledMap(file, files))) paths.push(file);
  }
  if (paths.length === 0) throw new InputError({ file: path, message: "this folder holds no Tiled or LDtk maps" });
  return paths;
}

const holdsTiledMap = (opened: Project | Opened): opened is Opened =>
  "tree" in opened && kindOf(opened) === "map" && "tilewidth" in opened.tree;

export const isTiledMap = async (file: string, files: Files): Promise<boolean> =>
  holdsTiledMap(await open(file, files));

/** Undefined for any other file. */
export async function readIfTiledMap(file: string, files: Files): Promise<Drawing | undefined> {
  const opened = await open(file, files);
  if (!holdsTiledMap(opened)) return undefined;
  return withinDepth(file, async () => (await import("../../formats/tiled/read.ts")).readTiledMap(opened, files));
}

async function levelPathsOf(path: string, files: Files): Promise<string[]> {
  if (extensionOf(path) !== ".ldtk" || splitPart(path)[1] !== undefined) return [path];
  const { levels } = (await open(path, files)) as Project;
  return levels.length ? levels.map(({ name }) => `${path}#${name}`).sort(compareText) : [path];
}

/** A Tiled map or an LDtk level, with its tilesets, templates and images. */
export async function readDrawing(path: string, files: Files): Promise<Drawing> {
  const [file, part] = splitPart(path);
  const opened = await open(file, files);
  return withinDepth(file, async () =>
    "tree" in opened
      ? (await import("../../formats/tiled/read.ts")).readTiledMap(opened, files)
      : (await import("../../formats/ldtk/read.ts")).readLdtkLevel(opened, part, files),
  );
}

/** A Tiled tileset file, or a tileset of a map or an LDtk project: `a.tmx`, or `a.tmx#name` where it has several. */
export async function readTileset(path: string, files: Files): Promise<Tileset> {
  const [file, part] = splitPart(path);
  const tilesets = await readTilesets(file, files);
  const named = part === undefined ? tilesets : tilesets.filter(({ name }) => fold(name) === fold(part));
  if (named.length === 1) return { ...named[0]!, firstNumber: 1 };
  const names = tilesets.map(({ name }) => name);
  const several = names.length
    ? `it has several tilesets: name one, as in "${basename(file)}#${names[0]}"`
    : "it has no tileset";
  throw new InputError({ file, message: part === undefined ? several : unknownName("tileset", part, names) });
}

/** Every tileset in a file. */
export async function readTilesets(file: string, files: Files): Promise<Tileset[]> {
  const opened = await open(file, files);
  if (!("tree" in opened) || kindOf(opened) === "map")
    return (await readDrawing((await levelPathsOf(file, files))[0]!, files)).tilesets;
  return [
    await withinDepth(file, async () => (await import("../../formats/tiled/read.ts")).readTiledTileset(file, files)),
  ];
}

type DrawingWriter = (drawing: Drawing, path: string, options?: WriteOptions) => Promise<OutputFile[]>;

const WRITERS: Record<string, () => Promise<DrawingWriter>> = {
  ".tmx": async () => (await import("../../formats/tiled/write.ts")).writeTmx,
  ".tmj": async () => (await import("../../formats/tiled/write.ts")).writeTmj,
  ".json": async () => (await import("../../formats/tiled/write.ts")).writeTmj,
  ".ldtk": async () => (await import("../../formats/ldtk/export.ts")).writeLdtk,
  ".png": async () => writePicture,
};

async function writePicture(drawing: Drawing, path: string): Promise<OutputFile[]> {
  const [{ encodePng }, { rasterize }] = await Promise.all([
    import("../../render/images.ts"),
    import("../../render/raster/rasterize.ts"),
  ]);
  return [{ path, bytes: await encodePng(await rasterize(drawing)) }];
}

/** A drawing in the format that the extension of `path` picks, with any files that go beside it. */
export async function writeDrawing(drawing: Drawing, path: string, options?: WriteOptions): Promise<OutputFile[]> {
  const load = WRITERS[extensionOf(path)];
  if (!load)
    throw new InputError({
      file: path,
      message: unknownName("format for a drawn map", extname(path), Object.keys(WRITERS)),
    });
  return (await load())(drawing, path, options);
}
