// Decides, for each quarter of each cell, whether it is open, how high its floor and ceiling are, and how it looks.

import { namesFor, own } from "../content/stand-ins.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../core/geometry.ts";
import { isCavern } from "../level/cavern.ts";
import { blocksSight } from "../level/cells.ts";
import { type Doorway, doorwaysOf } from "../level/doorways.ts";
import type { Floor, Room, StandIns } from "../level/level.ts";
import { roomNumberByCell } from "../level/spans.ts";
import { catalogue, colourOf, type Style } from "./catalogue.ts";
import { type Colour, SOLID, type Zone } from "./mesh.ts";
import { EAVES, groundOfColumns, landStyleOf, MeshTerrain } from "./terrain.ts";

/** Heights are whole numbers of this many metres. */
export const RISE = 0.05;
/** A raised room's floor, and the clear height of a doorway. */
const STEP = 9;
const HEADROOM = 44;
/** Passages are zoned in squares of this many cells, so that an engine can cull them. */
const PATCH = 16;
const PASSAGE_LIGHT = 0.45;
/** Even a room with a lamp level of 0 has this much light. */
const LEAST_AMBIENT = 0.4;
const MOST_AMBIENT = 0.5;
const DAYLIGHT: Colour = [1, 0.97, 0.9];

/** Quarters that are alike in every way, so that their faces can be merged. */
export interface Space {
  zone: number;
  style: Style;
  floor: number;
  ceiling: number;
  /** The floor's height but for steps and pits. */
  level: number;
  rough: boolean;
  underfoot: string;
  /** A bridge crosses it at its `level`. */
  isBridged?: boolean;
}

export class MeshSurvey {
  readonly floor: Floor;
  readonly zones: Zone[];
  readonly zoneByCell: Int32Array;
  readonly doorways: Doorway[];
  readonly terrain: MeshTerrain;
  /** Entry 0 is for what is solid. */
  readonly spaces: (Space | undefined)[] = [undefined];
  readonly spaceByQuarter: Int32Array;
  /** Quarters to a row. */
  readonly stride: number;
  private readonly standIns: StandIns;

  constructor(floor: Floor, standIns: StandIns) {
    this.floor = floor;
    this.standIns = standIns;
    this.stride = floor.width * 2;
    this.spaceByQuarter = new Int32Array(floor.cells.length * 4);
    this.zoneByCell = new Int32Array(floor.cells.length).fill(SOLID);
    this.zones = floor.rooms.map((room) => ({ room, ambient: ambientOf(this.styleOf(room), room.light) }));
    this.doorways = doorwaysOf(floor);
    this.terrain = new MeshTerrain(floor, standIns);
    this.openCells();
    for (const doorway of this.doorways) this.stepThrough(doorway);
    this.stepIntoPassages();
  }

  /** By quarters. */
  spaceAt(x: number, y: number): Space | undefined {
    return x < 0 || x >= this.stride ? undefined : this.spaces[this.spaceByQuarter[y * this.stride + x] ?? 0];
  }

  styleOf({ kind, rough }: Room): Style {
    const names = kind === null ? [] : namesFor("kinds", kind, this.standIns);
    return names.map((name) => own(catalogue.kinds, name)).find(Boolean) ?? catalogue.cells[rough ? "rock" : "floor"]!;
  }

  /** Changes the open quarters of a box of quarters. */
  alter({ x, y, width, height }: Box, change: (space: Space) => Partial<Space>): void {
    let [before, after] = [0, 0];
    for (let row = y; row < y + height; row++) {
      for (let at = row * this.stride + x, end = at + width; at < end; at++) {
        const index = this.spaceByQuarter[at];
        if (!index) continue;
        const space = this.spaces[index]!;
        if (index !== before) [before, after] = [index, this.spaces.push({ ...space, ...change(space) }) - 1];
        this.spaceByQuarter[at] = after;
      }
    }
  }

  private openCells(): void {
    const { width, cells, legend, rooms, outdoors } = this.floor;
    const { spaceByQuarter, stride, terrain } = this;
    // A column is a model in open space, and so is a cliff outdoors.
    const isOpen = legend.map(
      (type) => type.walkable || type.name === "column" || (!blocksSight(type) && (type.name !== "cliff" || outdoors)),
    );
    const roomNumbers = roomNumberByCell(this.floor);
    const floorName = isCavern(this.floor) ? "rock" : "floor";
    const groundByColumn = groundOfColumns(this.floor);
    const zoneByPatch = new Map<number, number>();
    const spaceByKey = new Map<number, number>();
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isOpen[cells[cell]!]) continue;
      const like = groundByColumn.get(cell) ?? terrain.bankOf(cell);
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const type = legend[cells[like]!]!;
      let zone = (roomNumbers[like] || (type.walkable || outdoors ? 0 : (roomNumbers[cell - 1] ?? 0))) - 1;
      if (zone < 0) {
        const patch = Math.floor(y / PATCH) * width + Math.floor(x / PATCH);
        const ambient = (): Colour => (outdoors ? [...DAYLIGHT] : ambientOf(catalogue.cells.corridor!, PASSAGE_LIGHT));
        zone = zoneByPatch.get(patch) ?? this.zones.push({ room: null, ambient: ambient() }) - 1;
        zoneByPatch.set(patch, zone);
      }
      const name = type.name === "floor" ? floorName : type.name;
      const lies = terrain.styleAt(cell) ? 2 * terrain.typeAt(cell) + Number(terrain.isBridge(cell)) : 0;
      const key = (zone * 256 + cells[like]!) * 512 + lies;
      const space = spaceByKey.get(key) ?? this.spaces.push(this.spaceOf(zone, rooms[zone], name, cell)) - 1;
      spaceByKey.set(key, space);
      this.zoneByCell[cell] = zone;
      const at = y * 2 * stride + x * 2;
      spaceByQuarter[at] =
        spaceByQuarter[at + 1] =
        spaceByQuarter[at + stride] =
        spaceByQuarter[at + stride + 1] =
          space;
    }
  }

  private spaceOf(zone: number, room: Room | undefined, cellName: string, cell: number): Space {
    const ofCell = own(catalogue.cells, cellName);
    const { outdoors } = this.floor;
    const outside = outdoors ? landStyleOf(cellName, this.standIns) : (ofCell ?? catalogue.cells.floor!);
    const style = room ? this.styleOf(room) : outside;
    const level = Math.sign(room?.step ?? 0) * STEP;
    const terrain = this.terrain.styleAt(cell);
    const ceiling = Math.max(level, 0) + Math.round(style.height / RISE);
    return {
      zone,
      style,
      level,
      floor: level - Math.round((terrain?.sunk ?? 0) / RISE),
      ceiling: outdoors && room ? Math.min(ceiling, Math.round(EAVES / RISE) - 1) : ceiling,
      rough: Boolean(style.rough || room?.rough),
      underfoot: (terrain ?? (cellName === "deck" ? ofCell! : style)).floor,
      isBridged: this.terrain.isBridge(cell),
    };
  }

  /** Gives a doorway its lintel, and a flight of even steps between the floors on its two sides. */
  private stepThrough({ x, y, width, height, southward }: Doorway): void {
    const before = southward ? this.spaceAt(x * 2, y * 2 - 1) : this.spaceAt(x * 2 - 1, y * 2);
    const after = southward ? this.spaceAt(x * 2, (y + height) * 2) : this.spaceAt((x + width) * 2, y * 2);
    const [from, to] = [(before ?? after)?.level ?? 0, (after ?? before)?.level ?? 0];
    const treads = from === to ? 1 : (southward ? height : width) * 2;
    const heightOf = (tread: number) => Math.round(from + ((to - from) * (tread + 1)) / (treads + 1));
    const ceiling = Math.max(heightOf(0), heightOf(treads - 1)) + HEADROOM;
    const style = catalogue.cells.door!;
    for (let tread = 0; tread < treads; tread++) {
      const box = { x: x * 2, y: y * 2, width: width * 2, height: height * 2 };
      if (treads > 1) Object.assign(box, southward ? { y: box.y + tread, height: 1 } : { x: box.x + tread, width: 1 });
      const floor = heightOf(tread);
      this.alter(box, () => ({ style, floor, ceiling, level: from, rough: false, underfoot: style.floor }));
    }
  }

  /** Where a sunk or raised room has no door, the passage outside it gets a tread. */
  private stepIntoPassages(): void {
    for (const { step, spans } of this.floor.rooms) {
      if (step === 0) continue;
      const floor = Math.sign(step) * (STEP >> 1);
      for (const [row, first, last] of spans) {
        for (let quarter = first * 4; quarter < (last + 1) * 4; quarter++) {
          for (let side = 0; side < 4; side++) {
            const [x, y] = [(quarter >> 1) + DX_BY_SIDE[side]!, row * 2 + (quarter & 1) + DY_BY_SIDE[side]!];
            const space = this.spaceAt(x, y);
            if (space?.floor !== 0 || this.zones[space.zone]!.room || space.style === catalogue.cells.door) continue;
            this.alter({ x, y, width: 1, height: 1 }, () => ({ floor, rough: false, underfoot: "step" }));
          }
        }
      }
    }
  }
}

function ambientOf({ ambient }: Style, light: number): Colour {
  const strength = LEAST_AMBIENT + (MOST_AMBIENT - LEAST_AMBIENT) * light;
  return colourOf(ambient).map((share) => share * strength) as Colour;
}
