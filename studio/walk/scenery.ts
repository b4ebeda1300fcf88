import { Mesh as Drawable, InstancedMesh, Matrix4, PerspectiveCamera, Scene, Vector3, type WebGLRenderer } from "three";
import type { Box, Thing } from "undercroft";
import {
  bakeLight,
  type FloorMesh,
  type Mesh,
  type PlacedThing,
  type Placement,
  placementsIn,
  type Vector,
} from "undercroft/mesh";
import { type Shape, shapesOf, shellGeometry } from "./geometry.ts";
import type { Pose } from "./pose.ts";
import { DAY, GLOOM, Shading } from "./shading.ts";
import { SIGHT, stairsAround, zonesSeen } from "./sight.ts";

/** What play has changed. */
export interface Changes {
  /** By door id, from 0 to 1. */
  openness: ReadonlyMap<string, number>;
  /** A key has been taken, a lever pulled, or a switch is on. */
  isUsed(thing: Thing): boolean;
}

const UNTOUCHED: Changes = { openness: new Map(), isUsed: () => false };
const FIELD_OF_VIEW = 66;
const SIGHT_OF_BLOCKS = 900;
/** Light is baked this many cells beyond sight, and again once the eye has crossed them. */
const LIGHT_MARGIN = 12;

const isFloor = (mesh: Mesh): mesh is FloorMesh => "zoneByCell" in mesh;

/** Draws a mesh: its shell in one call, and each model in view in one more. */
export class Scenery {
  private readonly mesh: Mesh;
  private readonly shading: Shading;
  private readonly shell: Drawable;
  private readonly scene = new Scene();
  private readonly camera: PerspectiveCamera;
  private readonly batchesByModel = new Map<string, InstancedMesh[]>();
  private readonly usable: Thing[];
  private shown = "";
  private lit?: Box;

  static async of(mesh: Mesh): Promise<Scenery> {
    const scenery = new Scenery(mesh);
    const countByModel = new Map<string, number>();
    for (const { model } of placementsIn(mesh)) countByModel.set(model, (countByModel.get(model) ?? 0) + 1);
    for (const [name, model] of mesh.models)
      scenery.addModel(name, await shapesOf(name, model, scenery.shading), countByModel.get(name) ?? 0);
    return scenery;
  }

  private constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.usable = mesh.things.filter(({ key, used }) => key || used).map(({ thing }) => thing);
    const worn = [...mesh.models.values()].flatMap((model) => ("finished" in model && model.finished) || []);
    const finishes = [...new Set([...mesh.materials, ...worn].map(({ finish }) => finish))];
    const reach = isFloor(mesh) ? SIGHT : SIGHT_OF_BLOCKS;
    const air = isFloor(mesh) && mesh.isOutdoors ? DAY : GLOOM;
    this.shading = new Shading(finishes, reach, isFloor(mesh), air);
    this.shell = Object.assign(new Drawable(shellGeometry(mesh, finishes), this.shading.shell), {
      frustumCulled: false,
    });
    this.camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, isFloor(mesh) ? 0.06 : 0.3, reach);
    this.scene.add(this.shell).background = air.haze;
  }

  draw(renderer: WebGLRenderer, { eye, yaw, pitch }: Pose, changes = UNTOUCHED): void {
    const { mesh, camera } = this;
    if (isFloor(mesh)) this.light(mesh, eye);
    const zones = isFloor(mesh) ? zonesSeen(mesh, eye[0], eye[2], shutCells(mesh, changes)) : [0];
    const hidden = stairsAround(mesh, eye[0], eye[2]);
    const shown = `${zones} ${hidden?.thing.id} ${this.stateOf(changes)}`;
    if (shown !== this.shown) this.show(new Set(zones), changes, hidden);
    this.shown = shown;
    camera.aspect = renderer.domElement.width / renderer.domElement.height;
    camera.updateProjectionMatrix();
    camera.position.set(...eye);
    camera.rotation.set(pitch, yaw, 0, "YXZ");
    renderer.render(this.scene, camera);
  }

  /** Differs whenever the changes would be drawn differently. */
  stateOf({ openness, isUsed }: Changes = UNTOUCHED): string {
    return `${[...openness]} ${this.usable.map(isUsed)}`;
  }

  dispose(): void {
    for (const child of this.scene.children) (child as Drawable).geometry.dispose();
    for (const batch of [...this.batchesByModel.values()].flat()) batch.dispose();
    this.shading.dispose();
  }

  private addModel(name: string, shapes: Shape[], count: number): void {
    const batches = shapes.map((shape) => Object.assign(new InstancedMesh(...shape, count), { frustumCulled: false }));
    this.batchesByModel.set(name, batches);
    for (const batch of batches) this.scene.add(batch);
  }

  private light(mesh: FloorMesh, eye: Vector): void {
    const around = (reach: number): Box => {
      const [x, y] = [Math.max(0, Math.floor(eye[0]) - reach), Math.max(0, Math.floor(eye[2]) - reach)];
      const [east, south] = [
        Math.min(mesh.width, Math.ceil(eye[0]) + reach),
        Math.min(mesh.height, Math.ceil(eye[2]) + reach),
      ];
      return { x, y, width: east - x, height: south - y };
    };
    if (this.lit && holds(this.lit, around(SIGHT))) return;
    this.lit = around(SIGHT + LIGHT_MARGIN);
    this.shading.setLight(bakeLight(mesh, this.lit));
  }

  private show(zones: Set<number>, changes: Changes, hidden?: PlacedThing): void {
    const { shell, things, dressing, doors, goal } = this.mesh;
    const index = this.shell.geometry.index!;
    let count = 0;
    for (const { zone, firstIndex, indexCount } of shell.parts) {
      if (!zones.has(zone)) continue;
      index.array.set(shell.indices.subarray(firstIndex, firstIndex + indexCount), count);
      count += indexCount;
    }
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    this.shell.geometry.setDrawRange(0, count);

    const batches = [...this.batchesByModel.values()].flat();
    for (const batch of batches) batch.count = 0;
    for (const each of goal ? [...dressing, goal] : dressing) if (zones.has(each.zone)) this.place(each);
    for (const each of things) {
      if (!zones.has(each.zone) || each === hidden) continue;
      this.place(each.used && changes.isUsed(each.thing) ? each.used : each);
      if (each.key && !changes.isUsed(each.thing)) this.place(each.key);
    }
    for (const { door, frames, leaves, zone } of doors) {
      if (!zones.has(zone)) continue;
      for (const frame of frames) this.place(frame);
      const open = changes.openness.get(door.id) ?? 0;
      for (const { at, lift = 0, ...leaf } of leaves)
        this.place({ ...leaf, at: [at[0], at[1] + lift * open, at[2]], yaw: leaf.yaw + leaf.swing * open });
    }
    for (const batch of batches) batch.visible = batch.instanceMatrix.needsUpdate = batch.count > 0;
  }

  private place({ model, at, yaw, scale }: Placement): void {
    const matrix = new Matrix4()
      .makeRotationY(yaw)
      .scale(new Vector3(...scale))
      .setPosition(...at);
    for (const batch of this.batchesByModel.get(model)!) batch.setMatrixAt(batch.count++, matrix);
  }
}

const holds = (outer: Box, { x, y, width, height }: Box) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

/** A door of several cells may be seen into from the side, so only swinging ones of one cell hide what is behind them. */
function shutCells({ doors, width }: FloorMesh, { openness }: Changes): Set<number> {
  const shut = doors.filter(
    ({ door, leaves }) => door.cells.length === 1 && !openness.has(door.id) && leaves[0]!.lift === undefined,
  );
  return new Set(shut.map(({ at }) => Math.floor(at[2]) * width + Math.floor(at[0])));
}
