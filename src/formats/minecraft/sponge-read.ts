// Sponge schematics, .schem, in versions 2 and 3.

import {
  type Blocks,
  type Compound,
  cellAt,
  isWithin,
  namespaced,
  type Paletted,
  type Xyz,
} from "../../level/blocks.ts";
import { Palette } from "../../level/laying/palette.ts";
import { parseState, stateText } from "../../level/laying/states.ts";
import { entityAt, shiftBy } from "./entities.ts";
import { type Fields, faultInSize, xyzOf } from "./nbt.ts";

export function readSchematic(root: Fields): Blocks {
  const schematic = root.has("Schematic") ? root.compound("Schematic") : root;
  if (schematic.has("Materials"))
    schematic.refuse("Materials", "this is the older .schematic format; load it in WorldEdit and save it as a .schem");
  const version = schematic.number("Version");
  if (version !== 2 && version !== 3) schematic.refuse("Version", `versions 2 and 3 are read, and this is ${version}`);
  // Sizes are unsigned, in signed shorts.
  const size = ["Width", "Height", "Length"].map((key) => schematic.number(key) & 0xffff) as Xyz;
  const fault = faultInSize(size);
  if (fault) schematic.refuse("Width", fault);

  const holder = version === 3 ? schematic.compound("Blocks") : schematic;
  const volume = size[0] * size[1] * size[2];
  const keys: [string, string] = ["Palette", version === 3 ? "Data" : "BlockData"];
  const blockEntities = new Map<number, Compound>();
  for (const entry of holder.compounds("BlockEntities")) {
    const at = entry.xyz("Pos");
    if (!isWithin(size, at)) entry.refuse("Pos", `${at.join(",")} is outside the size ${size.join("x")}`);
    const { x: _x, y: _y, z: _z, ...data } = dataOf(entry, version);
    blockEntities.set(cellAt(size, at), data);
  }
  return {
    size,
    dataVersion: schematic.number("DataVersion"),
    ...readPaletted(holder, keys, volume, new Palette(), (state) => stateText(parseState(state))),
    blockEntities,
    entities: entitiesOf(schematic, version, size),
    biomes: biomesOf(schematic, version, size),
    origin: pasteOffsetOf(schematic, version)?.map((value) => 0 - value) as Xyz | undefined,
  };
}

function dataOf(entry: Fields, version: number): Compound {
  const { Id: _id, Pos: _pos, ...alongside } = entry.data;
  const data = version === 3 && entry.has("Data") ? entry.compound("Data").data : alongside;
  return { ...data, id: entry.text(entry.has("Id") ? "Id" : "id") };
}

function pasteOffsetOf(schematic: Fields, version: number): Xyz | undefined {
  if (version === 3) return xyzOf(schematic.data.Offset);
  const metadata = schematic.has("Metadata") ? schematic.compound("Metadata").data : {};
  return xyzOf([metadata.WEOffsetX, metadata.WEOffsetY, metadata.WEOffsetZ]);
}

/** Version 2 should measure entities from the schematic's corner, but WorldEdit measures them from the world's. */
function entitiesOf(schematic: Fields, version: number, size: Xyz) {
  const entries = schematic.compounds("Entities");
  const corner = (version === 2 && xyzOf(schematic.data.Offset)) || [0, 0, 0];
  const fromWorld = shiftBy(corner.map((value) => -value) as Xyz).point;
  const inside = (move: (at: Xyz) => Xyz) => entries.filter((entry) => isWithin(size, move(entry.xyz("Pos")))).length;
  const inWorld = inside(fromWorld) >= inside((at) => at);
  return entries.map((entry) => {
    const at = entry.xyz("Pos");
    return entityAt(inWorld ? fromWorld(at) : at, { Pos: at, ...dataOf(entry, version) });
  });
}

function biomesOf(schematic: Fields, version: number, [width, height, length]: Xyz): Paletted | undefined {
  const read = (holder: Fields, keys: [string, string], count: number) =>
    readPaletted(holder, keys, count, new Palette(""), namespaced);
  if (version === 3)
    return schematic.has("Biomes")
      ? read(schematic.compound("Biomes"), ["Palette", "Data"], width * height * length)
      : undefined;
  if (!schematic.has("BiomeData")) return undefined;
  const columns = read(schematic, ["BiomePalette", "BiomeData"], width * length);
  const cells = new Uint16Array(width * height * length);
  for (let y = 0; y < height; y++) cells.set(columns.cells, y * width * length);
  return { palette: columns.palette, cells };
}

function readPaletted(
  holder: Fields,
  [paletteKey, dataKey]: [string, string],
  count: number,
  palette: Palette,
  spell: (name: string) => string,
): Paletted {
  const numbers = holder.compound(paletteKey);
  // The file's numbers may have gaps.
  const indexByNumber = new Map(
    Object.keys(numbers.data).map((name) => [numbers.number(name), palette.indexOf(spell(name))]),
  );
  const bytes = holder.bytes(dataKey);
  if (bytes.length < count) holder.refuse(dataKey, `expected ${count} cells, found at most ${bytes.length}`);
  const cells = new Uint16Array(count);
  for (let cell = 0, at = 0; cell < count; cell++) {
    let number = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      if (at >= bytes.length) holder.refuse(dataKey, `expected ${count} cells, found ${cell}`);
      number |= (bytes[at]! & 127) << shift;
      more = bytes[at++]! > 127;
    }
    cells[cell] =
      indexByNumber.get(number) ?? holder.refuse(dataKey, `cell ${cell} is ${number}, which is not in the palette`);
  }
  return { palette: palette.names, cells };
}
