// A level has one tile size. Where its drawings disagree, the odd ones are at fault, whichever was read first.
import type { LoadedMap } from "../../content/planning.ts";
import { InputError, type Position } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { propertyOf } from "../../drawing/markers.ts";
import { checkTileSize } from "../../drawing/stamp.ts";
import type { Asset } from "../../level/level.ts";
import { valueAt } from "../../recipe/settings.ts";

type Tiled = Pick<Drawing, "tileWidth" | "tileHeight" | "path">;

/** One map, where a recipe names it. */
export interface NamedDrawing {
  map: LoadedMap;
  drawing: Drawing;
  setting: RecipePath;
  position: Position;
  /** The settings that `setting` leads into. */
  options: unknown;
}

const sizeOf = ({ tileWidth, tileHeight }: Tiled) => `${tileWidth}x${tileHeight}`;

/** The first of those that have the commonest tile size. */
export function usualAmong<Each extends Tiled>(drawings: Each[]): Each | undefined {
  const countBySize = new Map<string, number>();
  for (const size of drawings.map(sizeOf)) countBySize.set(size, (countBySize.get(size) ?? 0) + 1);
  const most = Math.max(...countBySize.values());
  return drawings.find((each) => countBySize.get(sizeOf(each)) === most);
}

/** A map of a folder is switched off by an entry of its name, by the folder's entry, or by its own property. */
function isSwitchedOff({ map, setting, options }: NamedDrawing): boolean {
  const [section] = setting;
  const byName = valueAt(options, [section === "assemble" ? "templates" : section!, map.name]);
  const isBare = valueAt(byName, ["file"]) === undefined && valueAt(byName, ["map"]) === undefined;
  const stated = isBare ? valueAt(byName, ["enabled"]) : undefined;
  const byEntry = valueAt(options, [...setting.slice(0, -1), "enabled"]);
  return section !== "vaults" && (stated ?? byEntry ?? propertyOf(map.sketch, "enabled")) === false;
}

/**
 * Throws an `InputError` for a drawing in use whose tiles are not those of the theme or, without one, of most others.
 * One that is switched off is only taken out of `assets`, so that it cannot set the size of the art.
 */
export function settleTileSize(named: NamedDrawing[], assets: Asset[], theme?: Tiled): void {
  // Of two sizes that are as common as each other, the one that was added last is the stranger.
  const inUse = named
    .filter((each) => !isSwitchedOff(each))
    .sort((a, b) => (a.position.line ?? 0) - (b.position.line ?? 0));
  const usual = theme ?? usualAmong((inUse.length ? inUse : named).map(({ drawing }) => drawing))!;
  for (const { drawing, position, setting } of inUse) {
    try {
      checkTileSize(drawing, usual);
    } catch (error) {
      throw new InputError(...(error as InputError).problems, { ...position, setting, message: "named here" });
    }
  }
  const odd = new Set(named.flatMap(({ drawing, map }) => (sizeOf(drawing) === sizeOf(usual) ? [] : map.asset)));
  if (odd.size === 0) return;
  const kept = assets.filter((_, asset) => !odd.has(asset));
  for (const map of new Set(named.map((each) => each.map))) map.asset = Math.max(0, kept.indexOf(assets[map.asset]!));
  assets.splice(0, assets.length, ...kept);
}
