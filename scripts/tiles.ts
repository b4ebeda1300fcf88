// Rewrites presets/tiles from content/art: npm run -s embed && npx tsx scripts/tiles.ts
import { writeFileSync } from "node:fs";
import { encodePng } from "../src/render/images.ts";
import { designerTiles } from "./designer-tiles.ts";

const { image, tsx, places } = designerTiles();
writeFileSync("presets/tiles/undercroft.png", await encodePng(image));
writeFileSync("presets/tiles/undercroft.tsx", tsx);
writeFileSync("content/art/places.yaml", places);
