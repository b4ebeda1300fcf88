// The game's own structure files, .nbt.
import { InputError } from "../../core/input-error.ts";
import { type Blocks, type Compound, cellAt, isWithin, namespaced, positionOf, UNSET } from "../../level/blocks.ts";
import { entityAt } from "./entities.ts";
import { type Fields, faultInSize, int, writeNbt } from "./nbt.ts";
import { parseState, stateText } from "./states.ts";

/** Every block is a handful of tags, and more than this could not be read back. */
const MAX_BLOCKS_WRITTEN = 800_000;
/** What the game assumes of a file that does not say. */
const OLDEST_DATA_VERSION = 500;

export function readStructure(root: Fields): Blocks {
  const size = root.xyz("size");
  const fault = faultInSize(size);
  if (fault) root.refuse("size", fault);
  const [palette = [UNSET], ...otherPalettes] = palettesOf(root);
  const blocks: Blocks = {
    size,
    dataVersion: root.has("DataVersion") ? root.number("DataVersion") : OLDEST_DATA_VERSION,
    palette,
    otherPalettes,
    cells: new Uint16Array(size[0] * size[1] * size[2]),
    blockEntities: new Map(),
    entities: root
      .compounds("entities")
      // The game saves a passenger, or a player who stood in the way, as an empty entry.
      .filter((entity) => entity.has("nbt") && entity.compound("nbt").has("id"))
      .map((entity) => entityAt(entity.xyz("pos"), entity.compound("nbt").data)),
  };
  for (const block of root.compounds("blocks")) {
    const at = block.xyz("pos");
    const state = block.number("state") + 1;
    if (!isWithin(size, at)) block.refuse("pos", `${at.join(",")} is outside the size ${size.join("x")}`);
    if (state < 1 || palette[state] === undefined) block.refuse("state", "this is not in the palette");
    blocks.cells[cellAt(size, at)] = palette[state] === UNSET ? 0 : state;
    if (block.has("nbt")) blocks.blockEntities.set(cellAt(size, at), block.compound("nbt").data);
  }
  return blocks;
}

function palettesOf(root: Fields): string[][] {
  const key = root.has("palettes") ? "palettes" : "palette";
  const lists = key === "palettes" ? root.list(key) : [root.list(key)];
  return lists.map((entries) => {
    if (!Array.isArray(entries) || entries.length !== (lists[0] as unknown[]).length || entries.length >= 0xffff)
      return root.refuse(key, "expected lists of block states, all of one length");
    const bare = entries.every((entry) => typeof entry === "string");
    return [
      UNSET,
      ...(bare ? entries.map((id) => stateText(parseState(id))) : root.compounds(key, entries).map(stateOf)),
    ];
  });
}

/** Newer versions of the game spell the keys in lower case. */
function stateOf(entry: Fields): string {
  const [nameKey, propertiesKey] = entry.has("id") ? ["id", "properties"] : ["Name", "Properties"];
  const given = entry.has(propertiesKey) ? entry.compound(propertiesKey) : undefined;
  const properties = Object.fromEntries(Object.keys(given?.data ?? {}).map((key) => [key, given!.text(key)]));
  return stateText({ name: namespaced(entry.text(nameKey)), properties });
}

export function writeStructure(blocks: Blocks, file: string): Promise<Uint8Array> {
  const { size, cells, blockEntities, otherPalettes = [] } = blocks;
  const listed: Compound[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    const block = { pos: positionOf(size, cell).map(int), state: int(cells[cell]! - 1) };
    if (listed.push(blockEntities.has(cell) ? { ...block, nbt: blockEntities.get(cell) } : block) > MAX_BLOCKS_WRITTEN)
      throw new InputError({
        file,
        message: `a structure file holds at most ${MAX_BLOCKS_WRITTEN} blocks; write a .schem`,
      });
  }
  const palettes = [blocks.palette, ...otherPalettes].map((palette) => palette.slice(1).map(paletteEntry));
  return writeNbt({
    DataVersion: int(blocks.dataVersion),
    size: size.map(int),
    ...(palettes.length > 1 ? { palettes } : { palette: palettes[0] }),
    blocks: listed,
    entities: blocks.entities.map(({ at, block, data }) => ({ pos: at, blockPos: block.map(int), nbt: data })),
  });
}

function paletteEntry(state: string): Compound {
  const { name, properties } = parseState(state);
  return Object.keys(properties).length ? { Name: name, Properties: properties } : { Name: name };
}
