import { Float32, Int8 } from "nbtify";
import { type Orientation, orientSide } from "../../core/geometry.ts";
import { type Compound, type Entity, isCompound, type Xyz } from "../../level/blocks.ts";
import type { Move } from "../../level/laying/laying.ts";
import { int, xyzOf } from "./nbt.ts";

/** The spellings of a block position that an entity refers to: where it hangs, is tied or sleeps. */
const ANCHOR_PREFIXES = ["Tile", "Sleeping"];
const ANCHOR_ARRAYS = ["block_pos", "leash", "sleeping_pos"];
/** Two copies of a room must not hold the same entity, so the game is left to give each its identity. */
const IDENTITY = ["UUID", "UUIDMost", "UUIDLeast"];
/** For north, east, south and west, in the two numberings that the game has. */
const PAINTING_FACINGS = [2, 3, 0, 1];
const FRAME_FACINGS = [2, 5, 3, 4];

const fieldsXyz = (data: Compound, prefix: string) => xyzOf(["X", "Y", "Z"].map((axis) => data[prefix + axis]));
const xyzFields = (at: Xyz, prefix: string) =>
  Object.fromEntries(at.map((value, i) => [prefix + "XYZ"[i], int(value)]));
const isPainting = ({ id }: Compound) => String(id).endsWith("painting");

export const shiftBy = (offset: Xyz): Move => {
  const shift = (at: Xyz) => at.map((value, axis) => value + offset[axis]!) as Xyz;
  return { turn: 0, mirror: false, point: shift, block: shift };
};

/** The entity at `at`. Its data may still measure from the world that it was saved in, where it stood at `Pos`. */
export function entityAt(at: Xyz, saved: Compound): Entity {
  const was = xyzOf(saved.Pos) ?? at;
  const data = moveData(
    { ...saved, Pos: was },
    shiftBy(at.map((value, axis) => Math.round(value - was[axis]!)) as Xyz),
  );
  const anchor = anchorOf(data);
  // WorldEdit gives a hanging entity the corner of its block, which a turn would put in the next block.
  const centred = anchor?.every((value, axis) => value === at[axis]) ? (at.map((value) => value + 0.5) as Xyz) : at;
  return { at: centred, block: anchor ?? (at.map(Math.floor) as Xyz), data: { ...data, Pos: centred } };
}

const anchorOf = (data: Compound) => fieldsXyz(data, "Tile") ?? xyzOf(data.block_pos);

export function moveEntity({ at, block, data }: Entity, move: Move): Entity {
  const moved = { at: move.point(at), block: move.block(block), data: moveData(data, move, true) };
  if (!move.mirror || !isPainting(data)) return moved;
  // A painting of even width reaches one block further to its left than to its right, and a mirror swaps those.
  const step = (axis: number) => {
    const offCentre = moved.at[axis]! - moved.block[axis]! - 0.5;
    return axis !== 1 && Math.abs(offCentre) > 0.49 ? Math.sign(offCentre) : 0;
  };
  const anchor = moved.block.map((value, axis) => value + step(axis)) as Xyz;
  const fields = moved.data.block_pos ? { block_pos: Int32Array.from(anchor) } : xyzFields(anchor, "Tile");
  return { ...moved, block: anchor, data: { ...moved.data, ...fields } };
}

function moveData(saved: Compound, move: Move, asCopy = false): Compound {
  const data = { ...saved };
  if (asCopy) for (const key of IDENTITY) delete data[key];
  const at = xyzOf(data.Pos);
  if (at) data.Pos = move.point(at);
  const motion = xyzOf(data.Motion);
  if (motion) data.Motion = move.point(motion).map((value, axis) => value - move.point([0, 0, 0])[axis]!);

  for (const prefix of ANCHOR_PREFIXES) {
    const anchor = fieldsXyz(data, prefix);
    if (anchor) Object.assign(data, xyzFields(move.block(anchor), prefix));
  }
  for (const key of ANCHOR_ARRAYS) {
    const anchor = xyzOf(data[key]);
    if (anchor) data[key] = Int32Array.from(move.block(anchor));
  }
  const post = isCompound(data.Leash) && fieldsXyz(data.Leash, "");
  if (post) data.Leash = xyzFields(move.block(post), "");

  if (move.turn !== 0 || move.mirror) turnData(data, move);
  if (Array.isArray(data.Passengers))
    data.Passengers = data.Passengers.filter(isCompound).map((rider) => moveData(rider, move, asCopy));
  return data;
}

function turnData(data: Compound, orientation: Orientation): void {
  if (Array.isArray(data.Rotation) && data.Rotation.length === 2) {
    const [yaw, pitch] = data.Rotation.map(Number) as [number, number];
    const turned = (orientation.mirror ? -yaw : yaw) + 90 * orientation.turn;
    data.Rotation = [new Float32(((turned % 360) + 360) % 360), new Float32(pitch)];
  }
  const facings = isPainting(data) ? PAINTING_FACINGS : FRAME_FACINGS;
  for (const key of ["Facing", "facing", "AttachFace"]) {
    const side = data[key] instanceof Int8 ? facings.indexOf(Number(data[key])) : -1;
    if (side >= 0) data[key] = new Int8(facings[orientSide(side, orientation)]!);
  }
}
