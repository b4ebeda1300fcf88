// Makes docs/pictures/furnishing.png: the eight special kinds, without captions.
import { writeFileSync } from "node:fs";
import { defineRecipe, generate } from "../../src/index.ts";
import { encodePng } from "../../src/render/index.ts";
import { roomSheet } from "../../src/render/raster/room-sheet.ts";

const kinds = ["machine", "sump", "cave", "burrow", "collapse", "shrine", "freezer", "pipe_gallery"];
const recipe = defineRecipe({ extends: "cold-store" });
const levels = Array.from({ length: 12 }, (_, seed) => generate(recipe, { seed }).level!);
const sheet = await roomSheet(levels, {}, { kinds, scale: 32, captions: false, lighting: false });
writeFileSync("docs/pictures/furnishing.png", await encodePng(sheet));
