// Makes docs/pictures/world.png.
import { writeFileSync } from "node:fs";
import { defineRecipe, generate } from "../../src/index.ts";
import { exportLevel } from "../../src/project/index.ts";

const prefabs = {
  cottage: { slope: 0.08, map: "######\n#....#\n#....#\n##+###" },
  bridge: { kind: "bridge", turn: true, map: "=======\n=======" },
} as const;
const { level } = generate(defineRecipe({ layout: "world", size: "224x144", density: 0.9, prefabs }), { seed: 4 });
const [picture] = await exportLevel(level!, "docs/pictures/world.png", { picture: { scale: 4 } });
writeFileSync(picture!.path, picture!.bytes);
