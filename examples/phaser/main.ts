import Phaser from "phaser";
import { labWing, temple } from "undercroft/presets";
import { prepareDungeon } from "./dungeon.ts";
import { FloorScene } from "./floor-scene.ts";

const query = new URLSearchParams(location.search);
const recipe = query.get("recipe") === "temple" ? temple : labWing;

prepareDungeon(recipe, query.get("seed") ?? String(Date.now()), 1).then((dungeon) => {
  const game = new Phaser.Game({ pixelArt: true, backgroundColor: "#14121d", scale: { mode: Phaser.Scale.RESIZE } });
  game.scene.add("floor", FloorScene, true, dungeon);
});
