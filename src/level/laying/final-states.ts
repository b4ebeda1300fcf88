import { AIR, type Blocks, blockName, type Compound, UNSET } from "../blocks.ts";
import { parseState, stateText } from "./states.ts";

export const JIGSAW = "minecraft:jigsaw";
const MARKER = "minecraft:structure_block";

function finalStateOf(data: Compound | undefined): string {
  const written = data?.final_state;
  return typeof written === "string" && written.trim() ? stateText(parseState(written)) : AIR;
}

/** A piece as processors first see it: each jigsaw is what it turns into, and structure blocks are left out. */
export function withFinalStates(blocks: Blocks): Blocks {
  const { palette, otherPalettes = [] } = blocks;
  const cells = blocks.cells.slice();
  const blockEntities = new Map(blocks.blockEntities);
  const added: string[] = [];
  for (const [cell, data] of blocks.blockEntities) {
    if (blockName(palette[cells[cell]!]!) !== JIGSAW) continue;
    const state = finalStateOf(data);
    if (!added.includes(state)) added.push(state);
    cells[cell] = palette.length + added.indexOf(state);
    blockEntities.delete(cell);
  }
  const final = (state: string) => (blockName(state) === JIGSAW ? AIR : blockName(state) === MARKER ? UNSET : state);
  const [own, ...others] = [palette, ...otherPalettes].map((states) => [...states, ...added].map(final));
  return { ...blocks, cells, blockEntities, palette: own!, otherPalettes: others };
}
