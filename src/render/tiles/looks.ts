import { namesFor, own } from "../../content/stand-ins.ts";
import type { Figure, Surface, Theme } from "../../content/theme.ts";
import type { Point } from "../../core/geometry.ts";
import { nextTileNumber, type Tileset } from "../../drawing/drawing.ts";
import type { StandIns } from "../../level/level.ts";

/** A surface or a figure, with what to add to its tile numbers. */
export type ThemeLook<T> = T & { shift: number; isDefault: boolean };

/** Finds art by name in a user's theme, and then in the default one. */
export class Looks {
  readonly tilesets: Tileset[];
  readonly halfTile: Point;
  private readonly themes: { theme: Theme; shift: number; isDefault: boolean }[];
  private readonly standIns: StandIns;
  private readonly lookOf = new Map<object, object>();
  private readonly figureByName = new Map<string, ThemeLook<Figure> | undefined>();

  constructor(standard: Theme, user: Theme | undefined, standIns: StandIns) {
    const shift = user ? nextTileNumber(user.tilesets) - 1 : 0;
    this.themes = [
      ...(user ? [{ theme: user, shift: 0, isDefault: false }] : []),
      { theme: standard, shift, isDefault: true },
    ];
    this.tilesets = [...(user?.tilesets ?? []), { ...standard.tilesets[0]!, firstNumber: shift + 1 }];
    this.standIns = standIns;
    this.halfTile = { x: standard.tileWidth >> 1, y: standard.tileHeight >> 1 };
  }

  /** Outdoors, `wall_outdoors` and its like go before `wall`. */
  cell(name: string, outdoors = false): ThemeLook<Surface> | undefined {
    const names = namesFor("cells", name, this.standIns);
    return this.find(({ cells }) => firstOf(cells, outdoors ? [`${name}_outdoors`, ...names] : names));
  }

  /** Indoors, `water_indoors` goes before `water`, and likewise for what stands in for a name. */
  terrain(name: string): ThemeLook<Surface> | undefined {
    const names = namesFor("cells", name, this.standIns).flatMap((each) => [`${each}_indoors`, each]);
    return this.find(({ cells }) => firstOf(cells, names));
  }

  /** Shade, foam and the like, which the default art does not lay over a user's own tiles. */
  effect(name: string, on: ThemeLook<Surface> | undefined): ThemeLook<Surface> | undefined {
    const look = this.cell(name);
    return look?.isDefault && !on?.isDefault ? undefined : look;
  }

  room(part: "floor" | "wall", kind: string | null, rough: boolean | undefined): ThemeLook<Surface> {
    const kinds = kind === null ? [] : namesFor("kinds", kind, this.standIns);
    const plain = rough ? [part === "wall" ? "rock" : "tunnel", part] : [part];
    return this.find((theme) => {
      const ofKind = kinds.map((name) => own(theme.kinds, name)?.[part]).find(Boolean);
      return (rough && part === "wall" ? own(theme.cells, "rock") : undefined) ?? ofKind ?? firstOf(theme.cells, plain);
    })!;
  }

  thing(name: string): ThemeLook<Figure> | undefined {
    if (!this.figureByName.has(name))
      this.figureByName.set(
        name,
        this.find(({ things }) => firstOf(things, namesFor("things", name, this.standIns))),
      );
    return this.figureByName.get(name);
  }

  private find<T extends object>(pick: (theme: Theme) => T | undefined): ThemeLook<T> | undefined {
    for (const { theme, shift, isDefault } of this.themes) {
      const found = pick(theme);
      if (!found) continue;
      if (!this.lookOf.has(found)) this.lookOf.set(found, { ...found, shift, isDefault });
      return this.lookOf.get(found) as ThemeLook<T>;
    }
    return undefined;
  }
}

/** The default art paints whatever is read from it, so no stand-in is read once a name has a look. */
function firstOf<T>(table: Record<string, T>, names: string[]): T | undefined {
  const name = names.find((each) => own(table, each));
  return name === undefined ? undefined : table[name];
}
