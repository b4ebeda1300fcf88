import type { Document, Node } from "@gltf-transform/core";
import { KHRLightsPunctual } from "@gltf-transform/extensions";
import type { Light, Mesh, Part, PlacedDoor, PlacedThing, Placement, Vector } from "../../mesh/index.ts";
import type { Stock } from "./stock.ts";

/** Candela for each metre that a light reaches. */
const BRIGHTNESS = 1.5;

/** Makes the nodes of a mesh: rooms hold their things, and doors their leaves. */
export class Nodes {
  private readonly document: Document;
  private readonly stock: Stock;

  constructor(document: Document, stock: Stock) {
    this.document = document;
    this.stock = stock;
  }

  addMesh(parent: Node, mesh: Mesh): void {
    const partsByZone = mesh.zones.map((): Part[] => []);
    for (const part of mesh.shell.parts) partsByZone[part.zone]!.push(part);
    let passages = 0;
    const zones = mesh.zones.map(({ room, ambient }, index) => {
      const name = room?.id ?? `${parent.getName()}/passages-${++passages}`;
      const node = this.document.createNode(name).setExtras({ ...room, type: room ? "room" : "passages", ambient });
      if (partsByZone[index]!.length) node.setMesh(this.stock.meshOfParts(name, mesh, partsByZone[index]!));
      parent.addChild(node);
      return node;
    });
    for (const thing of mesh.things) (zones[thing.zone] ?? parent).addChild(this.thing(thing));
    for (const door of mesh.doors) parent.addChild(this.door(door));
    for (const dressing of mesh.dressing) zones[dressing.zone]!.addChild(this.placed(dressing.model, dressing));
  }

  marker(name: string, at: Vector, yaw: number): Node {
    return this.document
      .createNode(name)
      .setTranslation(at)
      .setRotation([0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)]);
  }

  private thing(placed: PlacedThing): Node {
    const { thing, key, light } = placed;
    const node = this.placed(thing.id, placed).setExtras({ ...thing });
    if (key) node.addChild(this.placed(`${thing.id}/key`, { ...key, at: within(placed, key.at), yaw: 0 }));
    if (light) node.addChild(this.light(`${thing.id}/light`, { ...light, at: within(placed, light.at) }));
    return node;
  }

  private light(name: string, { at, colour, range }: Light): Node {
    const light = this.document.createExtension(KHRLightsPunctual).createLight(name);
    light
      .setType("point")
      .setColor(colour)
      .setRange(range)
      .setIntensity(range * BRIGHTNESS);
    return this.marker(name, at, 0).setExtension("KHR_lights_punctual", light);
  }

  private door({ door, at, frames, leaves }: PlacedDoor): Node {
    const node = this.marker(door.id, at, 0).setExtras({ ...door, type: "door" });
    const child = (name: string, part: Placement) =>
      this.placed(`${door.id}/${name}`, { ...part, at: within({ at, yaw: 0, scale: [1, 1, 1] }, part.at) });
    for (const [index, frame] of frames.entries()) node.addChild(child(`frame-${index + 1}`, frame));
    for (const [index, leaf] of leaves.entries())
      node.addChild(child(`leaf-${index + 1}`, leaf).setExtras({ swing: leaf.swing, lift: leaf.lift }));
    return node;
  }

  private placed(name: string, { model, at, yaw, scale }: Placement): Node {
    const node = this.marker(name, at, yaw).setScale(scale);
    const stocked = this.stock.model(model);
    if (!Array.isArray(stocked)) return node.setMesh(stocked);
    for (const { mesh, matrix } of stocked)
      node.addChild(this.document.createNode(mesh.getName()).setMesh(mesh).setMatrix(matrix));
    return node;
  }
}

/** A point as a child of a placed node would hold it. */
function within({ at, yaw, scale }: Omit<Placement, "model">, point: Vector): Vector {
  const [x, y, z] = [point[0] - at[0], point[1] - at[1], point[2] - at[2]];
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return [(x * cos - z * sin) / scale[0], y / scale[1], (x * sin + z * cos) / scale[2]];
}
