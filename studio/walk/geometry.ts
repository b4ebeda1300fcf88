import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Mesh as Drawable,
  type MeshStandardMaterial,
  type ShaderMaterial,
} from "three";
import type { Mesh, Model, Triangles } from "undercroft/mesh";
import type { Shading } from "./shading.ts";

export type Shape = [BufferGeometry, ShaderMaterial];

function geometryOf({ positions, normals, indices }: Triangles, tints: Float32Array, marks: Float32Array) {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("tint", new BufferAttribute(tints, 3))
    .setAttribute("mark", new BufferAttribute(marks, 1))
    .setIndex(new BufferAttribute(indices.slice(), 1));
}

export function shellGeometry({ shell, materials }: Mesh, finishes: string[]): BufferGeometry {
  const [tints, layers] = [new Float32Array(shell.positions.length), new Float32Array(shell.positions.length / 3)];
  for (const { material, firstVertex, vertexCount } of shell.parts) {
    const { finish, tint } = materials[material]!;
    layers.fill(finishes.indexOf(finish), firstVertex, firstVertex + vertexCount);
    for (let vertex = firstVertex; vertex < firstVertex + vertexCount; vertex++) tints.set(tint, vertex * 3);
  }
  return geometryOf(shell, tints, layers).setAttribute("uv", new BufferAttribute(shell.uvs, 2));
}

export async function shapesOf(name: string, model: Model | Uint8Array, shading: Shading): Promise<Shape[]> {
  if (model instanceof Uint8Array) return themedShapes(name, model, shading);
  if (model.finished) {
    const layers = new Float32Array(model.positions.length / 3).fill(shading.finishes.indexOf(model.finished.finish));
    const uvs = new BufferAttribute(model.finished.uvs, 2);
    return [[geometryOf(model, model.colours, layers).setAttribute("uv", uvs), shading.finishedModel]];
  }
  const glows = new Float32Array(model.positions.length / 3);
  for (const vertex of model.indices.subarray(model.firstGlowing)) glows[vertex] = 1;
  return [[geometryOf(model, model.colours, glows), shading.model]];
}

async function themedShapes(name: string, bytes: Uint8Array, shading: Shading): Promise<Shape[]> {
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { scene } = await new GLTFLoader().parseAsync(bytes.slice().buffer, "").catch((cause: Error) => {
    throw new Error(`The model ${name} cannot be read: ${cause.message}`);
  });
  scene.updateMatrixWorld();
  const shapes: Shape[] = [];
  scene.traverse((part) => {
    if (!(part instanceof Drawable)) return;
    const material = part.material as MeshStandardMaterial;
    const geometry: BufferGeometry = part.geometry.clone();
    // Quantised positions are small integers, which have no room for the node's transform.
    const stored = geometry.getAttribute("position");
    const floats = Float32Array.from({ length: stored.count * 3 }, (_, i) =>
      stored.getComponent(Math.floor(i / 3), i % 3),
    );
    geometry.setAttribute("position", new BufferAttribute(floats, 3)).applyMatrix4(part.matrixWorld);
    if (!geometry.hasAttribute("normal")) geometry.computeVertexNormals();
    const { position, color } = geometry.attributes;
    const tints = new Float32Array(position!.count * 3);
    const tint = new Color();
    for (let vertex = 0; vertex < position!.count; vertex++)
      (color ? tint.fromBufferAttribute(color, vertex) : tint.setScalar(1))
        .multiply(material.color)
        .toArray(tints, vertex * 3);
    shapes.push([geometry.setAttribute("tint", new BufferAttribute(tints, 3)), shading.like(material)]);
  });
  return shapes;
}
