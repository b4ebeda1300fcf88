import Phaser from "phaser";
import { FloorScene, prepareFloor } from "./floor-scene.ts";

const seed = new URLSearchParams(location.search).get("seed") ?? String(Date.now());

prepareFloor(seed, 1).then((floor) => {
  const game = new Phaser.Game({ pixelArt: true, backgroundColor: "#14121d", scale: { mode: Phaser.Scale.RESIZE } });
  game.scene.add("floor", FloorScene, true, floor);
});
