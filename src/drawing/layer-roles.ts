import { AUTO_LAYER, INT_GRID, type Layer } from "./drawing.ts";

/** What a layer's name says about its tiles. */
export type LayerRole = "ground" | "wall" | "collision" | "door" | "fringe";

const WORDS_BY_ROLE: Record<LayerRole, string[]> = {
  collision: ["collision", "collisions", "collider", "colliders", "blocked"],
  fringe: ["fringe", "roof", "roofs", "overhead", "above", "canopy"],
  ground: ["ground", "floor", "floors", "terrain", "background", "bg"],
  door: ["door", "doors"],
  wall: ["wall", "walls", "solid", "solids", "obstacle", "obstacles"],
};

/** `Collisions_art` only dresses what it is named after. */
const DRESSING = ["art", "shadow", "shadows"];

/** A name as it is compared: people are not exact about letter case and spaces. */
export const fold = (name: string): string => name.normalize().trim().toLowerCase();

/** A name without its letter case, spacing and numbering: `Walls 2` is `walls`. */
export const plainName = (name: string): string => fold(name).replace(/^[\s\d_-]+|[\s\d_-]+$/g, "");

/** A wall or door layer is named just that, since `wall tops` blocks nobody; the others need only hold the word. */
export function roleOf(name: string): LayerRole | undefined {
  const words = plainName(name.slice(0, 200))
    .split(/[\s\d_-]+/)
    .filter((word) => word !== "layer");
  if (words.some((word) => DRESSING.includes(word))) return undefined;
  return (Object.keys(WORDS_BY_ROLE) as LayerRole[]).find(
    (role) =>
      (words.length === 1 || (role !== "wall" && role !== "door")) &&
      words.some((word) => WORDS_BY_ROLE[role].includes(word)),
  );
}

export const isShade = ({ name }: { name: string }): boolean => /shad(e|ow)/i.test(name);

/** Whether what a layer holds may stand on the ground, and is not the ground itself. */
export const isUpright = (layer: Layer): boolean =>
  layer.class !== INT_GRID && layer.class !== AUTO_LAYER && roleOf(layer.name) !== "ground";
