// Composes solids into models.
import { hashPlace } from "../core/hash.ts";
import { colourOf, type Ink, type Solid, sourceOf, unit } from "./catalogue.ts";
import { type Model, type Vector, yawOfSide } from "./mesh.ts";
import { type Face, facesOf, moved, normalOf, turned } from "./solids.ts";

interface Piece {
  faces: Face[];
  ink: Ink;
  glow: boolean;
}

/** The sides that have an arm, in a model that joins up. Every other set of sides is one of these, turned. */
export const ARMS_BY_JOINT = { end: [2], straight: [0, 2], bend: [2, 3], tee: [1, 2, 3], cross: [0, 1, 2, 3] };
export type Joint = keyof typeof ARMS_BY_JOINT;

/** The ink that a name such as `lever:q` replaces. */
const TINTED = "m";

const builtByName = new Map<string, Model>();

/** A shipped model, such as `altar`, or `pipe.bend` for one that joins up. It is built once and shared. */
export function shippedModel(name: string): Model {
  let model = builtByName.get(name);
  if (!model) {
    const [shape, tint] = name.split(":") as [string, string?];
    const [base, joint] = shape.split(".") as [string, Joint?];
    const { solids, arm = [] } = sourceOf(base);
    const arms = (joint ? ARMS_BY_JOINT[joint] : []).flatMap((side) =>
      piecesOf(arm).map((piece) => mapped(piece, (point) => turned(point, [0, yawOfSide(side), 0]))),
    );
    model = modelOfPieces(
      [...piecesOf(solids), ...arms].map((piece) => (tint && piece.ink === TINTED ? { ...piece, ink: tint } : piece)),
    );
    builtByName.set(name, model);
  }
  return model;
}

export const modelOf = (solids: Solid[]): Model => modelOfPieces(piecesOf(solids));

const piecesOf = (solids: Solid[]): Piece[] => solids.flatMap(copiesOf);

const mapped = (piece: Piece, change: (point: Vector) => Vector): Piece => ({
  ...piece,
  faces: piece.faces.map((face) => face.map(change)),
});

function copiesOf(solid: Solid, salt: number): Piece[] {
  const { repeat = [1, 0, 0, 0], rows = [1, 0, 0, 0], scatter, around = 1, vary = 0, mirror = "" } = solid;
  const { at = [0, 0, 0], turn = [0, 0, 0], scale = 1 } = solid;
  const size: Vector = typeof scale === "number" ? [scale, scale, scale] : scale;
  const angles = turn.map((degrees) => (degrees * Math.PI) / 180) as Vector;
  let pieces: Piece[] = [];
  for (let copy = 0; copy < repeat[0] * rows[0] * around * (scatter?.[0] ?? 1); copy++) {
    const chance = (draw: number) => unit(hashPlace(salt, copy, draw));
    const [column, row] = [copy % repeat[0], Math.floor(copy / repeat[0]) % rows[0]];
    const step = (axis: 1 | 2 | 3) => column * repeat[axis] + row * rows[axis];
    // The golden angle spreads scattered copies evenly, and a hair of height keeps flat ones from flickering.
    const [reach, bearing] = scatter ? [Math.sqrt((copy + 0.5) / scatter[0]) / 2, copy * 2.4 + salt] : [0, 0];
    const strewn: Vector = scatter
      ? [scatter[1] * reach * Math.sin(bearing), copy * 0.0008, scatter[2] * reach * Math.cos(bearing)]
      : [0, 0, 0];
    const to = moved(moved(at, strewn), [step(1), step(2), step(3)]);
    const girth = scatter ? 0.65 + 0.5 * chance(0) : 1;
    const tall = girth * (1 - vary * chance(1));
    const own: Vector = [angles[0], angles[1] + (scatter ? chance(2) * 6.3 : 0), angles[2]];
    const orbit: Vector = [0, (2 * Math.PI * (copy % around)) / around, 0];
    const place = ([x, y, z]: Vector) =>
      turned(moved(turned([x * size[0] * girth, y * size[1] * tall, z * size[2] * girth], own), to), orbit);
    for (const piece of originals(solid, salt * 64 + copy, copy)) pieces.push(mapped(piece, place));
  }
  for (const axis of mirror) pieces = [...pieces, ...pieces.map((piece) => mirrored(piece, axis))];
  return pieces;
}

function originals(solid: Solid, salt: number, copy: number): Piece[] {
  const { use, recolor, color = "5", glow = false } = solid;
  if (use) return piecesOf(sourceOf(use).solids).map((each) => ({ ...each, ink: recolor?.[each.ink] ?? each.ink }));
  return [{ faces: facesOf(solid, salt), ink: Array.isArray(color) ? color[copy % color.length]! : color, glow }];
}

function mirrored(piece: Piece, axis: string): Piece {
  const image = mapped(piece, ([x, y, z]) => (axis === "x" ? [-x, y, z] : [x, y, -z]));
  for (const face of image.faces) face.reverse();
  return image;
}

function modelOfPieces(pieces: Piece[]): Model {
  const [positions, normals, colours, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  let firstGlowing = 0;
  for (const [index, { faces, ink, glow }] of pieces.toSorted((a, b) => Number(a.glow) - Number(b.glow)).entries()) {
    const [red, green, blue] = colourOf(ink);
    for (const face of faces) {
      const [first, normal] = [positions.length / 3, normalOf(face)];
      // No two faces are quite the same shade, which keeps large solids from looking like plastic.
      const shade = 1 - 0.12 * unit(hashPlace(index, first, 0));
      for (const point of face) {
        positions.push(...point);
        normals.push(...normal);
        colours.push(red * shade, green * shade, blue * shade);
      }
      for (let corner = 2; corner < face.length; corner++) indices.push(first, first + corner - 1, first + corner);
    }
    if (!glow) firstGlowing = indices.length;
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    colours: new Float32Array(colours),
    indices: new Uint32Array(indices),
    firstGlowing,
  };
}
