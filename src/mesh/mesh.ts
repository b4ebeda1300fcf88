// Plain data for any 3D engine, in glTF's conventions: metres, x east, y up, z south, fronts anticlockwise.
// A cell is a metre wide, and colours are linear.
import type { Door, Room, Thing } from "../level/level.ts";

export type Vector = [x: number, y: number, z: number];
export type Colour = [red: number, green: number, blue: number];

export interface Triangles {
  positions: Float32Array;
  normals: Float32Array;
  indices: Uint32Array;
}

/** The floors, walls and ceilings: one surface that faces inwards, and is closed but for a world's sky. */
export interface Shell extends Triangles {
  uvs: Float32Array;
  /** In order of zone. */
  parts: Part[];
}

/** The triangles of one zone that have one material. Its indices point only at its own vertices. */
export interface Part {
  zone: number;
  material: number;
  firstVertex: number;
  vertexCount: number;
  firstIndex: number;
  indexCount: number;
}

export interface Material {
  name: string;
  /** For `paintFinish`, which gives its texture. */
  finish: string;
  /** Multiplies the texture. */
  tint: Colour;
}

/** A room, or a patch of the passages between rooms. */
export interface Zone {
  room: Room | null;
  /** The light that it has without any lamp. */
  ambient: Colour;
}

/** It stands on its origin and faces south. */
export interface Model extends Triangles {
  colours: Float32Array;
  /** The indices from here on are of flames, bulbs and screens, which need no light. */
  firstGlowing: number;
  /** A secret door wears its wall's texture, for `paintFinish`, in place of colours. */
  finished?: { finish: string; uvs: Float32Array };
}

/** A model that is scaled, turned anticlockwise about y by `yaw` radians, and then moved to `at`. */
export interface Placement {
  model: string;
  at: Vector;
  yaw: number;
  scale: Vector;
}

export interface Light {
  at: Vector;
  colour: Colour;
  /** Metres. */
  range: number;
}

export interface PlacedThing extends Placement {
  thing: Thing;
  zone: number;
  light?: Light;
  /** On a body or a key crate: the key, to be hidden once it is taken. */
  key?: Placement;
  /** On a lever or a switch: what stands in its place once it is pulled, or while it is on. */
  used?: Placement;
}

/** Its origin is its hinge. Adding `swing` to its yaw opens it. */
export interface Leaf extends Placement {
  swing: number;
  /** A leaf that slides has no swing, and opens by rising this many metres or, below 0, by sinking. */
  lift?: number;
}

export interface PlacedDoor {
  door: Door;
  zone: number;
  /** The middle of its threshold. */
  at: Vector;
  frames: Placement[];
  leaves: Leaf[];
}

/** Beams, ducts, icicles and columns: there to be seen, and no part of the game. */
export interface Dressing extends Placement {
  zone: number;
}

export interface Mesh {
  shell: Shell;
  materials: Material[];
  zones: Zone[];
  things: PlacedThing[];
  doors: PlacedDoor[];
  dressing: Dressing[];
  /** A mark on the goal, if that is here. It is for testing a level, and no export has it. */
  goal?: Dressing;
  /** Every model that is placed. One that a theme names is the bytes of its `.glb`. */
  models: Map<string, Model | Uint8Array>;
}

export const SOLID = -1;

export interface FloorMesh extends Mesh {
  width: number;
  height: number;
  /** It is a world's, so its shell is open to the sky. */
  isOutdoors: boolean;
  /** `SOLID` in the walls. */
  zoneByCell: Int32Array;
  /** The height to stand at, for each quarter of a cell: read it with `groundAt`. */
  ground: Float32Array;
}

export const groundAt = ({ ground, width }: Pick<FloorMesh, "ground" | "width">, x: number, z: number): number =>
  ground[Math.floor(z * 2) * width * 2 + Math.floor(x * 2)] ?? 0;

/** Where a point of a model ends up. */
export function placePoint({ at, yaw, scale }: Placement, point: Vector): Vector {
  const [x, z] = [point[0] * scale[0], point[2] * scale[2]];
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return [at[0] + x * cos + z * sin, at[1] + point[1] * scale[1], at[2] + z * cos - x * sin];
}

/** The yaw that turns a model to face a side, as an index into `FACINGS`. */
export const yawOfSide = (side: number): number => ((2 - side) * Math.PI) / 2;
