import type { Document, Material as GltfMaterial, Mesh as GltfMesh, Texture } from "@gltf-transform/core";
import { KHRMaterialsUnlit } from "@gltf-transform/extensions";
import { encode } from "fast-png";
import { FINISH_PIXELS, type Material, type Mesh, type Model, type Part, paintFinish } from "../../mesh/index.ts";
import { copyModel, type ModelPart } from "./copy-model.ts";

const NEAREST = 9728;
const LINEAR_MIPMAP_LINEAR = 9987;
const ROUGHNESS = 0.9;

/** The meshes, materials and textures of a document. Each is made once, however many nodes and floors use it. */
export class Stock {
  private readonly document: Document;
  private readonly modelByName = new Map<string, GltfMesh | ModelPart[]>();
  private readonly materialByName = new Map<string, GltfMaterial>();
  private readonly textureByFinish = new Map<string, Texture>();

  constructor(document: Document) {
    this.document = document;
  }

  async addModels({ models, goal, things }: Mesh): Promise<void> {
    const onlyInPlay = new Set([goal, ...things.map(({ used }) => used)].map((each) => each?.model));
    for (const [name, model] of models) {
      if (this.modelByName.has(name) || onlyInPlay.has(name)) continue;
      const made =
        model instanceof Uint8Array ? await copyModel(this.document, model, name) : this.meshOfModel(name, model);
      this.modelByName.set(name, made);
    }
  }

  model(name: string): GltfMesh | ModelPart[] {
    return this.modelByName.get(name)!;
  }

  meshOfParts(name: string, { shell, materials }: Mesh, parts: Part[]): GltfMesh {
    const mesh = this.document.createMesh(name);
    for (const { material, firstVertex, vertexCount, firstIndex, indexCount } of parts) {
      const slice = (values: Float32Array, size: 2 | 3) =>
        this.accessor(values.slice(firstVertex * size, (firstVertex + vertexCount) * size), `VEC${size}`);
      const indices = shell.indices.subarray(firstIndex, firstIndex + indexCount).map((index) => index - firstVertex);
      const primitive = this.document
        .createPrimitive()
        .setAttribute("POSITION", slice(shell.positions, 3))
        .setAttribute("NORMAL", slice(shell.normals, 3))
        .setAttribute("TEXCOORD_0", slice(shell.uvs, 2))
        .setIndices(this.indices(indices, vertexCount))
        .setMaterial(this.finished(materials[material]!));
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  private meshOfModel(name: string, { positions, normals, colours, indices, firstGlowing, finished }: Model): GltfMesh {
    const mesh = this.document.createMesh(name);
    const [position, normal] = [positions, normals].map((values) => this.accessor(values, "VEC3"));
    const paint = finished ? this.accessor(finished.uvs, "VEC2") : this.accessor(colours, "VEC3");
    const ranges = { painted: indices.slice(0, firstGlowing), glowing: indices.slice(firstGlowing) };
    for (const [look, range] of Object.entries(ranges)) {
      if (range.length === 0) continue;
      const material = finished
        ? this.finished({ name: finished.finish, finish: finished.finish, tint: [1, 1, 1] })
        : this.material(look, (made) => {
            if (look === "glowing")
              made.setExtension("KHR_materials_unlit", this.document.createExtension(KHRMaterialsUnlit).createUnlit());
          });
      const primitive = this.document
        .createPrimitive()
        .setAttribute("POSITION", position!)
        .setAttribute("NORMAL", normal!)
        .setAttribute(finished ? "TEXCOORD_0" : "COLOR_0", paint)
        .setIndices(this.indices(range, positions.length / 3))
        .setMaterial(material);
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  private finished({ name, finish, tint }: Material): GltfMaterial {
    return this.material(name, (material) => {
      if (!this.textureByFinish.has(finish)) {
        const png = encode({ width: FINISH_PIXELS, height: FINISH_PIXELS, data: paintFinish(finish) });
        this.textureByFinish.set(finish, this.document.createTexture(finish).setMimeType("image/png").setImage(png));
      }
      material.setBaseColorFactor([...tint, 1]).setBaseColorTexture(this.textureByFinish.get(finish)!);
      material.getBaseColorTextureInfo()!.setMagFilter(NEAREST).setMinFilter(LINEAR_MIPMAP_LINEAR);
    });
  }

  private material(name: string, setUp: (material: GltfMaterial) => void): GltfMaterial {
    if (!this.materialByName.has(name)) {
      this.materialByName.set(
        name,
        this.document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(ROUGHNESS),
      );
      setUp(this.materialByName.get(name)!);
    }
    return this.materialByName.get(name)!;
  }

  private indices(indices: Uint32Array, vertexCount: number) {
    return this.accessor(vertexCount < 0xffff ? new Uint16Array(indices) : indices, "SCALAR");
  }

  private accessor(values: Float32Array | Uint16Array | Uint32Array, type: "SCALAR" | "VEC2" | "VEC3") {
    const buffer = this.document.getRoot().listBuffers()[0]!;
    return this.document
      .createAccessor("", buffer)
      .setType(type)
      .setArray(values as Float32Array<ArrayBuffer>);
  }
}
