export { BRIGHTEST, bakeLight, type LightVolume } from "./bake-light.ts";
export { buildBlockMesh } from "./build-blocks.ts";
export { buildMesh, placementsIn } from "./build-floor.ts";
export { FINISH_PIXELS, paintFinish } from "./finishes.ts";
export { thingsOfTiles } from "./furnish-drawn.ts";
export { lockLooksOf } from "./lock-looks.ts";
export * from "./mesh.ts";
