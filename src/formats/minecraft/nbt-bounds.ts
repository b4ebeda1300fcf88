import { type BlockList, isAt, isPlainAt, LIST_HEAD, PLAIN_BYTES } from "./block-list.ts";

const MAX_TAGS = 5_000_000;
const MAX_DEPTH = 512;

const [END, STRING, LIST, COMPOUND] = [0, 8, 9, 10];
const BYTES_BY_NUMBER_TYPE = [0, 1, 2, 4, 8, 4, 8];
const ITEM_BYTES_BY_ARRAY_TYPE = new Map([
  [7, 1],
  [11, 4],
  [12, 8],
]);

/**
 * Why these bytes must not be handed to the NBT library, if there is a reason. It makes an object of every tag and
 * trusts every length, so a few bytes could fill the memory or send it round in a circle. Otherwise this gives the
 * list of blocks of a structure file, whose plain blocks are kept from the library and so count as no tags.
 */
export function surveyNbt(bytes: Uint8Array): string | BlockList | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  let tags = 0;
  let list: BlockList | undefined;
  const take = (count: number) => {
    if (at + count > bytes.length) throw new RangeError("it is cut off");
    at += count;
    return at - count;
  };
  const skipText = () => take(view.getUint16(take(2)));

  function skip(type: number, depth: number): void {
    if (++tags > MAX_TAGS) throw new RangeError(`it holds over ${MAX_TAGS} tags`);
    if (depth > MAX_DEPTH) throw new RangeError(`it is nested over ${MAX_DEPTH} deep`);
    if (BYTES_BY_NUMBER_TYPE[type]) take(BYTES_BY_NUMBER_TYPE[type]);
    else if (type === STRING) skipText();
    else if (type === LIST) {
      const itemType = bytes[take(1)]!;
      for (let left = view.getInt32(take(4)); left > 0; left--) skip(itemType, depth + 1);
    } else if (type === COMPOUND) {
      for (let inner = bytes[take(1)]!; inner !== END; inner = bytes[take(1)]!) {
        const isBlockList = depth === 0 && !list && isAt(bytes, at - 1, LIST_HEAD);
        skipText();
        if (isBlockList) skipBlocks();
        else skip(inner, depth + 1);
      }
    } else if (ITEM_BYTES_BY_ARRAY_TYPE.has(type)) take(ITEM_BYTES_BY_ARRAY_TYPE.get(type)! * view.getUint32(take(4)));
    else throw new RangeError(`it is damaged near byte ${at}`);
  }

  function skipBlocks(): void {
    take(1);
    list = { bytes, start: at, end: at, others: [] };
    for (let left = view.getInt32(take(4)); left > 0; left--) {
      const first = at;
      if (isPlainAt(bytes, at)) at += PLAIN_BYTES;
      else {
        skip(COMPOUND, 2);
        list.others.push([first, at]);
      }
    }
    list.end = at;
  }

  if (bytes[0] !== COMPOUND) return "it is not a Java Edition NBT file";
  try {
    take(1);
    skipText();
    skip(COMPOUND, 0);
    return list;
  } catch (error) {
    return (error as RangeError).message;
  }
}
