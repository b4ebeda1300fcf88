import { type Figure, type Patch, variantAt } from "../../content/theme.ts";
import { boxOf, grown, shared } from "../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, FACINGS, orientSize } from "../../core/geometry.ts";
import { hashPlace } from "../../core/hash.ts";
import type { TileLayer } from "../../drawing/drawing.ts";
import { DOOR } from "../../level/cells.ts";
import { boxesOf, FOUND_DOOR } from "../../level/doorways.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Floor, Level, Thing } from "../../level/level.ts";
import { overlap } from "../window.ts";
import { AT_REST, GateFigures, type PlacedFigure, WORKED } from "./gate-figures.ts";
import type { Looks, ThemeLook } from "./looks.ts";
import { TileStack } from "./tile-stack.ts";

/** How far a picture may overhang its thing, in cells. */
export const MAX_OVERHANG = 16;
const SOUTH = 2;

const LAYERS = [
  ...[
    "litter",
    "marks",
    "traps",
    "fixtures",
    AT_REST,
    WORKED,
    "doors",
    "locks",
    "props",
    "chests",
    "near fixtures",
    "bodies",
    "items",
    "signs",
    "key badges",
    "monsters",
  ],
  ...["fringe", "ceiling"],
];
const LAYER_BY_TYPE = new Map([
  ["trap", "traps"],
  ["chest", "chests"],
  ["key", "bodies"],
  ["lever", AT_REST],
  ["switch", AT_REST],
  ["monster", "monsters"],
]);

/** Draws doors, things and marks on layers that a game can tell apart. */
export class ThingPainter {
  private readonly stacks: Map<string, TileStack>;
  private readonly floor: Floor;
  private readonly box: Box;
  private readonly looks: Looks;
  private readonly gates: GateFigures;

  constructor(level: Level, floor: Floor, box: Box, looks: Looks) {
    this.floor = floor;
    this.box = box;
    this.looks = looks;
    this.stacks = new Map(LAYERS.map((name) => [name, new TileStack(name, box)]));
    this.gates = new GateFigures(level, floor, looks);
  }

  get layers(): TileLayer[] {
    for (const layer of this.stacks.get(WORKED)!.layers) layer.visible = false;
    return [...this.stacks.values()].flatMap(({ layers }) => layers);
  }

  /** A lift or a flight of stairs speaks for itself. */
  drawMark(name: string, x: number, y: number, side = SOUTH): void {
    const cell = { x, y, width: 1, height: 1 };
    if (!overlap(cell, grown(this.box, MAX_OVERHANG))) return;
    const isWay = (thing: Thing) => (thing.type === "lift" || thing.type === "stairs") && overlap(thing, cell);
    if (!this.floor.things.some(isWay)) this.draw("marks", this.looks.thing(name)!, cell, side);
  }

  drawThings(): void {
    const near = grown(this.box, MAX_OVERHANG + 1);
    const things = this.floor.things.filter((thing) => !thing.drawn && overlap(thing, near));
    things.sort((a, b) => a.y + a.height - b.y - b.height || a.x - b.x);
    const runs = new Set<string>();
    for (const thing of things) {
      const { joins } = this.lookOf(thing);
      if (joins) for (const [x, y] of cellsOf(thing)) runs.add(`${joins} ${thing.mount} ${x} ${y}`);
    }
    for (const thing of things) {
      const look = this.lookOf(thing);
      const layer = this.gates.isLoose(thing) ? "items" : layerOf(thing, look);
      const side = FACINGS.indexOf(thing.facing);
      if (!look.byJoin) this.draw(layer, look, thing, side);
      for (const [x, y] of look.byJoin ? cellsOf(thing) : []) {
        let mask = 0;
        for (let way = 0; way < 4; way++)
          if (runs.has(`${look.joins} ${thing.mount} ${x + DX_BY_SIDE[way]!} ${y + DY_BY_SIDE[way]!}`))
            mask |= 1 << way;
        const cell = { x, y, width: 1, height: 1 };
        this.drawPatch(layer, look, look.byJoin![mask || (side & 1 ? 5 : 10)]!, cell, SOUTH);
      }
    }
    for (const thing of this.floor.things)
      if ((thing.contents || thing.switch || thing.type === "key") && overlap(thing, near))
        this.drawAll(this.gates.ofThing(thing));
  }

  /** A door that is in a drawing is left to it, unless it is a gate. */
  drawDoors(isStamped: (x: number, y: number) => boolean): void {
    const { floor, box } = this;
    const near = grown(box, MAX_OVERHANG);
    const listed = new Set<number>();
    for (const door of floor.doors) {
      const { cells } = door;
      const boxes = boxesOf(door).filter((each) => overlap(each, near));
      if (boxes.length === 0) continue;
      for (const cell of cells) listed.add(cell[1] * floor.width + cell[0]);
      const isDrawn = !door.id.includes(FOUND_DOOR) && cells.every((cell) => isStamped(...cell));
      if (isDrawn && isPlainDoor(door)) continue;
      for (const each of boxes) this.drawAll(this.gates.ofDoor(each, door, isDrawn));
    }
    const seen = shared(grown(box, 1), boxOf(floor));
    for (let y = seen.y; y < seen.y + seen.height; y++)
      for (let x = seen.x, cell = y * floor.width + x; x < seen.x + seen.width; x++, cell++)
        if (floor.cells[cell] === DOOR && !listed.has(cell) && !isStamped(x, y))
          this.drawAll(this.gates.ofDoor({ x, y, width: 1, height: 1 }, { key: null }));
  }

  private drawAll(figures: PlacedFigure[]): void {
    for (const { layer, look, box, side } of figures) this.draw(layer, look, box, side);
  }

  private lookOf({ variant, type }: Thing): ThemeLook<Figure> {
    return this.looks.thing(variant ?? type) ?? this.looks.thing(type) ?? this.looks.thing("unknown")!;
  }

  private draw(layer: string, look: ThemeLook<Figure>, box: Box, side: number): void {
    const origin = this.floor.outdoors?.origin;
    const hash = hashPlace(2, box.x + (origin?.x ?? 0), box.y + (origin?.y ?? 0));
    this.drawPatch(layer, look, variantAt(look.byFacing[side]!, hash), box, side);
  }

  private drawPatch(layer: string, look: ThemeLook<Figure>, patch: Patch, box: Box, side: number): void {
    const size = orientSize(look, { turn: side, mirror: false });
    const stack = this.stacks.get(layer)!;
    // A player walks behind the top of a tall prop.
    const overhead = layer === "props" ? this.stacks.get("fringe")! : stack;
    const columns = spread(patch.x, patch.width, size.width, box.width);
    for (const [y, row] of spread(patch.y, patch.height, size.height, box.height)) {
      for (const [x, column] of columns) {
        const tile = patch.tiles[row * patch.width + column]!;
        if (tile) (y < 0 ? overhead : stack).put(box.x + x, box.y + y, tile + look.shift);
      }
    }
  }
}

function layerOf({ type, mount, facing }: Thing, { flat }: Figure): string {
  // The far wall is seen behind the furniture, but what hangs on the others is seen above it.
  const onWall = facing === "south" ? "fixtures" : "near fixtures";
  const byMount = mount === "ceiling" ? "ceiling" : mount === "wall" ? onWall : flat ? "litter" : "props";
  return LAYER_BY_TYPE.get(type) ?? byMount;
}

function* cellsOf(box: Box): Generator<[x: number, y: number]> {
  for (let y = box.y; y < box.y + box.height; y++) for (let x = box.x; x < box.x + box.width; x++) yield [x, y];
}

/**
 * Along one axis, fits a patch whose footprint is `drawn` cells long to a thing of `wanted` cells. A long one keeps
 * its ends and repeats its middle; a short one repeats whole.
 */
function spread(start: number, length: number, drawn: number, wanted: number): [cell: number, ofPatch: number][] {
  const pairs: [number, number][] = [];
  if (drawn >= 3 && wanted >= 2) {
    for (let cell = start; cell < start + length + wanted - drawn; cell++) {
      const source = cell < 1 ? cell : cell >= wanted - 1 ? cell - wanted + drawn : 1 + ((cell - 1) % (drawn - 2));
      pairs.push([cell, source - start]);
    }
    return pairs;
  }
  const copies = Math.max(1, Math.floor(wanted / drawn));
  const first = start + Math.trunc((wanted - copies * drawn) / 2);
  for (let copy = 0; copy < copies; copy++)
    for (let index = 0; index < length; index++) pairs.push([first + copy * drawn + index, index]);
  return pairs;
}
