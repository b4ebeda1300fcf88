import { generate, type Recipe } from "undercroft";
import { Game } from "undercroft/play";
import { exportLevel } from "undercroft/project";

/** One level, and the playthrough of it. */
export interface Dungeon {
  recipe: Recipe;
  seed: string;
  depth: number;
  play: Game;
  /** The name of each floor's map. */
  maps: string[];
  /** The maps and their images, under the names that the maps use. */
  urls: Map<string, string>;
}

export async function prepareDungeon(recipe: Recipe, seed: string, depth: number): Promise<Dungeon> {
  const { level, report } = generate(recipe, { seed: `${seed}-${depth}` });
  if (!level) throw new Error(report.findings.map(({ message }) => message).join("\n"));
  const files = await exportLevel(level, `depth-${depth}.tmj`);
  const urls = new Map(files.map(({ path, bytes }) => [path, URL.createObjectURL(new Blob([bytes]))]));
  const maps = [...urls.keys()].filter((path) => path.endsWith(".tmj"));
  return { recipe, seed, depth, play: new Game(level), maps, urls };
}
