// Makes docs/pictures/gauntlet.png, and gauntlet-graph.png with Graphviz's `dot`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { generate } from "../../src/index.ts";
import { disk, loadRecipe } from "../../src/node/index.ts";
import { exportLevel, loadArt } from "../../src/project/index.ts";

const { level } = generate(await loadRecipe("gauntlet"), { seed: 1 });
const [picture] = await exportLevel(level!, "docs/pictures/gauntlet.png", { art: await loadArt(level!, disk) });
writeFileSync(picture!.path, picture!.bytes);
const [graph] = await exportLevel(level!, "gauntlet.dot");
execFileSync("dot", ["-Tpng", "-o", "docs/pictures/gauntlet-graph.png"], { input: graph!.bytes });
