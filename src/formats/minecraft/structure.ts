// The game's own structure files, .nbt.
import { InputError } from "../../core/input-error.ts";
import { type Blocks, type Compound, namespaced, positionOf, UNSET } from "../../level/blocks.ts";
import { parseState, stateText } from "../../level/laying/states.ts";
import { type BlockList, forEachListed, withPlain } from "./block-list.ts";
import { entityAt } from "./entities.ts";
import { type Fields, faultInSize, int, writeNbt } from "./nbt.ts";

/** More than this could not be read back. */
const MAX_BLOCKS_WRITTEN = 7_000_000;
/** What the game assumes of a file that does not say. */
const OLDEST_DATA_VERSION = 500;

export function readStructure(root: Fields, list?: BlockList): Blocks {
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
  const [width, height, length] = size;
  const others = root.compounds("blocks");
  let index = 0;
  const set = (x: number, y: number, z: number, state: number) => {
    if (x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= length)
      root.item("blocks", index).refuse("pos", `${x},${y},${z} is outside the size ${size.join("x")}`);
    if (state < 0 || palette[state + 1] === undefined)
      root.item("blocks", index).refuse("state", "this is not in the palette");
    const cell = (y * length + z) * width + x;
    blocks.cells[cell] = palette[state + 1] === UNSET ? 0 : state + 1;
    index++;
    return cell;
  };
  if (list)
    forEachListed(list, set, (nth) => {
      const block = root.item("blocks", index, others[nth]!.data);
      const cell = set(...block.xyz("pos"), block.number("state"));
      if (block.has("nbt")) blocks.blockEntities.set(cell, block.compound("nbt").data);
    });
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
  const count = cells.reduce((sum, state) => sum + Math.sign(state), 0);
  if (count > MAX_BLOCKS_WRITTEN)
    throw new InputError({
      file,
      message: `a structure file holds at most ${MAX_BLOCKS_WRITTEN} blocks; write a .schem`,
    });
  const listed: Compound[] = [];
  const plain = new Int32Array(4 * count);
  let filled = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    const [pos, state, nbt] = [positionOf(size, cell), cells[cell]! - 1, blockEntities.get(cell)];
    if (nbt) listed.push({ pos: pos.map(int), state: int(state), nbt });
    else {
      for (const value of pos) plain[filled++] = value;
      plain[filled++] = state;
    }
  }
  const palettes = [blocks.palette, ...otherPalettes].map((palette) => palette.slice(1).map(paletteEntry));
  const root = {
    blocks: listed,
    DataVersion: int(blocks.dataVersion),
    size: size.map(int),
    ...(palettes.length > 1 ? { palettes } : { palette: palettes[0] }),
    entities: blocks.entities.map(({ at, block, data }) => ({ pos: at, blockPos: block.map(int), nbt: data })),
  };
  return writeNbt(root, "", (bytes) => withPlain(bytes, listed.length, plain.subarray(0, filled)));
}

function paletteEntry(state: string): Compound {
  const { name, properties } = parseState(state);
  return Object.keys(properties).length ? { Name: name, Properties: properties } : { Name: name };
}
