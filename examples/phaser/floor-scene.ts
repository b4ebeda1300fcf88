import Phaser from "phaser";
import { type Facing, generate, type Level } from "undercroft";
import { Game } from "undercroft/play";
import { labWing } from "undercroft/presets";
import { exportLevel } from "undercroft/project";

const MAP = "floor.tmj";
const TILE = 16;
const KEYS_BY_FACING = { north: ["UP", "W"], east: ["RIGHT", "D"], south: ["DOWN", "S"], west: ["LEFT", "A"] };

interface Floor {
  seed: string;
  depth: number;
  level: Level;
  /** The map and its images, under the names that the map uses. */
  urls: Map<string, string>;
}

export async function prepareFloor(seed: string, depth: number): Promise<Floor> {
  const { level, report } = generate(labWing, { seed: `${seed}-${depth}` });
  if (!level) throw new Error(report.findings.map(({ message }) => message).join("\n"));
  const files = await exportLevel(level, MAP);
  const urls = new Map(files.map(({ path, bytes }) => [path, URL.createObjectURL(new Blob([bytes]))]));
  return { seed, depth, level, urls };
}

function say(text: string): void {
  document.querySelector("[role=status]")!.textContent = text;
}

/** Phaser draws; every rule is `Game`'s. */
export class FloorScene extends Phaser.Scene {
  private floor!: Floor;
  private play!: Game;
  private map!: Phaser.Tilemaps.Tilemap;
  private hero!: Phaser.GameObjects.Arc;

  init(floor: Floor): void {
    this.floor = floor;
    this.play = new Game(floor.level);
  }

  preload(): void {
    this.cache.tilemap.remove(MAP);
    for (const [path, url] of this.floor.urls) {
      if (path === MAP) this.load.tilemapTiledJSON(path, url);
      else this.load.image(path, url);
    }
  }

  create(): void {
    for (const url of this.floor.urls.values()) URL.revokeObjectURL(url);
    this.map = this.make.tilemap({ key: MAP });
    const sheets: { name: string; image: string }[] = this.cache.tilemap.get(MAP).data.tilesets;
    const tilesets = sheets.map(({ name, image }) => this.map.addTilesetImage(name, image)!);
    for (const { name, visible } of this.map.layers) this.map.createLayer(name, tilesets).setVisible(visible);

    this.hero = this.add.circle(0, 0, 5, 0xffd866).setStrokeStyle(1.5, 0x14121d);
    this.cameras.main.setZoom(3).startFollow(this.hero, true);
    for (const [facing, keys] of Object.entries(KEYS_BY_FACING))
      for (const key of keys) this.input.keyboard!.on(`keydown-${key}`, () => this.walk(facing as Facing));
    this.input.keyboard!.on("keydown-E", () => this.use());
    this.show();
    say(`Floor ${this.floor.depth}. One of the dead has the key to the lift.`);
  }

  private walk(facing: Facing): void {
    const outcome = this.play.move(facing);
    if (!outcome.ok && outcome.reason !== "blocked") say(outcome.message);
    if (this.play.atGoal) say("You are in the lift. Press E to go down.");
    this.show();
  }

  private use(): void {
    const { seed, depth } = this.floor;
    if (this.play.atGoal) prepareFloor(seed, depth + 1).then((next) => this.scene.restart(next));
    const { containers, doors } = this.play.usable();
    for (const { id, name, x, y } of containers) {
      const taken = this.play.take(id);
      if (!taken.ok || taken.items.length === 0) continue;
      say(`You search ${name ?? "it"} and take: ${taken.items.join(", ")}.`);
      if (taken.items.includes(id)) this.erase("key badges", x, y);
    }
    for (const { id, cells } of doors) {
      const opened = this.play.open(id);
      say(opened.ok ? "The door opens." : opened.message);
      if (opened.ok) for (const [x, y] of cells) for (const layer of ["locks", "doors_art"]) this.erase(layer, x, y);
    }
    this.show();
  }

  /** Where tiles stack, the layer has numbered copies: `locks`, `locks 2`. */
  private erase(layer: string, x: number, y: number): void {
    for (const { name } of this.map.layers) if (name.startsWith(layer)) this.map.removeTileAt(x, y, true, false, name);
  }

  private show(): void {
    const { x, y } = this.play.at;
    this.hero.setPosition((x + 0.5) * TILE, (y + 0.5) * TILE);
    document.querySelector("#bag")!.textContent = this.play.inventory.join(", ") || "nothing";
  }
}
