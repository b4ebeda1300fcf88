// Makes docs/pictures/assemble.png from the first recipe of docs/assemble.md.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { defineRecipe, generate } from "../../src/index.ts";
import { exportLevel } from "../../src/project/index.ts";

const settings = parse(/```yaml.*\n([^`]*)```/.exec(readFileSync("docs/assemble.md", "utf8"))![1]!);
const recipe = defineRecipe({ ...settings, size: "60x36", assemble: { rooms: 40, loops: 3 } });
const { level } = generate(recipe, { seed: 1 });
const [picture] = await exportLevel(level!, "docs/pictures/assemble.png", { picture: { scale: 16 } });
writeFileSync(picture!.path, picture!.bytes);
