// Reading and writing a large Tiled map, against what the engine's own JSON takes on the same map.
import { spawnSync } from "node:child_process";
import { deflateSync, gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { readDrawing, writeDrawing } from "undercroft/project";
import type { Benchmark } from "./harness.ts";

const SIDE = 1024;
const bytesOf = (text: string) => new TextEncoder().encode(text);
const SHEET = encode({ width: 512, height: 512, data: new Uint8Array(4 * 512 * 512) });

/** Ground of a few mixed tiles, and three thinner layers drawn from the whole sheet, some flipped. */
function layersOf(): Uint32Array[] {
  let state = 1;
  const next = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
  const tile = () => 1 + next(1024) + (next(20) === 0 ? 0x80000000 : 0);
  return [100, 30, 10, 3].map((share) =>
    Uint32Array.from({ length: SIDE * SIDE }, () => (share === 100 ? 200 + next(8) : next(100) < share ? tile() : 0)),
  );
}

const MAP = { orientation: "orthogonal", width: SIDE, height: SIDE, tilewidth: 16, tileheight: 16 };
const TILESET = { firstgid: 1, name: "sheet", tilewidth: 16, tileheight: 16 };
const attributes = (values: object) =>
  Object.entries(values)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join("");

const tmjOf = (layers: object[]) => ({
  type: "map",
  ...MAP,
  tilesets: [{ ...TILESET, image: "sheet.png" }],
  layers: layers.map((layer) => ({ type: "tilelayer", name: "layer", width: SIDE, height: SIDE, ...layer })),
});

function tmxOf(format: object, bodies: string[]): string {
  const layers = bodies.map((body) => `<layer name="layer"><data${attributes(format)}>\n${body}\n</data></layer>`);
  return `<map${attributes(MAP)}><tileset${attributes(TILESET)}><image source="sheet.png"/></tileset>${layers.join("")}</map>`;
}

function* encodingsOf(layers: Uint32Array[], plain: string): Iterable<[string, string]> {
  yield ["TMJ array", plain];
  yield [
    "TMX CSV",
    tmxOf(
      { encoding: "csv" },
      layers.map((cells) => cells.join()),
    ),
  ];
  const elementsOf = (cells: Uint32Array) =>
    Array.from(cells, (gid) => (gid ? `   <tile gid="${gid}"/>` : "   <tile/>")).join("\n");
  yield ["TMX elements", tmxOf({}, layers.map(elementsOf))];
  const zstd = (input: Buffer) =>
    spawnSync("zstd", [`--stream-size=${input.length}`], { input, maxBuffer: 1 << 26 }).stdout;
  const packers = { "": (bytes: Buffer) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };
  for (const [compression, pack] of Object.entries(packers)) {
    const bodies = layers.map((cells) => pack(Buffer.from(cells.buffer))?.toString("base64"));
    if (!bodies[0]) continue; // zstd is not installed.
    const format = { encoding: "base64", compression };
    yield [`TMX ${compression || "base64"}`, tmxOf(format, bodies)];
    yield [`TMJ ${compression || "base64"}`, JSON.stringify(tmjOf(bodies.map((data) => ({ ...format, data }))))];
  }
}

/** The best time of one over the best of the other, taken in turns so that a busy machine slows both. */
async function ratioOf(ours: () => Promise<unknown>, theirs: () => unknown): Promise<number> {
  const best = [Infinity, Infinity];
  for (let run = 0; run < 7; run++) {
    for (const [index, work] of [ours, theirs].entries()) {
      const start = performance.now();
      await work();
      best[index] = Math.min(best[index]!, performance.now() - start);
    }
  }
  return best[0]! / best[1]!;
}

const benchmark: Benchmark = async (record) => {
  const layers = layersOf();
  const plain = JSON.stringify(tmjOf(layers.map((cells) => ({ data: [...cells] }))));
  const read = (bytes: Uint8Array) =>
    readDrawing("map", { read: async (path) => (path === "map" ? bytes : SHEET), list: async () => undefined });
  for (const [name, text] of encodingsOf(layers, plain)) {
    const bytes = bytesOf(text);
    const value = await ratioOf(
      () => read(bytes),
      () => JSON.parse(plain),
    );
    record({ name: `read 1024x1024x4, ${name}`, value, unit: "x JSON.parse", atMost: 2 });
  }
  const [drawing, json] = [await read(bytesOf(plain)), JSON.parse(plain)];
  for (const format of ["tmj", "tmx"]) {
    const value = await ratioOf(
      () => writeDrawing(drawing, `out.${format}`),
      () => JSON.stringify(json),
    );
    record({ name: `write 1024x1024x4, ${format.toUpperCase()}`, value, unit: "x JSON.stringify", atMost: 2 });
  }
};

export default benchmark;
