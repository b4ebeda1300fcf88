import Phaser from "phaser";
import type { Facing, Place } from "undercroft";
import { type Dungeon, prepareDungeon } from "./dungeon.ts";
import { showChanges } from "./tiles.ts";
import { describeBag, use } from "./use.ts";

const TILE = 16;
const KEYS_BY_FACING = { north: ["UP", "W"], east: ["RIGHT", "D"], south: ["DOWN", "S"], west: ["LEFT", "A"] };
const STEP_BY_FACING = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

function say(text: string): void {
  document.querySelector("[role=status]")!.textContent = text;
}

/** Phaser draws; every rule is `Game`'s. */
export class FloorScene extends Phaser.Scene {
  private dungeon!: Dungeon;
  private map?: Phaser.Tilemaps.Tilemap;
  private shownFloor = -1;
  private hero!: Phaser.GameObjects.Arc;

  init(dungeon: Dungeon): void {
    this.dungeon = dungeon;
    this.map = undefined;
    this.shownFloor = -1;
  }

  preload(): void {
    for (const [path, url] of this.dungeon.urls) {
      if (this.dungeon.maps.includes(path)) this.load.tilemapTiledJSON(path, url);
      else this.load.image(path, url);
    }
  }

  create(): void {
    for (const url of this.dungeon.urls.values()) URL.revokeObjectURL(url);
    this.hero = this.add.circle(0, 0, 5, 0xffd866).setStrokeStyle(1.5, 0x14121d).setDepth(1);
    this.cameras.main.setZoom(3).startFollow(this.hero, true);
    for (const [facing, keys] of Object.entries(KEYS_BY_FACING))
      for (const key of keys) this.input.keyboard!.on(`keydown-${key}`, () => this.walk(facing as Facing));
    this.input.keyboard!.on("keydown-E", () => this.use());
    this.showFloor();
    this.showHero();
    say(`Floor ${this.dungeon.depth}. Find the way down.`);
  }

  private walk(facing: Facing): void {
    const { play } = this.dungeon;
    play.facing = facing;
    const secret = play.hiddenDoorAt(this.ahead());
    const outcome = play.move(facing);
    if (!outcome.ok) say(outcome.reason === "blocked" ? this.hint() : outcome.message);
    else say(secret ? "You find a secret door." : this.hint());
    if (secret) this.showFloor();
    this.showHero();
  }

  /** What there is to do on the player's own cell. */
  private hint(): string {
    const { play } = this.dungeon;
    if (play.atGoal) return "You are at the way down. Press E to go down.";
    return play.usable().rides.length > 0 ? "Press E to go on from here." : "";
  }

  private use(): void {
    const { play, recipe, seed, depth } = this.dungeon;
    if (play.atGoal) {
      this.input.keyboard!.removeAllListeners();
      prepareDungeon(recipe, seed, depth + 1).then((next) => this.scene.restart(next));
      return;
    }
    const ahead = this.ahead();
    say(use(play, play.shutDoorAt(ahead) ?? play.hiddenDoorAt(ahead)));
    this.showFloor();
    this.showHero();
  }

  private ahead(): Place {
    const { at, facing } = this.dungeon.play;
    const [east, south] = STEP_BY_FACING[facing];
    return { floor: at.floor, x: at.x + east, y: at.y + south };
  }

  private showFloor(): void {
    const { play, maps } = this.dungeon;
    if (play.at.floor !== this.shownFloor) {
      this.shownFloor = play.at.floor;
      this.map?.destroy();
      const key = maps[play.at.floor]!;
      const map = this.make.tilemap({ key });
      const sheets: { name: string; image: string }[] = this.cache.tilemap.get(key).data.tilesets;
      const tilesets = sheets.map(({ name, image }) => map.addTilesetImage(name, image)!);
      for (const { name, visible } of map.layers) map.createLayer(name, tilesets).setVisible(visible);
      this.map = map;
    }
    showChanges(this.map!, play);
  }

  private showHero(): void {
    const { play } = this.dungeon;
    this.hero.setPosition((play.at.x + 0.5) * TILE, (play.at.y + 0.5) * TILE);
    document.querySelector("#bag")!.textContent = describeBag(play);
  }
}
