// Runs the rules of one layer as LDtk does. What a square gets depends only on its place and on the values near it.
import type { Box, Point } from "../../core/geometry.ts";
import { isInPatch } from "./patches.ts";
import { OUTSIDE, type Rule, type RuleLayer } from "./rule-set.ts";

/** A pattern asks for any value with this, and for a group of values with a multiple of `GROUP`. */
const ANY_VALUE = 1_000_001;
const GROUP = 1000;
/** LDtk's largest pattern is 9x9. */
export const PATTERN_REACH = 4;

/** Its box is in the layer's squares. */
export interface ValueGrid extends Box {
  values: Int16Array;
}

/** In the level's pixels, before the layer's offset. */
export interface RuleTile extends Point {
  id: number;
  flips: number;
  rule: Rule;
  /** The square that the rule matched. */
  column: number;
  row: number;
}

export interface Painting {
  /** It must reach `PATTERN_REACH` squares beyond `squares`. */
  grid: ValueGrid;
  squares: Box;
  seed: number;
  /** Where square 0, 0 lies in a larger world, whose randomness it shares. */
  origin?: Point;
  isPainted?(column: number, row: number): boolean;
}

/** LDtk's number below `count` for a square. Its products are rounded as doubles, so `Math.imul` would give others. */
function diceAt(seed: number, x: number, y: number, count: number): number {
  const placed = seed + x * 374761393 + y * 668265263;
  const mixed = (placed ^ (placed >> 13)) * 1274126177;
  return (mixed ^ (mixed >> 16)) % count;
}

function suits(wanted: number, value: number, { groupByValue }: RuleLayer): boolean {
  const named = Math.abs(wanted);
  const isNamed =
    named < GROUP ? value === named : named === ANY_VALUE ? value !== 0 : groupByValue[value] === named / GROUP - 1;
  return isNamed === wanted > 0;
}

function isDue({ every, phase, checker, chance, noise, uid }: Rule, seed: number, x: number, y: number): boolean {
  const across = checker === "Horizontal" ? x + (Math.trunc(y / every.y) % 2) : x - phase.x;
  const down = checker === "Vertical" ? y + (Math.trunc(x / every.x) % 2) : y - phase.y;
  if (across % every.x !== 0 || down % every.y !== 0) return false;
  if (chance < 1 && diceAt(seed + uid, x, y, 100) >= chance * 100) return false;
  return !noise || isInPatch(seed + noise.seed, x * noise.scale, y * noise.scale, noise.octaves);
}

const signOf = (flips: number, bit: number) => (flips & bit ? -1 : 1);

function fits(rule: Rule, flips: number, { values, width }: ValueGrid, at: number, layer: RuleLayer): boolean {
  const across = signOf(flips, 1);
  const down = signOf(flips, 2) * width;
  for (const { x, y, wanted } of rule.around) {
    const found = values[at + x * across + y * down]!;
    const value = found === OUTSIDE ? rule.outside : found;
    if (value === OUTSIDE || !suits(wanted, value, layer)) return false;
  }
  return true;
}

const scatter = (seed: number, x: number, y: number, least: number, most: number) =>
  most > least ? least + diceAt(seed, x, y, most - least + 1) : least;

/** The tiles, square by square. `inDrawingOrder` sorts them. */
export function runRules(layer: RuleLayer, painting: Painting, tiles: RuleTile[] = []): RuleTile[] {
  const { grid, squares, seed, origin = { x: 0, y: 0 }, isPainted } = painting;
  const rulesByValue: Rule[][] = [];

  /** Says whether the square is finished. */
  function lay(rule: Rule, flips: number, column: number, row: number): boolean {
    const { uid, choices, shift, least, most } = rule;
    const x = origin.x + column;
    const y = origin.y + row;
    const choice = choices[diceAt(seed + uid + flips, x, y, choices.length)]!;
    const across = shift.x + scatter(seed + uid + flips, x, y, least.x, most.x);
    const down = shift.y + scatter(seed + uid + 1, x, y, least.y, most.y);
    for (const tile of choice.tiles) {
      const left = column * layer.grid + signOf(flips, 1) * (tile.x + across);
      const top = row * layer.grid + signOf(flips, 2) * (tile.y + down);
      tiles.push({ x: left, y: top, id: tile.id, flips, rule, column, row });
    }
    return rule.breaks || choice.hides;
  }

  for (let row = squares.y; row < squares.y + squares.height; row++) {
    for (let column = squares.x; column < squares.x + squares.width; column++) {
      const at = (row - grid.y) * grid.width + column - grid.x;
      const value = grid.values[at]!;
      if (value === OUTSIDE || (isPainted && !isPainted(column, row))) continue;
      rulesByValue[value] ??= layer.rules.filter(({ middle }) => middle === 0 || suits(middle, value, layer));
      for (const rule of rulesByValue[value]) {
        let isFinished = false;
        for (const flips of rule.flips) {
          if (!fits(rule, flips, grid, at, layer)) continue;
          if (!isDue(rule, seed, origin.x + column, origin.y + row)) break;
          if (lay(rule, flips, column, row)) isFinished = true;
          if (rule.breaks) break;
        }
        if (isFinished) break;
      }
    }
  }
  return tiles;
}

/** Bottom to top: the last rule's tiles first. */
export function inDrawingOrder(tiles: RuleTile[]): RuleTile[] {
  const byRank: RuleTile[][] = [];
  for (const tile of tiles) {
    byRank[tile.rule.rank] ??= [];
    byRank[tile.rule.rank]!.push(tile);
  }
  return ([] as RuleTile[]).concat(...byRank.filter(Boolean).reverse());
}
