import { Int16 } from "nbtify";
import { AIR, type Blocks, type Compound, type Paletted, positionOf } from "../../level/blocks.ts";
import { int, writeNbt } from "./nbt.ts";

export function writeSchematic(blocks: Blocks, version: 2 | 3): Promise<Uint8Array> {
  const { size, biomes } = blocks;
  const offset = (blocks.origin ?? [0, 0, 0]).map((value) => 0 - value);
  const entry = ({ id, ...data }: Compound, Pos: unknown) =>
    version === 3 ? { Id: id, Pos, Data: data } : { ...data, Id: id, Pos };
  const BlockEntities = [...blocks.blockEntities]
    .filter(([, data]) => typeof data.id === "string")
    .map(([cell, data]) => entry(data, Int32Array.from(positionOf(size, cell))));
  const common = {
    Version: int(version),
    DataVersion: int(blocks.dataVersion),
    Width: new Int16(size[0]),
    Height: new Int16(size[1]),
    Length: new Int16(size[2]),
    Entities: blocks.entities.map(({ at, data }) => entry(data, at)),
  };
  // The grid is dense, and has no cell that keeps what the world had.
  const { Palette, Data } = encode(blocks, AIR);
  if (version === 3) {
    const Biomes = biomes && encode(biomes, biomes.palette[1]!);
    const Blocks = { Palette, Data, BlockEntities };
    return writeNbt({ Schematic: { ...common, Offset: Int32Array.from(offset), Blocks, ...(Biomes && { Biomes }) } });
  }
  const columns = biomes && encode(columnsOf(biomes, size[0] * size[2]), biomes.palette[1]!);
  const sizeOf = (palette: Compound) => int(Object.keys(palette).length);
  return writeNbt(
    {
      ...common,
      Offset: new Int32Array(3),
      Metadata: { WEOffsetX: int(offset[0]!), WEOffsetY: int(offset[1]!), WEOffsetZ: int(offset[2]!) },
      PaletteMax: sizeOf(Palette),
      Palette,
      BlockData: Data,
      BlockEntities,
      ...(columns && {
        BiomePaletteMax: sizeOf(columns.Palette),
        BiomePalette: columns.Palette,
        BiomeData: columns.Data,
      }),
    },
    "Schematic",
  );
}

/** Version 2 has one biome to a column: the highest that is given. */
function columnsOf({ palette, cells }: Paletted, area: number): Paletted {
  const columns = new Uint16Array(area);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) columns[cell % area] = cells[cell]!;
  return { palette, cells: columns };
}

/** Lists only the entries in use, and writes each cell as a varint. */
function encode({ palette, cells }: Paletted, unset: string): { Palette: Compound; Data: Int8Array } {
  const countByIndex = new Uint32Array(palette.length);
  for (let cell = 0; cell < cells.length; cell++) countByIndex[cells[cell]!]!++;
  const numberByName = new Map<string, number>();
  const numberByIndex = new Uint16Array(palette.length);
  let length = 0;
  for (const [index, count] of countByIndex.entries()) {
    if (count === 0) continue;
    const name = index === 0 ? unset : palette[index]!;
    const number = numberByName.get(name) ?? numberByName.size;
    numberByName.set(name, number);
    numberByIndex[index] = number;
    length += count * (number < 1 << 7 ? 1 : number < 1 << 14 ? 2 : 3);
  }
  const Data = new Int8Array(length);
  for (let cell = 0, at = 0; cell < cells.length; cell++) {
    let number = numberByIndex[cells[cell]!]!;
    for (; number > 127; number >>= 7) Data[at++] = number | 128;
    Data[at++] = number;
  }
  return { Palette: Object.fromEntries([...numberByName].map(([name, number]) => [name, int(number)])), Data };
}
