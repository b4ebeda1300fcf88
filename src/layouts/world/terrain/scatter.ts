// Trees and rocks. No solid one touches another or anything that blocks the way, even at a corner, so none seals a path.
import type { Box } from "../../../core/geometry.ts";
import { hashPlace } from "../../../core/hash.ts";
import { streamFor } from "../../../core/random.ts";
import { grainAt } from "../../../grid/noise.ts";
import { walkableByType } from "../../../level/cells.ts";
import type { Thing } from "../../../level/level.ts";
import { FIRST_BIOME, type WorldPlan } from "../plan.ts";

const SIDE = 64;
const PER_HALF_WORD = 1 / 0x10000;

/** The cells of a box, with what has been built on them. */
export interface ScatterPatch extends Box {
  cells: Uint8Array;
  /** 1 where nothing is scattered. */
  cleared: Uint8Array;
}

export class Scatter {
  private readonly plan: WorldPlan;
  private readonly sway: Float32Array;
  private readonly salt: number;
  private readonly walkable: Uint8Array;
  /** For each row of a pattern that repeats, the columns where something may stand. */
  private readonly spotsByRow: number[][] = Array.from({ length: SIDE }, () => []);

  constructor(plan: WorldPlan, seed: string, sway: Float32Array) {
    const rng = streamFor(seed, "world", "scatter");
    this.plan = plan;
    this.sway = sway;
    this.salt = rng.word();
    this.walkable = walkableByType(plan.legend);
    const crowded = new Uint8Array(SIDE * SIDE);
    for (const spot of rng.shuffle(new Uint16Array(SIDE * SIDE).map((_, i) => i))) {
      if (crowded[spot]) continue;
      const [x, y] = [spot % SIDE, Math.floor(spot / SIDE)];
      this.spotsByRow[y]!.push(x);
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++) crowded[((y + dy) & (SIDE - 1)) * SIDE + ((x + dx) & (SIDE - 1))] = 1;
    }
    for (const spots of this.spotsByRow) spots.sort((a, b) => a - b);
  }

  isSpot(x: number, y: number): boolean {
    return this.spotsByRow[y % SIDE]!.includes(x % SIDE);
  }

  /** What stands inside the rim of `ground`, placed relative to `origin`. */
  thingsOn(ground: ScatterPatch, origin: Box): Thing[] {
    const things: Thing[] = [];
    const prefixes = Array.from({ length: ground.width }, (_, column) => `prop-${ground.x + column}-`);
    for (let y = ground.y + 1; y < ground.y + ground.height - 1; y++) this.addRow(ground, y, origin, prefixes, things);
    return things;
  }

  /** `prefixes` begin the ids of each column. */
  private addRow(ground: ScatterPatch, y: number, origin: Box, prefixes: string[], things: Thing[]): void {
    const { cells, cleared, width, x: left } = ground;
    const { sway, salt } = this;
    const { biomes, scatter } = this.plan;
    const spots = this.spotsByRow[y % SIDE]!;
    const [row, east, firstBiome, suffix] = [(y - ground.y) * width - left, left + width - 1, FIRST_BIOME, String(y)];
    for (let west = left - (left % SIDE); west < east; west += SIDE) {
      for (let i = 0; i < spots.length; i++) {
        const x = west + spots[i]!;
        if (x <= left || x >= east || cells[row + x]! < firstBiome || cleared[row + x]) continue;
        const biome = biomes[cells[row + x]! - firstBiome]!;
        const bits = hashPlace(salt, x, y);
        const luck = (bits >>> 16) * PER_HALF_WORD;
        if (luck >= biome.cover * scatter) continue;
        // Growth thins out towards a clearing, and comes in clumps elsewhere.
        const woods = (grainAt(sway, x + 211, y + 17) + 0.5 - 1.2 * biome.clearings) * 9;
        if (biome.clearings > 0 && luck >= biome.cover * scatter * Math.max(0.03, Math.min(1, woods))) continue;
        let kind = 0;
        while (biome.scatter[kind]!.upTo <= (bits & 0xffff) * PER_HALF_WORD) kind++;
        const { variant, solid } = biome.scatter[kind]!;
        if (solid && !this.isInTheOpen(cells, row + x, width)) continue;
        things.push({
          id: prefixes[x - left] + suffix,
          type: "prop",
          variant,
          x: x - origin.x,
          y: y - origin.y,
          width: 1,
          height: 1,
          facing: "south",
          mount: "floor",
          solid,
          room: null,
        });
      }
    }
  }

  private isInTheOpen(cells: Uint8Array, at: number, width: number): boolean {
    const { walkable } = this;
    let open = 1;
    for (let row = at - width; row <= at + width; row += width)
      open &= walkable[cells[row - 1]!]! & walkable[cells[row]!]! & walkable[cells[row + 1]!]!;
    return open === 1;
  }
}
