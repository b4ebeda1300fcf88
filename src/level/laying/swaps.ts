// The processors of Repurposed Structures that swap a block and keep the way that it lies.
import { hashPlace } from "../../core/hash.ts";
import { blockName, type Xyz } from "../blocks.ts";
import type { Swap } from "./processor.ts";

const PILLAR = /_(?:log|wood|stem|hyphae|pillar)$|basalt$|:(?:bone_block|hay_block|deepslate)$/;

/** Blocks of one shape have the same properties. */
const shapeOf = (name: string) =>
  PILLAR.test(name) ? "pillar" : `${/[:_]wall_/.test(name)} ${name.split(/[:_]/).at(-1)!.replace("bars", "pane")}`;

/** What a state may be swapped for: nothing, if the swap is of another block. */
export function swapsOf(state: string, { input_block: input, output_block: one, output_blocks: several = [] }: Swap) {
  const name = blockName(state);
  if (name !== input) return [];
  return (one ? [one] : several).map(
    (other) => other + (shapeOf(other) === shapeOf(name) ? state.slice(name.length) : ""),
  );
}

/** Smooth noise from 0 to 1, in which a swap's patches are where it is low. */
export function patchAt(salt: number, [x, y, z]: Xyz, { xz_scale: across = 1, y_scale: up = 1 }: Swap): number {
  const at = [x * across, y * up, z * across];
  let sum = 0;
  for (let corner = 0; corner < 8; corner++) {
    let [hash, share] = [salt, 1];
    for (let axis = 0; axis < 3; axis++) {
      const point = Math.floor(at[axis]!) + ((corner >> axis) & 1);
      hash = hashPlace(hash, point, axis);
      share *= 1 - Math.abs(at[axis]! - point);
    }
    sum += (share * (hash >>> 0)) / 0x100000000;
  }
  return sum;
}
