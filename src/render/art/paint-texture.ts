import { hashPlace } from "../../core/hash.ts";
import { type Bitmap, blit, createBitmap, over } from "../bitmap.ts";
import { ink, inks, listOf, readPicture, rowsOf, SOURCE, type TextureSource, TILE } from "./art-source.ts";

const pictureByText = new Map<string, Bitmap>();

function cachedPicture(text: string): Bitmap {
  if (!pictureByText.has(text)) pictureByText.set(text, readPicture(text));
  return pictureByText.get(text)!;
}

/** One tile of a material. The same salt and variant always give the same pixels. */
export function paintTexture(source: TextureSource, salt: number, variant: number, height = TILE): Bitmap {
  const tile = createBitmap(TILE, height);
  tile.words.fill(ink(source.color ?? "."));
  const layouts = listOf(source.stones);
  if (layouts.length) layStones(tile, rowsOf(layouts[variant % layouts.length]!), source, salt + variant);
  if (source.pattern) {
    const pattern = cachedPicture(source.pattern);
    for (let y = 0; y < height; y += pattern.height)
      for (let x = 0; x < TILE; x += pattern.width) blit(tile, pattern, x, y);
  }
  for (const [index, [name, count]] of Object.entries(source.specks ?? {}).entries()) {
    const pictures = listOf(SOURCE.specks[name]);
    // Rounding a running total gives each speck its exact share of the variants.
    const here = Math.floor(count * (variant + index + 1)) - Math.floor(count * (variant + index));
    for (let each = 0; each < here; each++) {
      const hash = hashPlace(salt + index, variant, each) >>> 0;
      const speck = cachedPicture(pictures[(hash >>> 24) % pictures.length]!);
      blit(tile, speck, (hash & 0xfff) % (TILE - speck.width + 1), (hash >>> 12) % (height - speck.height + 1));
    }
  }
  return tile;
}

function layStones(tile: Bitmap, rows: string[], { colors, relief = ",'..-'" }: TextureSource, salt: number): void {
  const { width, height, words } = tile;
  const [joint, bevel, ...tones] = inks(relief);
  const codes = new Uint8Array(words.length);
  for (let y = 0, at = 0; y < height; y++) {
    const row = rows[Math.floor(((y + 0.5) * rows.length) / height)]!;
    for (let x = 0; x < width; x++) codes[at++] = row.charCodeAt(Math.floor((x * row.length) / width));
  }
  // For each stone, its own colour and then that of its joint and of its lit edge.
  const shadesByCode: number[][] = [];
  for (const letter of new Set(rows.join(""))) {
    const code = letter.charCodeAt(0);
    const own = colors?.[letter];
    const tone = runsOn(code) ? 0 : (tones[(hashPlace(salt, code, 0) >>> 0) % tones.length] ?? 0);
    const color = over(tone, own ? ink(own) : words[0]!);
    shadesByCode[code] = [color, over(joint!, color), over(bevel!, color)];
  }
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const code = codes[at]!;
      const east = x + 1 < width ? codes[at + 1] : runsOn(code) && codes[at - x];
      const west = x > 0 ? codes[at - 1] : runsOn(code) && codes[at + width - 1];
      const south = y + 1 < height && codes[at + width];
      const north = y > 0 && codes[at - width];
      const edge = east !== code || south !== code ? 1 : west !== code || north !== code ? 2 : 0;
      words[at] = shadesByCode[code]![edge]!;
    }
  }
}

const runsOn = (code: number) => code < "a".charCodeAt(0);
