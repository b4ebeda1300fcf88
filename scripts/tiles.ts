// Rewrites presets/tiles from content/art: npm run -s embed && npx tsx scripts/tiles.ts
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { designerTiles } from "./designer-tiles.ts";

const { image, tsx, places } = designerTiles();
// The package holds this picture three times (as a file, in the library and in the studio), so it is packed hard.
const { width, height, pixels } = image;
writeFileSync("presets/tiles/undercroft.png", encode({ width, height, data: pixels }, { zlib: { level: 9, mem: 12 } }));
writeFileSync("presets/tiles/undercroft.tsx", tsx);
writeFileSync("content/art/places.yaml", places);
