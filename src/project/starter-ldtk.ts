// A first theme from the names of an LDtk project's IntGrid values and entities.
import type { Files } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { roleOf } from "../drawing/layer-roles.ts";
import { definitionsOf, valuesIn } from "../formats/ldtk/definitions.ts";
import { entityLayerOf } from "../formats/ldtk/project-level/entity-choice.ts";
import { openProject } from "./load/drawings.ts";
import { matchNames, type Named, themeText } from "./starter-theme.ts";

/** Entities that stand for one of our things under another name, and only if nothing has a closer one. */
const THING_BY_PATTERN: [string, RegExp][] = [
  ["key", /key|item|pick_?up/i],
  ["door_secret", /secret/i],
  ["lever", /lever|button|switch/i],
  ["switch", /switch|button|lever/i],
];

export async function starterLdtkTheme(path: string, written: string, files: Files): Promise<string> {
  const definitions = definitionsOf(await openProject(path, files));
  const grids = definitions.layers.filter(({ intGridValues }) => intGridValues.length > 0);
  // A layer that rules read comes first, since only its values get any art.
  const isRead = (uid: number) =>
    definitions.layers.some(
      (layer) => layer.autoRuleGroups.length && (layer.autoSourceLayerDefUid ?? layer.uid) === uid,
    );
  const values = grids
    .sort((a, b) => Number(isRead(b.uid)) - Number(isRead(a.uid)))
    .flatMap((layer) =>
      valuesIn(layer).map(({ value, identifier }) => ({
        name: identifier ?? layer.identifier,
        surface: `${layer.identifier}/${identifier ?? value}`,
        blocks: ["wall", "collision"].includes(roleOf(layer.identifier) ?? ""),
      })),
    );
  if (values.length === 0)
    throw new InputError({
      file: path,
      message: "this project has no IntGrid values, so nothing in it can stand for a wall",
    });
  const entities = definitions.entities.filter((entity) => entityLayerOf(definitions, entity));
  const named: Named[] = [...values, ...entities.map(({ identifier }) => ({ name: identifier, thing: identifier }))];
  const { cells, things, unused } = matchNames(named);

  const spare = values.filter((value) => unused.includes(value));
  cells.wall ??= (values.find(({ blocks }) => blocks) ?? spare.at(-1) ?? values[0]!).surface;
  if (cells.floor === undefined || cells.floor === cells.wall) cells.floor = 0;
  for (const [thing, pattern] of THING_BY_PATTERN) {
    const entity = entities.find(({ identifier }) => pattern.test(identifier));
    if (entity) things[thing] ??= entity.identifier;
  }
  const used = [...Object.values(cells), ...Object.values(things)];
  const left = unused.filter(({ surface, thing }) => !used.includes(surface ?? thing));
  return themeText({ ldtk: { project: written, cells, things } }, left);
}
