import { basename, extname } from "pathe";
import { plainSpelling, type Theme } from "../../content/theme.ts";
import { isSection, type Refuse, ThemeMapper } from "../../content/theme-mapper.ts";
import { type ThemeOptions, themeSchema } from "../../content/theme-options.ts";
import { type Files, textOf } from "../../core/files.ts";
import type { Size } from "../../core/geometry.ts";
import { InputError, type Problem } from "../../core/input-error.ts";
import { sortedEntries } from "../../core/order.ts";
import type { RecipePath } from "../../core/report.ts";
import { unknownName } from "../../core/suggest.ts";
import { gridIn, nextTileNumber, type Tileset } from "../../drawing/drawing.ts";
import type { ArtGroup } from "../../level/level.ts";
import { positionAmong } from "../../recipe/settings.ts";
import { validate } from "../../recipe/validate.ts";
import { TILE } from "../../render/art/art-source.ts";
import { shippedNames } from "../../render/art/missing-art.ts";
import { extensionOf, pathFrom } from "../paths.ts";
import { openProject, readImage, readTileset } from "./drawings.ts";
import { yamlLayer } from "./yaml-layer.ts";

const IMAGE_EXTENSIONS = [".png", ".jpg", ".jpeg"];
/** No open ground is ever given the Wang colour of one of these. */
const BLOCKING_CELLS = /^(wall|wall_outdoors|rock|column|water|river|cliff|chasm|lava)$/i;
const GLB_MAGIC = "glTF";

export async function readTheme(path: string, files: Files): Promise<Theme> {
  if ([".tsx", ".tsj", ...IMAGE_EXTENSIONS].includes(extensionOf(path)))
    throw new InputError({
      file: path,
      message: "this is a tileset; a theme is a YAML file that names it under tilesets",
    });
  if (extensionOf(path) === ".ldtk")
    throw new InputError({
      file: path,
      message: `a theme is a YAML file that names this project under ldtk; "undercroft init --art ${basename(path)}" writes one`,
    });
  const layer = yamlLayer(textOf(await files.read(path), path), path);
  const placed = (problem: Problem) => ({ file: path, ...positionAmong([layer], problem.setting ?? []), ...problem });
  const refuse: Refuse = (setting, message) => {
    throw new InputError(placed({ setting, message }));
  };
  const parsed = validate(themeSchema, layer.settings);
  if ("problems" in parsed) throw new InputError(...parsed.problems.map(placed));
  const options = parsed.value;
  const readNamed: Source["readNamed"] = async (setting, written, read) => {
    try {
      return await read(pathFrom(path, written), files);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(...error.problems, placed({ setting, message: "named here" }));
    }
  };
  const source = { options, refuse, readNamed };
  const tilesets = await readTilesets(source);
  const project = await readProject(source, [...tilesets.values()], files);
  const cell = project?.cell ?? options.tileSize ?? smallestTile([...tilesets.values()], refuse);
  const { cells, kinds, things } = mapNames(source, new ThemeMapper(tilesets, cell, refuse));
  return {
    tileWidth: cell.width,
    tileHeight: cell.height,
    tilesets: project?.tilesets ?? [...tilesets.values()],
    cells,
    kinds,
    things: { ...project?.figures, ...things },
    models: await readModels(source),
    ...(project && { ldtk: project.ldtk, notes: project.notes }),
  };
}

async function readProject({ options, refuse, readNamed }: Source, tilesets: Tileset[], files: Files) {
  if (!options.ldtk) return undefined;
  for (const key of ["cells", "kinds"] as const)
    if (Object.keys(options[key]).length > 0)
      refuse([key], `the rules of the LDtk project paint every cell; give these as IntGrid values under ldtk.${key}`);
  const project = await readNamed(["ldtk", "project"], options.ldtk.project, openProject);
  const refuseWithin: Refuse = (setting, message) => refuse(["ldtk", ...setting], message);
  const reading = { project, options: options.ldtk, refuse: refuseWithin };
  return (await import("./ldtk-theme.ts")).readLdtkTheme(reading, tilesets, options.tileSize, files);
}

interface Source {
  options: ThemeOptions;
  refuse: Refuse;
  /** Reads a file that the theme names, adding the theme's own line to any error. */
  readNamed<T>(setting: RecipePath, written: string, read: (path: string, files: Files) => Promise<T>): Promise<T>;
}

async function readTilesets({ options, refuse, readNamed }: Source): Promise<Map<string, Tileset>> {
  const tilesets = new Map<string, Tileset>();
  const written = options.tilesets;
  const entries =
    typeof written === "string" ? [[basename(written, extname(written)), written] as const] : sortedEntries(written);
  for (const [name, entry] of entries) {
    const setting = typeof written === "string" ? ["tilesets"] : ["tilesets", name];
    const firstNumber = nextTileNumber([...tilesets.values()]);
    if (typeof entry === "string" && !IMAGE_EXTENSIONS.includes(extensionOf(entry))) {
      tilesets.set(name, { ...(await readNamed(setting, entry, readTileset)), firstNumber });
      continue;
    }
    const {
      image: file,
      margin,
      spacing,
    } = typeof entry === "string" ? { image: entry, margin: 0, spacing: 0 } : entry;
    const { width, height } =
      options.tileSize ?? refuse(setting, "a bare image needs the theme's tileSize, such as 16x16");
    const image = await readNamed(setting, file, readImage);
    const { columns, tileCount } = gridIn(image, { width, height }, margin, spacing);
    if (tileCount === 0) refuse(setting, `this image is ${image.width}x${image.height}, too small to hold one tile`);
    const grid = { tileWidth: width, tileHeight: height, margin, spacing, columns, tileCount };
    tilesets.set(name, { firstNumber, name, ...grid, image, tiles: [], wangSets: [], properties: [] });
  }
  return tilesets;
}

function smallestTile(tilesets: Tileset[], refuse: Refuse): Size {
  const sizes = tilesets
    .filter(({ image }) => image)
    .map(({ tileWidth, tileHeight }) => ({ width: tileWidth, height: tileHeight }));
  if (tilesets.length && !sizes.length)
    refuse(["tilesets"], "collections of images need the theme's tileSize, such as 16x16");
  return sizes.sort((a, b) => a.width * a.height - b.width * b.height)[0] ?? { width: TILE, height: TILE };
}

/** `Pipe-Gallery` maps the shipped `pipe_gallery` as well, unless the theme spells that out too. */
function entriesOf<T>(table: Record<string, T>, group: ArtGroup): [string, T][] {
  const shipped = shippedNames(group);
  return sortedEntries(table).flatMap(([name, option]) => {
    const plain = plainSpelling(name);
    const isRespelt = shipped.includes(plain) && !Object.hasOwn(table, plain);
    return (isRespelt ? [name, plain] : [name]).map((each): [string, T] => [each, option]);
  });
}

function mapNames({ options, refuse }: Source, mapper: ThemeMapper): Pick<Theme, "cells" | "kinds" | "things"> {
  const cells: Theme["cells"] = {};
  const kinds: Theme["kinds"] = {};
  const things: Theme["things"] = {};
  const cellNames = [...Object.keys(options.cells), ...shippedNames("cells")];
  for (const [name, option] of entriesOf(options.cells, "cells")) {
    const surface = mapper.surface(option, ["cells", name], BLOCKING_CELLS.test(name));
    const { under } = surface;
    if (under !== undefined && (under === name || !cellNames.includes(under)))
      refuse(
        ["cells", name, "under"],
        unknownName(
          "cell",
          under,
          cellNames.filter((other) => other !== name),
        ),
      );
    // A door opens, so it is drawn as a thing, over the floor.
    if (name !== "door") cells[name] = surface;
    else if (isSection(option) && option.wang !== undefined)
      refuse(["cells", name], "a door takes a tile, not a Wang set");
    else things.door = mapper.figure({ tile: isSection(option) ? option.tile : option, above: 0 }, ["cells", name]);
  }
  for (const [name, option] of entriesOf(options.kinds, "kinds")) {
    const { floor, wall, ...bare } = isSection(option) ? option : { floor: option, wall: undefined };
    const floorOption = floor ?? (Object.keys(bare).length || wall === undefined ? bare : undefined);
    kinds[name] = {
      floor: floorOption === undefined ? undefined : mapper.surface(floorOption, ["kinds", name, "floor"]),
      wall: wall === undefined ? undefined : mapper.surface(wall, ["kinds", name, "wall"], true),
    };
  }
  for (const [name, option] of entriesOf(options.things, "things")) {
    const figure = isSection(option) ? option : { tile: option, above: 0, model: undefined };
    if (figure.tile !== undefined) things[name] = mapper.figure(figure, ["things", name]);
    else if (figure.model === undefined) refuse(["things", name], "give a tile or a model");
  }
  return { cells, kinds, things };
}

async function readModels({ options, refuse, readNamed }: Source): Promise<Theme["models"]> {
  const models: Theme["models"] = {};
  for (const [name, option] of entriesOf(options.things, "things")) {
    if (!isSection(option) || option.model === undefined) continue;
    const setting = ["things", name, "model"];
    const bytes = await readNamed(setting, option.model, (path, files) => files.read(path));
    if (String.fromCharCode(...bytes.subarray(0, 4)) !== GLB_MAGIC)
      refuse(setting, "this is not a .glb file; export it as binary glTF");
    models[name] = bytes;
  }
  return models;
}
