// Walls, decks, roofs and shade: surfaces whose tiles depend on which neighbours are the same.
import { hashPlace } from "../../core/hash.ts";
import { DX_BY_BIT, DY_BY_BIT, EAST, SOUTH, WEST } from "../../grid/neighbours.ts";
import { type Bitmap, createBitmap, over } from "../bitmap.ts";
import { ink, inks, listOf, type SurfaceSource, TILE } from "./art-source.ts";
import { paintTexture } from "./paint-texture.ts";

export const FACE_HEIGHT = 10;
const FAR = 99;

/** For each pixel of a tile, how far it is from the nearest edge, and on which side that edge is. */
interface Relief {
  depths: Int8Array;
  sides: Uint8Array;
}

/** Makes the painter of one joined surface. `reliefs` is shared between surfaces, since most have the same shape. */
export function joinedPainter(source: SurfaceSource, salt: number, reliefs: Map<string, Relief>) {
  const given = listOf(source.rim).map(inks);
  const rims = [0, 1, 2, 3].map((side) => given[side % given.length]!);
  const rough = source.rough ?? 0;
  const hasFace = source.face !== undefined;
  const textures: Bitmap[][] = [];
  return (mask: number, variant: number): Bitmap => {
    textures[variant] ??= [
      paintTexture(source, salt, variant),
      paintTexture(source.core ?? source, salt, variant),
      paintTexture(source.face ?? {}, salt, variant, FACE_HEIGHT),
    ];
    const [top, core, face] = textures[variant] as [Bitmap, Bitmap, Bitmap];
    const topHeight = source.face && !(mask & SOUTH) ? TILE - FACE_HEIGHT : TILE;
    const key = `${mask} ${topHeight} ${rough} ${hasFace}`;
    if (!reliefs.has(key)) reliefs.set(key, reliefOf(mask, topHeight, rough, hasFace));
    const { depths, sides } = reliefs.get(key)!;
    const tile = createBitmap(TILE, TILE);
    for (let at = 0; at < topHeight * TILE; at++) {
      const rim = rims[sides[at]!]!;
      const depth = depths[at]!;
      if (depth >= 0) tile.words[at] = depth < rim.length ? over(rim[depth]!, top.words[at]!) : core.words[at]!;
      else if (source.face && sides[at] === 2) tile.words[at] = face.words[at % TILE]!;
    }
    if (topHeight < TILE) addFace(tile, face, mask, rough);
    return tile;
  };
}

/** How far an edge has drawn back at a pixel along it. It is the same at both ends, so that tiles meet. */
function wander(along: number, bit: number, rough: number): number {
  const lump = Math.floor((along + 2) / 3) % 5;
  return rough && lump ? (hashPlace(7, lump, bit) >>> 0) % (rough + 1) : 0;
}

function reliefOf(mask: number, topHeight: number, rough: number, hasFace: boolean): Relief {
  const depths = new Int8Array(TILE * TILE).fill(FAR);
  const sides = new Uint8Array(TILE * TILE);
  for (let y = 0, at = 0; y < topHeight; y++) {
    for (let x = 0; x < TILE; x++, at++) {
      let across = FAR;
      let down = FAR;
      for (let bit = 0; bit < 8; bit++) {
        if (mask & (1 << bit)) continue;
        const isCorner = bit & 1;
        if (isCorner && !(mask & (1 << (bit - 1)) && mask & (1 << ((bit + 1) & 7)))) continue;
        const fromX = DX_BY_BIT[bit]! < 0 ? x : DX_BY_BIT[bit] ? TILE - 1 - x : 0;
        // At a southern corner the top ends where the face of the wall beside it begins.
        const south = isCorner && hasFace ? TILE - FACE_HEIGHT : topHeight;
        const fromY = DY_BY_BIT[bit]! < 0 ? y : DY_BY_BIT[bit] ? Math.max(0, south - 1 - y) : 0;
        const depth = Math.max(fromX, fromY) - (isCorner ? 0 : wander(DX_BY_BIT[bit] ? y : x, bit, rough));
        if (bit === 2 || bit === 6) across = Math.min(across, depth);
        if (bit === 0 || bit === 4) down = Math.min(down, depth);
        if (depth >= depths[at]!) continue;
        depths[at] = depth;
        sides[at] = (isCorner ? (fromX >= fromY ? 2 - DX_BY_BIT[bit]! : 1 + DY_BY_BIT[bit]!) : bit >> 1) & 3;
      }
      // Rough surfaces have their outer corners knocked off.
      if (rough) depths[at] = Math.min(depths[at]!, across + down - 3);
    }
  }
  return { depths, sides };
}

function addFace(tile: Bitmap, face: Bitmap, mask: number, rough: number): void {
  const [outline, shade, light] = [ink("0"), ink(","), ink("'")];
  for (let y = 0; y < FACE_HEIGHT; y++) {
    for (let x = 0; x < TILE; x++) {
      const fromWest = mask & WEST ? FAR : x;
      const fromEast = mask & EAST ? FAR : TILE - 1 - x;
      const fromFoot = FACE_HEIGHT - 1 - y - Math.min(1, wander(x, 1, rough));
      const depth = Math.min(fromWest, fromEast, fromFoot, rough ? Math.min(fromWest, fromEast) + fromFoot - 2 : FAR);
      const tone = depth < 0 ? ink(";") : depth === 0 ? outline : y === 0 || fromEast === 1 ? shade : 0;
      const color = over(tone || (fromWest === 1 ? light : 0), depth < 0 ? 0 : face.words[y * TILE + x]!);
      tile.words[(TILE - FACE_HEIGHT + y) * TILE + x] = color;
    }
  }
}
