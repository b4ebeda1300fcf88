import { gzipSync } from "fflate";
import { Int32, read, write } from "nbtify";
import { inflateAtMost } from "../../core/inflate.ts";
import { InputError } from "../../core/input-error.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import { SEAL, seal } from "../../core/seal.ts";
import { type Compound, isCompound, type Xyz } from "../../level/blocks.ts";
import { type BlockList, withoutPlain } from "./block-list.ts";
import { surveyNbt } from "./nbt-bounds.ts";

const MAX_NBT_BYTES = 256 * 1024 * 1024;
const MAX_BLOCKS = 1 << 26;
const GZIP_MAGIC = 0x1f;

/** A zlib header names deflate, and is a multiple of 31. */
const isZlib = ([method = 0, flags = 0]: Uint8Array) => (method & 15) === 8 && (method * 256 + flags) % 31 === 0;

/** Bedrock writes the low byte first, which shows in the length of the first name under its nameless root. */
const isBedrock = (bytes: Uint8Array) => bytes[0] === 10 && !bytes[1] && !bytes[2] && bytes[4]! > 0 && bytes[5] === 0;

export async function readNbt(packed: Uint8Array, file: string): Promise<{ root: Fields; list?: BlockList }> {
  const refuse = (why: string) => new InputError({ file, message: `this cannot be read: ${why}` });
  if (isZlib(packed)) throw refuse("it is packed with zlib, and the game reads only gzip. Save it again with gzip");
  let bytes: Uint8Array | undefined;
  try {
    bytes = packed[0] === GZIP_MAGIC ? inflateAtMost(packed, MAX_NBT_BYTES) : packed;
  } catch {
    throw refuse("it is cut off or damaged");
  }
  if (!bytes) throw refuse(`it unpacks to over the limit of ${MAX_NBT_BYTES >> 20} MB`);
  if (isBedrock(bytes))
    throw refuse("it is a Bedrock Edition file, such as a .mcstructure. Convert it to a Java Edition .nbt or .schem");
  const list = surveyNbt(bytes);
  if (typeof list === "string") throw refuse(list);
  const options = { endian: "big", compression: null, rootName: true, bedrockLevel: false, strict: false } as const;
  const { data } = await read(list ? withoutPlain(list) : bytes, options).catch((error: Error) =>
    Promise.reject(refuse(error.message)),
  );
  return { root: new Fields(data as Compound, file, []), list };
}

export async function writeNbt(
  root: Compound,
  rootName = "",
  amend = (bytes: Uint8Array) => bytes,
): Promise<Uint8Array> {
  const bytes = await write(root, { rootName, endian: "big", compression: null, bedrockLevel: false });
  // The name in a gzip header is outside its checksum, and readers skip it.
  return seal(gzipSync(amend(bytes), { mtime: 0, filename: SEAL }));
}

export const int = (value: number) => new Int32(value);

const isNumber = (value: unknown) => (typeof value === "number" || value instanceof Number) && Number.isFinite(+value);

/** Three numbers, whether in a list or in an int array. */
export function xyzOf(value: unknown): Xyz | undefined {
  const items = value instanceof Int32Array ? [...value] : value;
  return Array.isArray(items) && items.length === 3 && items.every(isNumber) ? (items.map(Number) as Xyz) : undefined;
}

/** A compound whose fields are refused, with their place in the file, when they are not what the format says. */
export class Fields {
  readonly data: Compound;
  private readonly file: string;
  private readonly path: (string | number)[];

  constructor(data: Compound, file: string, path: (string | number)[]) {
    this.data = data;
    this.file = file;
    this.path = path;
  }

  refuse(key: string, message: string): never {
    throw new InputError({ file: this.file, setting: [...this.path, key], message });
  }

  /** An item of one of its lists. */
  item(key: string, index: number, data: Compound = {}): Fields {
    return new Fields(data, this.file, [...this.path, key, index]);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.data, key);
  }

  number(key: string): number {
    return isNumber(this.data[key]) ? Number(this.data[key]) : this.refuse(key, "expected a number");
  }

  text(key: string): string {
    const value = this.data[key];
    return typeof value === "string" ? value : this.refuse(key, "expected text");
  }

  xyz(key: string): Xyz {
    return xyzOf(this.data[key]) ?? this.refuse(key, "expected three numbers");
  }

  bytes(key: string): Uint8Array {
    const value = this.data[key];
    if (!(value instanceof Int8Array)) return this.refuse(key, "expected a byte array");
    return new Uint8Array(value.buffer, value.byteOffset, value.length);
  }

  compound(key: string): Fields {
    const value = this.data[key];
    return isCompound(value)
      ? new Fields(value, this.file, [...this.path, key])
      : this.refuse(key, "expected a compound");
  }

  /** A list that is not there is empty. */
  list(key: string): unknown[] {
    const value = this.data[key] ?? [];
    return Array.isArray(value) ? value : this.refuse(key, "expected a list");
  }

  compounds(key: string, items = this.list(key)): Fields[] {
    if (!items.every(isCompound)) return this.refuse(key, "expected a list of compounds");
    return items.map((item, index) => this.item(key, index, item));
  }
}

/** Why blocks of this size cannot be held, if there is a reason. */
export function faultInSize(size: Xyz): string | undefined {
  if (size.some((side) => !Number.isInteger(side) || side < 1)) return `${size.join("x")} is not a size`;
  if (size.every((side) => side <= MAX_SIDE) && size[0] * size[1] * size[2] <= MAX_BLOCKS) return undefined;
  return `${size.join("x")} is over the limit of ${MAX_SIDE} blocks a side and ${MAX_BLOCKS} in all`;
}
