// Rewrites presets/tiles from content/art: npm run -s embed && npx tsx scripts/tiles.ts
import { writeFileSync } from "node:fs";
import { designerTiles } from "./designer-tiles.ts";
import { packSheet } from "./pack-sheet.ts";

const { image, tsx, places, figures } = designerTiles();
writeFileSync("presets/tiles/undercroft.png", packSheet(image));
writeFileSync("presets/tiles/undercroft.tsx", tsx);
writeFileSync("content/art/places.yaml", places);
writeFileSync("content/tiles/figures.yaml", figures);
