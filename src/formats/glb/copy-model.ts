import { type Document, type Mesh, type mat4, type Property, WebIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { InputError } from "../../core/input-error.ts";

export const glbIo = () => new WebIO().registerExtensions(ALL_EXTENSIONS);

/** A mesh of a user's model, and where it stands in that model. */
export interface ModelPart {
  mesh: Mesh;
  matrix: mat4;
}

/** Copies the meshes of a `.glb`, with their materials and textures, in their rest pose. */
export async function copyModel(target: Document, bytes: Uint8Array, name: string): Promise<ModelPart[]> {
  const source = await glbIo()
    .readBinary(bytes.slice())
    .catch((cause: Error) => {
      throw new InputError({ message: `the model ${name} cannot be read: ${cause.message}` });
    });
  const root = source.getRoot();
  for (const extension of root.listExtensionsUsed())
    target.createExtension(extension.constructor as never).setRequired(extension.isRequired());

  const copies = new Map<Property, Property>(
    root.listBuffers().map((each) => [each, target.getRoot().listBuffers()[0]!]),
  );
  const copyOf = (property: Property): Property => {
    if (!copies.has(property)) {
      const copy = new (property.constructor as new (graph: unknown) => Property)(target.getGraph());
      copies.set(property, copy);
      copy.copy(property, copyOf);
    }
    return copies.get(property)!;
  };
  const parts: ModelPart[] = [];
  (root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => {
    const mesh = node.getMesh();
    if (mesh) parts.push({ mesh: copyOf(mesh) as Mesh, matrix: node.getWorldMatrix() });
  });
  if (parts.length === 0) throw new InputError({ message: `the model ${name} has no mesh in its scene` });
  return parts;
}
