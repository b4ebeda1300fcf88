import type { Document, Node } from "@gltf-transform/core";
import { KHRLightsPunctual } from "@gltf-transform/extensions";
import type { Light, Mesh, Part, PlacedDoor, PlacedThing, Placement, Vector } from "../../mesh/index.ts";
import type { Stock } from "./stock.ts";

/** For each metre that a light reaches, in a renderer that shows a light of 1 as white. */
const BRIGHTNESS = 1.5;
/** glTF counts in candela, and Blender divides by this as it imports. */
const LUMENS_PER_WATT = 683;

/** Importers drop or change any other character, each in its own way. */
const safeName = (id: string) => id.replace(/[^\p{L}\p{N}_-]/gu, "_");

/** Makes the nodes of a mesh: rooms hold their things, and doors their leaves. */
export class Nodes {
  private readonly document: Document;
  private readonly stock: Stock;
  private readonly takenNames = new Set<string>();

  constructor(document: Document, stock: Stock) {
    this.document = document;
    this.stock = stock;
  }

  addMesh(parent: Node, mesh: Mesh): void {
    const partsByZone = mesh.zones.map((): Part[] => []);
    for (const part of mesh.shell.parts) partsByZone[part.zone]!.push(part);
    let passages = 0;
    const zones = mesh.zones.map(({ room, ambient }, index) => {
      const id = room?.id ?? `${parent.getName()}/passages-${++passages}`;
      const node = this.named(this.document.createNode(), id, { ...room, type: room ? "room" : "passages", ambient });
      if (partsByZone[index]!.length) node.setMesh(this.stock.meshOfParts(node.getName(), mesh, partsByZone[index]!));
      parent.addChild(node);
      return node;
    });
    for (const thing of mesh.things) (zones[thing.zone] ?? parent).addChild(this.thing(thing));
    for (const door of mesh.doors) parent.addChild(this.door(door));
    for (const dressing of mesh.dressing)
      zones[dressing.zone]!.addChild(this.placed(dressing).setName(safeName(dressing.model)));
  }

  /** Gives a node the name that stands for an id, which no other has, and keeps the id in its extras. */
  named(node: Node, id: string, extras: object = {}): Node {
    let name = safeName(id);
    for (let copy = 2; this.takenNames.has(name); copy++) name = `${safeName(id)}_${copy}`;
    this.takenNames.add(name);
    return node.setName(name).setExtras({ ...extras, id });
  }

  marker(at: Vector, yaw: number): Node {
    return this.document
      .createNode()
      .setTranslation(at)
      .setRotation([0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)]);
  }

  private thing(placed: PlacedThing): Node {
    const { thing, key, light } = placed;
    const node = this.named(this.placed(placed), thing.id, thing);
    if (key) node.addChild(this.named(this.placed({ ...key, at: within(placed, key.at), yaw: 0 }), `${thing.id}/key`));
    if (light) node.addChild(this.light(`${thing.id}/light`, { ...light, at: within(placed, light.at) }));
    return node;
  }

  private light(id: string, { at, colour, range }: Light): Node {
    const node = this.named(this.marker(at, 0), id);
    const light = this.document.createExtension(KHRLightsPunctual).createLight(node.getName());
    light
      .setType("point")
      .setColor(colour)
      .setRange(range)
      .setIntensity(range * BRIGHTNESS * LUMENS_PER_WATT);
    return node.setExtension("KHR_lights_punctual", light);
  }

  private door({ door, at, frames, leaves }: PlacedDoor): Node {
    const node = this.named(this.marker(at, 0), door.id, { ...door, type: "door" });
    const child = (name: string, part: Placement, extras?: object) =>
      this.named(
        this.placed({ ...part, at: within({ at, yaw: 0, scale: [1, 1, 1] }, part.at) }),
        `${door.id}/${name}`,
        extras,
      );
    for (const [index, frame] of frames.entries()) node.addChild(child(`frame-${index + 1}`, frame));
    for (const [index, leaf] of leaves.entries())
      node.addChild(child(`leaf-${index + 1}`, leaf, { swing: leaf.swing, lift: leaf.lift }));
    return node;
  }

  private placed({ model, at, yaw, scale }: Placement): Node {
    const node = this.marker(at, yaw).setScale(scale);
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
