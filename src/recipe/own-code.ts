// How a game's passes take their places among ours.
import type { AnyLayout, Pass } from "../content/pass.ts";
import { digest } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { unknownName } from "../core/suggest.ts";
import chooseKinds from "../stages/kinds/stage.ts";
import * as extras from "./extras.ts";
import { mapPasses, type Recipe } from "./recipe.ts";

/** A game's pass, and where it runs: next to `layout`, a stage, or a pass of the game's that is given before it. */
// biome-ignore lint/suspicious/noExplicitAny: a pass types its own plan and settings, and a list holds all sorts.
export type OwnPass<Plan = any, Options = any> = Pass<Plan, Options> &
  ({ after: string; before?: never } | { before: string; after?: never });

/** The code that a game brings to a recipe. A recipe file can choose and tune it, and can never name code to load. */
export interface OwnCode {
  layouts?: AnyLayout[];
  passes?: OwnPass[];
}

/** Every name in running order. Passes that ask for one place run in the order given. */
export function orderWith(order: readonly string[], passes: readonly OwnPass[]): string[] {
  const names = [...order];
  for (const { name, before, after } of passes) {
    if (names.includes(name) || name === "verify")
      throw new InputError({ message: `a pass is named "${name}" already` });
    const point = before ?? after;
    let at = point === "verify" && before ? names.length : names.indexOf(point);
    if (point === "verify" && after)
      throw new InputError({ message: `"${name}" cannot run after verify, which is last` });
    if (at < 0) throw new InputError({ message: `"${name}" has no place: ${unknownName("pass", `${point}`, names)}` });
    if (after !== undefined) for (at++; passes.find((other) => other.name === names[at])?.after === after; ) at++;
    names.splice(at, 0, name);
  }
  return names;
}

/** Adds passes that have no settings to a recipe that is ready, such as a preset. The recipe itself is not changed. */
export function withPasses(recipe: Recipe, ...passes: OwnPass<undefined>[]): Recipe {
  for (const { name, shape, plan } of passes)
    if (shape || plan)
      throw new InputError({ message: `"${name}" has settings: give it to defineRecipe or loadRecipe` });
  const turns = passes.map(({ name, run, attempts, reach }): Recipe["passes"][number] => ({
    name,
    run: run as Recipe["passes"][number]["run"],
    attempts: typeof attempts === "function" ? attempts(undefined) : attempts,
    reach: typeof reach === "function" ? reach(undefined) : reach,
    own: true,
  }));
  const order = orderWith(recipe.order, passes);
  // The game's pass may add a room, which then needs a kind.
  const inFull = ({ style, ...turn }: Recipe["passes"][number]) =>
    turn.name === "kinds" ? { ...turn, run: chooseKinds as typeof turn.run } : { ...turn, style };
  const added = mapPasses(recipe, (ours) =>
    [...ours.map(inFull), ...turns].sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)),
  );
  const names = (added.floors ?? [added]).flatMap((route) => route.passes.map(({ name }) => name));
  return { ...added, extras, order, hash: digest(JSON.stringify([recipe.hash, names])) };
}
