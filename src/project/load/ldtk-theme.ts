// Reads the `ldtk` section of a theme against the project that it names.
import type { EntityChoice, LdtkTheme, Values } from "../../content/ldtk-theme.ts";
import type { LdtkThemeOptions, ValuesOption } from "../../content/ldtk-theme-options.ts";
import { type Figure, variantsOf } from "../../content/theme.ts";
import type { Refuse } from "../../content/theme-mapper.ts";
import type { Files } from "../../core/files.ts";
import { FACINGS, type Size } from "../../core/geometry.ts";
import { sortedEntries } from "../../core/order.ts";
import type { RecipePath } from "../../core/report.ts";
import { foldName, unknownName } from "../../core/suggest.ts";
import { addSwatches } from "../../drawing/add-tileset.ts";
import { type Tileset, TRANSPOSE } from "../../drawing/drawing.ts";
import type { RuleLayer } from "../../drawing/rules/rule-set.ts";
import { type Definitions, definitionsOf, type FieldDef, tilesetOf, valuesIn } from "../../formats/ldtk/definitions.ts";
import { defaultOf, fitField, identified } from "../../formats/ldtk/field-values.ts";
import type { Project } from "../../formats/ldtk/project.ts";
import { entityLayerOf, PROPERTY_NAMES } from "../../formats/ldtk/project-level/entity-choice.ts";
import { plainLayerOf, ruleLayerOf, ruleSetOf, type Switches } from "../../formats/ldtk/read-rules.ts";
import { addCrop, addValues, Sheets } from "../../formats/ldtk/read-tilesets.ts";

interface Reading {
  project: Project;
  options: LdtkThemeOptions;
  /** Its settings are counted from `ldtk`. */
  refuse: Refuse;
}

const identifiersOf = (all: { identifier: string }[]) => all.map(({ identifier }) => identifier);

/** `tilesets` are the theme's others, which the project's are added to. */
export async function readLdtkTheme(reading: Reading, tilesets: Tileset[], tileSize: Size | undefined, files: Files) {
  const { project, options, refuse } = reading;
  const definitions = definitionsOf(project);
  const { cells, kinds } = readCells(reading, definitions);
  const cell = cellSizeOf(
    reading,
    definitions,
    [...Object.values(cells), ...Object.values(kinds).flatMap(Object.values)],
    tileSize,
  );
  const things = readThings(reading, definitions);
  const fields = readFields(reading, definitions.levelFields, options.fields, ["fields"]);
  const optional = readOptional(reading, definitions);
  const fieldOf = (uid: number) => {
    const field = definitions.levelFields.find((each) => each.uid === uid);
    return field && (fields[field.identifier] ?? defaultOf(field));
  };
  const { worlds } = project.json;
  const world = options.world === undefined ? undefined : identified(worlds, options.world)?.identifier;
  if (options.world !== undefined && !world)
    refuse(["world"], unknownName("world", options.world, identifiersOf(worlds)));

  const holder = { tilesets };
  const sheets = new Sheets(holder, project, files);
  const layers = await ruleLayersOf(definitions, sheets, holder, { optional, fieldOf });
  const color = (Number.parseInt(project.json.defaultLevelBgColor.slice(1), 16) << 8) | 255;
  const backdrop = addSwatches(holder, "background", cell, [{ color, properties: [] }]);
  const figures = await figuresOf(things, definitions, sheets, holder);
  const tree = {
    ...project.whole,
    levels: [],
    worlds: (project.whole.worlds as object[] | undefined)?.map((each) => ({ ...each, levels: [] })) ?? [],
  };
  const rules = ruleSetOf(project, layers);
  const { names } = options;
  const ldtk: LdtkTheme = {
    path: project.source.file,
    tree,
    rules,
    backdrop,
    cells,
    kinds,
    things,
    names,
    fields,
    optional,
    world,
  };
  return { ldtk, cell, figures, tilesets: holder.tilesets, notes: sheets.notes };
}

function readCells({ options, refuse }: Reading, { layers }: Definitions): Pick<LdtkTheme, "cells" | "kinds"> {
  const all = layers.flatMap((layer) =>
    valuesIn(layer).map(({ value, identifier }) => ({ layer, value, name: identifier ?? String(value) })),
  );
  const fullName = ({ layer, name }: (typeof all)[number]) => `${layer.identifier}/${name}`;
  if (all.length === 0)
    refuse(["project"], "this project has no IntGrid values, so nothing in it can stand for a wall");

  function read(option: ValuesOption, setting: RecipePath): Values {
    const values: Values = {};
    for (const written of [option].flat().map(String)) {
      if (written === "0") continue;
      const found = all.filter((each) =>
        [each.name, String(each.value), fullName(each), `${each.layer.identifier}/${each.value}`].some(
          (name) => foldName(name) === foldName(written),
        ),
      );
      const names = written.includes("/") ? all.map(fullName) : all.map(({ name }) => name);
      const { layer, value } = found[0] ?? refuse(setting, unknownName("IntGrid value", written, new Set(names)));
      if (found.length > 1)
        refuse(setting, `"${written}" could be any of ${found.map(fullName).join(", ")}; write one of those`);
      if (values[layer.uid]) refuse(setting, `a cell holds only one value of ${layer.identifier}`);
      values[layer.uid] = value;
    }
    return values;
  }

  const cells = Object.fromEntries(
    sortedEntries(options.cells).map(([name, option]) => [name, read(option, ["cells", name])]),
  );
  cells.floor ??= {};
  cells.wall ??= {};
  if (JSON.stringify(cells.floor) === JSON.stringify(cells.wall))
    refuse(["cells"], `wall and floor need different values, as in "wall: ${fullName(all[0]!)}"`);
  const kinds = sortedEntries(options.kinds).map(([name, option]) => {
    const parts = typeof option === "object" && !Array.isArray(option) ? option : { floor: option };
    return [name, Object.fromEntries(Object.entries(parts).map(([part, each]) => [part, read(each, ["kinds", name])]))];
  });
  return { cells, kinds: Object.fromEntries(kinds) };
}

/** A cell is a whole number of squares of every IntGrid that the theme uses. */
function cellSizeOf({ refuse }: Reading, { layers }: Definitions, used: Values[], given: Size | undefined): Size {
  const grids = layers.filter(({ uid }) => used.some((values) => values[uid]));
  const largest = Math.max(...grids.map(({ gridSize }) => gridSize));
  const { width, height } = given ?? { width: largest, height: largest };
  const misfit = grids.find(({ gridSize }) => width !== height || width % gridSize !== 0);
  if (misfit)
    refuse(
      ["cells"],
      `the grid of ${misfit.identifier} is ${misfit.gridSize} pixels, so the theme's tileSize must be square and a multiple of that`,
    );
  return { width, height };
}

function readFields(
  { project, refuse }: Reading,
  defined: FieldDef[],
  written: Record<string, unknown>,
  setting: RecipePath,
) {
  const entries = sortedEntries(written).map(([name, value]) => {
    const at = [...setting, name];
    const field = identified(defined, name) ?? refuse(at, unknownName("field", name, identifiersOf(defined)));
    if (setting[0] === "things" && typeof value === "string" && value.startsWith("$"))
      return [
        field.identifier,
        PROPERTY_NAMES.includes(value.slice(1))
          ? value
          : refuse(
              at,
              unknownName(
                "property",
                value,
                PROPERTY_NAMES.map((each) => `$${each}`),
              ),
            ),
      ];
    const fitted = fitField(field, value, definitionsOf(project));
    return [field.identifier, "value" in fitted ? fitted.value : refuse(at, fitted.misfit)];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}

function readThings(reading: Reading, definitions: Definitions): Record<string, EntityChoice> {
  const { entities } = definitions;
  const entries = sortedEntries(reading.options.things).map(([name, option]) => {
    const { entity: written, fields } = typeof option === "string" ? { entity: option, fields: {} } : option;
    const setting = ["things", name];
    const entity =
      identified(entities, written) ?? reading.refuse(setting, unknownName("entity", written, identifiersOf(entities)));
    if (!entityLayerOf(definitions, entity))
      reading.refuse(setting, `no layer of the project takes the entity ${entity.identifier}`);
    return [
      name,
      { entity: entity.uid, fields: readFields(reading, entity.fieldDefs, fields, [...setting, "fields"]) },
    ];
  });
  return Object.fromEntries(entries);
}

function readOptional({ options, refuse }: Reading, { layers }: Definitions): number[] {
  const groups = layers.flatMap(({ autoRuleGroups }) => autoRuleGroups).filter(({ isOptional }) => isOptional);
  return options.rules.flatMap((written, index) => {
    const found = groups.filter(({ name }) => foldName(name) === foldName(written));
    if (found.length === 0)
      refuse(
        ["rules", index],
        unknownName(
          "optional group of rules",
          written,
          groups.map(({ name }) => name),
        ),
      );
    return found.map(({ uid }) => uid);
  });
}

async function ruleLayersOf(
  definitions: Definitions,
  sheets: Sheets,
  holder: { tilesets: Tileset[] },
  switches: Switches,
) {
  const ruled: RuleLayer[] = [];
  for (const layer of definitions.layers) {
    const tileset = layer.autoRuleGroups.length ? tilesetOf(definitions, layer) : undefined;
    const rules = tileset && ruleLayerOf(definitions, layer, tileset, await sheets.of(tileset.uid), switches);
    if (rules) ruled.push(rules);
  }
  // As in the editor, the colours show only where no tiles dress them.
  const isDressed = (uid: number) =>
    ruled.some(({ source, numberById }) => source === uid && Object.keys(numberById).length > 0);
  return definitions.layers.toReversed().flatMap((layer) => {
    const { uid, identifier, gridSize, intGridValues } = layer;
    const isBare = intGridValues.length > 0 && !isDressed(uid);
    const plain = isBare ? [plainLayerOf(layer, addValues(holder, identifier, gridSize, layer))] : [];
    return [...plain, ...ruled.filter((each) => each.uid === uid)];
  });
}

/** A thing looks as its entity does in the editor, if that is a tile of one of the project's images. */
async function figuresOf(
  things: LdtkTheme["things"],
  { entities }: Definitions,
  sheets: Sheets,
  holder: { tilesets: Tileset[] },
) {
  const figures: Record<string, Figure> = {};
  const numberByEntity = new Map<number, number>();
  for (const [name, choice] of Object.entries(things)) {
    const { uid, identifier, tileRect: rect } = entities.find((each) => each.uid === choice.entity)!;
    const sheet = rect && (await sheets.of(rect.tilesetUid));
    if (!sheet || name === "door_secret") continue;
    const { x, y, w: width, h: height } = rect;
    const whole = width === sheet.size && height === sheet.size ? sheet.numberAt(x, y) : undefined;
    const number =
      numberByEntity.get(uid) ?? whole ?? addCrop(holder, identifier, sheet.image, { x, y, width, height });
    numberByEntity.set(uid, number);
    const turns = /^(door|portcullis)/.test(name) && width === height;
    const patchOf = (side: number) => ({
      x: 0,
      y: 0,
      width: 1,
      height: 1,
      tiles: [turns && side & 1 ? number | TRANSPOSE : number],
    });
    figures[name] = { width: 1, height: 1, byFacing: FACINGS.map((_, side) => variantsOf([patchOf(side)])) };
  }
  return figures;
}
