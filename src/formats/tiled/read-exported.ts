// Reads an exported level back from its maps, one for each floor.
import type { Place } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { type Drawing, valuesOf } from "../../drawing/drawing.ts";
import { createLevel, type Level } from "../../level/level.ts";
import { aboutSchema } from "./exported-schema.ts";
import { readFloor } from "./read-exported-floor.ts";

function aboutOf(drawing: Drawing) {
  const values = valuesOf(drawing.properties);
  if (typeof values.undercroft !== "number") return undefined;
  const { data, error } = aboutSchema.safeParse(values);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new InputError({ file: drawing.path, message: `the map's property "${String(path[0])}": ${message}` });
}

export async function readExported(path: string, read: (path: string) => Promise<Drawing>): Promise<Level | undefined> {
  const first = await read(path);
  const about = aboutOf(first);
  if (!about) return undefined;
  const refuse = (message: string) => new InputError({ file: path, message });

  async function sibling(index: number): Promise<Drawing> {
    if (index === about!.floor) return first;
    const [, stem, extension] = /^(.*-)\d+(\.\w+)$/.exec(path) ?? [];
    const floors = `this is floor ${about!.floor + 1} of ${about!.floors}`;
    if (!stem) throw refuse(`${floors}; the floors must lie side by side as NAME-1, NAME-2 and so on`);
    const file = `${stem}${index + 1}${extension}`;
    const drawing = await read(file).catch((error) => {
      throw error instanceof InputError
        ? new InputError(...error.problems, ...refuse(`${floors}, and needs the others`).problems)
        : error;
    });
    const other = aboutOf(drawing);
    if (other?.floor === index && other.seed === about!.seed && other.recipeHash === about!.recipeHash) return drawing;
    throw new InputError({ file, message: `this is not floor ${index + 1} of the level in ${path}` });
  }

  const { recipe, recipeHash, undercroft: generator, seed, set, kinds } = about;
  const level = { ...createLevel([]), source: { recipe, recipeHash, generator, seed, set, kinds } };
  const takenIds = new Set<string>();
  const firstEndByLink = new Map<string, Place>();
  for (let index = 0; index < about.floors; index++) {
    const drawing = await sibling(index);
    const { floor, starts, goals, links } = readFloor(drawing, takenIds);
    const { originX: x, originY: y } = aboutOf(drawing)!;
    if (x !== undefined) floor.outdoors = { origin: { x, y }, elevation: new Uint8Array(floor.cells.length) };
    level.floors.push(floor);
    if (starts.length + Number(level.start !== null) > 1) throw refuse("the level has more than one start");
    if (goals.length + Number(level.goal !== null) > 1) throw refuse("the level has more than one goal");
    for (const start of starts) level.start = { floor: index, ...start };
    for (const goal of goals) level.goal = { floor: index, ...goal };
    for (const { name, at } of links) {
      const [from, to] = [firstEndByLink.get(name), { floor: index, ...at }];
      if (from) level.links.push({ from, to });
      else firstEndByLink.set(name, to);
    }
  }
  if (about.hasGoal && !level.goal)
    throw refuse(
      'the goal has been removed; put an object in the layer "goal", or turn off the map\'s property "hasGoal"',
    );
  return level;
}
