// One cheap shader for everything. The lamps are baked, so their number costs nothing.
import {
  Color,
  Data3DTexture,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  type MeshStandardMaterial,
  RepeatWrapping,
  ShaderMaterial,
  SRGBColorSpace,
  Vector3,
} from "three";
import { BRIGHTEST, FINISH_PIXELS, type LightVolume, paintFinish } from "undercroft/mesh";

const vertexShader = /* glsl */ `
  attribute vec3 tint;
  /* A shell's texture layer, or 1 on the parts of a model that glow. */
  attribute float mark;
  varying vec3 vWorld, vNormal, vTint, vUv;
  void main() {
    #ifdef USE_INSTANCING
      mat4 place = instanceMatrix;
    #else
      mat4 place = mat4(1.0);
    #endif
    vWorld = (place * vec4(position, 1.0)).xyz;
    vNormal = normalize(mat3(place) * normal);
    vTint = tint;
    vUv = vec3(uv, mark);
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform highp sampler2DArray finishes;
  uniform highp sampler3D colours, directions;
  uniform sampler2D picture;
  uniform vec3 from, span, haze;
  uniform float reach, clear;
  varying vec3 vWorld, vNormal, vTint, vUv;
  void main() {
    vec3 albedo = vTint;
    float glow = 0.0;
    #if defined(SHELL)
      albedo *= texture(finishes, vUv).rgb;
    #elif defined(PICTURE)
      vec4 texel = texture(picture, vUv.xy);
      if (texel.a < 0.5) discard;
      albedo *= texel.rgb;
    #else
      glow = vUv.z;
    #endif
    vec3 toEye = cameraPosition - vWorld;
    float range = length(toEye);
    #ifdef BAKED
      vec3 at = ((vWorld + vNormal * 0.2 - from) / span).xzy;
      vec3 light = texture(colours, at).rgb;
      light *= light * ${BRIGHTEST}.0 * (1.0 + 0.9 * dot(vNormal, texture(directions, at).xyz * 2.0 - 1.0));
    #else
      vec3 light = vec3(0.75);
    #endif
    light *= 0.8 + 0.3 * vNormal.y + 0.17 * vNormal.x + 0.09 * vNormal.z;
    // A lantern in the hand shows the facets of whatever is near.
    float facing = max(dot(vNormal, toEye) / range, 0.0);
    light += vec3(0.5, 0.45, 0.38) * facing * facing / (1.0 + range * range * 0.025);
    vec3 lit = albedo * light * 1.3;
    lit = mix(lit / sqrt(1.0 + lit * lit), albedo, glow);
    gl_FragColor = vec4(mix(lit, haze, smoothstep(clear, 1.0, range / reach)), 1.0);
    #include <colorspace_fragment>
  }`;

/** What things fade into, from this share of the way to the end of sight. */
export const GLOOM = { haze: new Color("#14121d"), clear: -0.1 };
export const DAY = { haze: new Color("#b4d0e4"), clear: 0.35 };

/** The materials of one mesh, which share its light. */
export class Shading {
  readonly shell: ShaderMaterial;
  readonly model: ShaderMaterial;
  /** Apart from the shell's, since three.js would otherwise change its program twice a frame. */
  readonly finishedModel: ShaderMaterial;
  /** In the order of their texture layers. */
  readonly finishes: string[];
  private readonly made: ShaderMaterial[] = [];
  private readonly isBaked: boolean;
  private readonly uniforms;

  /** `reach` is how many metres can be seen. */
  constructor(finishes: string[], reach: number, isBaked: boolean, air: typeof GLOOM) {
    this.isBaked = isBaked;
    this.uniforms = {
      finishes: { value: layersOf(finishes) },
      colours: { value: null as Data3DTexture | null },
      directions: { value: null as Data3DTexture | null },
      from: { value: new Vector3() },
      span: { value: new Vector3() },
      haze: { value: air.haze },
      clear: { value: air.clear },
      reach: { value: reach },
    };
    this.shell = this.material({ SHELL: true });
    this.model = this.material({});
    this.finishedModel = this.material({ SHELL: true });
    this.finishes = finishes;
  }

  /** For a mesh of a theme's own model. */
  like({ map, side }: MeshStandardMaterial): ShaderMaterial {
    return Object.assign(this.material({ PICTURE: Boolean(map) }, { picture: { value: map } }), { side });
  }

  setLight(volume: LightVolume): void {
    for (const name of ["colours", "directions"] as const) {
      this.uniforms[name].value?.dispose();
      const texture = new Data3DTexture(volume[name], ...volume.size);
      this.uniforms[name].value = Object.assign(texture, {
        minFilter: LinearFilter,
        magFilter: LinearFilter,
        needsUpdate: true,
      });
    }
    this.uniforms.from.value.set(...volume.from);
    this.uniforms.span.value.set(...volume.span);
  }

  dispose(): void {
    for (const { uniforms } of this.made) uniforms.picture?.value?.dispose();
    const { finishes, colours, directions } = this.uniforms;
    for (const each of [...this.made, finishes.value, colours.value, directions.value]) each?.dispose();
  }

  private material(defines: object, uniforms = {}): ShaderMaterial {
    const all = { defines: { ...defines, BAKED: this.isBaked }, uniforms: { ...this.uniforms, ...uniforms } };
    this.made.push(new ShaderMaterial({ vertexShader, fragmentShader, ...all }));
    return this.made.at(-1)!;
  }
}

const pixelsByFinish = new Map<string, Uint8Array>();

function layersOf(finishes: string[]): DataArrayTexture {
  const layerBytes = FINISH_PIXELS * FINISH_PIXELS * 4;
  const bytes = new Uint8Array(layerBytes * finishes.length);
  for (const [layer, finish] of finishes.entries()) {
    if (!pixelsByFinish.has(finish)) pixelsByFinish.set(finish, paintFinish(finish));
    bytes.set(pixelsByFinish.get(finish)!, layer * layerBytes);
  }
  return Object.assign(new DataArrayTexture(bytes, FINISH_PIXELS, FINISH_PIXELS, finishes.length), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
