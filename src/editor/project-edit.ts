// A recipe as an editor needs it: read as far as it can be while it is refused, and changed in its own file alone.
import { dirname, relative } from "pathe";
import type { z } from "zod";
import type { Datapack } from "../content/block-rooms.ts";
import type { LoadedMap, Planning } from "../content/planning.ts";
import { bytesOf, type Files, type OutputFile, SHIPPED, textOf } from "../core/files.ts";
import { InputError, type Problem } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import type { Drawing } from "../drawing/drawing.ts";
import { sketchOf } from "../drawing/sketch-of.ts";
import { solidSchema } from "../drawing/solid-options.ts";
import type { Sketch } from "../level/sketch.ts";
import { cached } from "../project/load/assets.ts";
import { mapPathsOf, readDrawing } from "../project/load/drawings.ts";
import { readLayers } from "../project/load/layers.ts";
import { mapNameOf, pathFrom, presetNamed, recipePath } from "../project/paths.ts";
import { recipeSchema } from "../recipe/schema.ts";
import { isTable, mergeLayers, positionAmong, type Settings, type SettingsLayer, valueAt } from "../recipe/settings.ts";
import { validate } from "../recipe/validate.ts";
import { overriding } from "./overriding.ts";
import { type ReadMemory, recall } from "./recall.ts";
import { editSetting } from "./yaml-edit.ts";

export interface DraftMap extends LoadedMap {
  drawing: Drawing;
  /** Changes when the map or a file that it uses does. */
  version: string;
}

export function refuse(message: string): never {
  throw new InputError({ message });
}

/** Parses a section, leaving out whichever of its keys are bad. */
export function soundPart<T>(schema: z.ZodType<T>, written: unknown, problems: Problem[] = []): T {
  const parsed = validate(schema, written ?? {});
  if ("value" in parsed) return parsed.value;
  problems.push(...parsed.problems);
  const isBad = (key: string) => parsed.problems.some(({ setting }) => setting![0] === key);
  const sound = validate(schema, Object.fromEntries(Object.entries(tableOf(written)).filter(([key]) => !isBad(key))));
  if ("problems" in sound) throw new InputError(...sound.problems);
  return sound.value;
}

/** Catches bad input as problems, and gives nothing in place of what was to be read. */
export const noting =
  (problems: Problem[]) =>
  (error: unknown): never[] => {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return [];
  };

export const tableOf = (value: unknown): Settings => (isTable(value) ? value : {});

export class ProjectEdit {
  readonly file: string;
  readonly files: Files;
  /** Its files merged into one. */
  readonly settings: Settings;
  private readonly layers: SettingsLayer[];
  readonly memory: ReadMemory;

  private constructor(recipe: string, files: Files, layers: SettingsLayer[], memory: ReadMemory) {
    this.file = recipePath(recipe);
    this.files = files;
    this.layers = layers;
    this.memory = memory;
    this.settings = mergeLayers(layers);
  }

  /** Throws an `InputError` only when its YAML cannot be read. */
  static async open(recipe: string, from: Files, memory: ReadMemory = new Map()): Promise<ProjectEdit> {
    const files = cached(from);
    const [layers] = await recall(memory, `layers ${recipe}`, files, (watched) => readLayers(recipe, watched));
    return new ProjectEdit(recipe, files, layers, memory);
  }

  get layout(): string | undefined {
    return recipeSchema.shape.layout.safeParse(this.settings.layout).data;
  }

  /** Where a path that stands at `setting` leads. */
  pathOf(setting: RecipePath, written: string): string {
    return pathFrom(positionAmong(this.layers, setting).file, written);
  }

  /** How the recipe's own file names a path. */
  naming(path: string): string {
    return path.startsWith(SHIPPED) && !this.file.startsWith(SHIPPED) ? path : relative(dirname(this.file), path);
  }

  /** The maps that a path stands for. One that cannot be read adds to `problems`. */
  async mapsAt(named: string, problems: Problem[]): Promise<DraftMap[]> {
    const paths = await mapPathsOf(named, this.files).catch(noting(problems));
    return (await Promise.all(paths.map((path) => this.mapAt(path).catch(noting(problems))))).flat();
  }

  async mapAt(path: string): Promise<DraftMap> {
    const [drawing, version] = await recall(this.memory, path, this.files, (files) => readDrawing(path, files));
    const key = `${JSON.stringify(this.settings.solid)} ${path}`;
    if (this.memory.get(key)?.version !== version)
      this.memory.set(key, { value: this.sketchOf(drawing, path), looks: [], version });
    return { name: mapNameOf(path), path, asset: 0, sketch: this.memory.get(key)!.value as Sketch, drawing, version };
  }

  sketchOf(drawing: Drawing, path: string): Sketch {
    return sketchOf(drawing, path, soundPart(solidSchema, this.settings.solid));
  }

  /** For the layouts' own readers, over files that were read beforehand. It collects what they refuse. */
  planning(problems: Problem[], { maps = [], pack }: { maps?: LoadedMap[]; pack?: Datapack }): Planning {
    return {
      mapsOf: () => maps,
      textOf: () => undefined,
      blockRoomsOf: () => [],
      datapackOf: () => pack!,
      assetOf: () => 0,
      refuse: (setting, message) => void problems.push({ setting, message }),
      judge: () => {},
      doubt() {},
      wantArt() {},
      parse: (schema, value) => soundPart(schema, value, problems),
      recipeNamed: (setting, written) => presetNamed(written) ?? this.pathOf(setting, written),
    };
  }

  /** The recipe's file, changed so that the merged settings hold `wanted` at `setting`. */
  async withSetting(setting: RecipePath, wanted: unknown): Promise<OutputFile> {
    // A list replaces the one that it would inherit, so nothing lies under a setting inside it.
    const list = setting.findIndex((key) => typeof key === "number");
    if (list >= 0 && !valueAt(this.layers.at(-1)!.settings, setting.slice(0, list)))
      refuse(`The list "${setting[list - 1]}" comes from a recipe that this one extends. Open that one to change it.`);
    const base = list >= 0 ? undefined : valueAt(mergeLayers(this.layers.slice(0, -1)), setting);
    const value = overriding(base, valueAt(this.layers.at(-1)!.settings, setting), wanted);
    const bytes = await this.files.read(this.file);
    const text = (bytes[0] === 0xef ? "\uFEFF" : "") + textOf(bytes, this.file);
    return { path: this.file, bytes: bytesOf(editSetting(text, this.file, setting, value)) };
  }
}

/** The layout that a recipe asks for, found without reading the files that it names. */
export const layoutOf = async (recipe: string, files: Files): Promise<string | undefined> =>
  (await ProjectEdit.open(recipe, files)).layout;
