// The pictures of docs/pictures.md and docs/default-art.md.
import { writeFileSync } from "node:fs";
import { defineRecipe, generate } from "../../src/index.ts";
import { encodePng, renderFloor } from "../../src/render/index.ts";
import { hallOfGates } from "../../test/support/gated.ts";

const save = async (name, level, options) =>
  writeFileSync(`docs/pictures/${name}.png`, await encodePng(await renderFloor(level, 0, options)));
const levelOf = (settings, seed) => generate(defineRecipe(settings), { seed }).level;

const floor = levelOf({ extends: "lab-wing", size: "52x32", furnish: {}, populate: {} }, 4);
await save("art-floor", floor, {});
await save("art-lit", floor, { lighting: true, captions: true });
await save("art-flat", floor, { flat: true });
await save("art-gates", hallOfGates(), { scale: 32, gates: true });
