// Tells a project's files apart.
import { computed, effect, signal } from "@preact/signals";
import { STARTER_RECIPE } from "undercroft/editor";
import { files, projectPaths } from "../store/index.ts";

const MAX_SNIFFED = 300;
/** DungeonMaker's designs have no extension of their own. */
const MAY_BE_DESIGN = /(^|\/)[^./]+$|\.(txt|design)$/i;
const MAY_BE_RECIPE = new RegExp(`\\.(ya?ml|json)$|${MAY_BE_DESIGN.source}`, "i");
/** The record that gives a design its size and background. */
const DESIGN_HEAD = /^\s*D\s+\d+\s+\d+\s+(OPEN|CLOSED)\b/im;

const kindBySniffed = signal<ReadonlyMap<string, "recipe" | "map">>(new Map());
const candidates = computed(() => projectPaths.value.filter((path) => MAY_BE_RECIPE.test(path)).join("\n"));

export const kindOf = (path: string): "recipe" | "map" | undefined =>
  /\.(tmx|tmj|ldtk)$/i.test(path) ? "map" : kindBySniffed.value.get(path);

export const recipePaths = computed(() => projectPaths.value.filter((path) => kindOf(path) === "recipe"));

async function sniff(path: string): Promise<[string, "recipe" | "map"][]> {
  const text = new TextDecoder().decode(await files.read(path).catch(() => new Uint8Array()));
  if (MAY_BE_DESIGN.test(path)) return DESIGN_HEAD.test(text) ? [[path, "recipe"]] : [];
  if (/\.json$/i.test(path) && /"tilewidth"/.test(text)) return /"layers"/.test(text) ? [[path, "map"]] : [];
  const isRecipe = /(^|[{,]\s*)"?(layout|extends)"?\s*:\s*"?[\p{L}\d./]/mu.test(text);
  return isRecipe ? [[path, "recipe"]] : [];
}

/** The recipe that a project opens with, if it has any. */
export const firstRecipe = async () => (projectPaths.peek().includes(STARTER_RECIPE) ? STARTER_RECIPE : findRecipes());

/** Reads the files that may be recipes, and gives the one nearest the top. */
export async function findRecipes(): Promise<string | undefined> {
  const depthOf = (path: string) => path.split("/").length + (/\.ya?ml$/i.test(path) ? 0 : 10);
  const paths = candidates.peek().split("\n").filter(Boolean);
  const nearest = paths.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MAX_SNIFFED);
  kindBySniffed.value = new Map((await Promise.all(nearest.map(sniff))).flat());
  return nearest.find((path) => kindOf(path) === "recipe") ?? recipePaths.peek()[0];
}

export function keepFindingRecipes(): void {
  effect(() => {
    void candidates.value;
    queueMicrotask(findRecipes);
  });
}
