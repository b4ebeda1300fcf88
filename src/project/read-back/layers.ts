// Finds our layers in an exported map, wherever a person has put them.
import type { Point } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { type Drawing, footprintOf, type Layer } from "../../drawing/drawing.ts";
import { offsetsOf } from "../../drawing/layer-offsets.ts";
import { fold } from "../../drawing/layer-roles.ts";
import { CELLS, COLLISION } from "../../drawing/level-objects.ts";
import { orientDrawing } from "../../drawing/stamp-orient.ts";

/** Without one of these, a map could pass for playable only because something had gone missing. */
const NEEDED = [COLLISION, "doors", "keys", "things"];

type LayerOf<Kind> = Extract<Layer, { kind: Kind }>;

export class MapLayers {
  /** The map, made finite. */
  readonly drawing: Drawing;
  /** The cell of the map that is the level's cell 0, 0: an infinite map begins where its tiles do. */
  readonly corner: Point;
  /** The offset that the level as a whole has been given, in pixels. Moving everything alike changes nothing. */
  private readonly origin: Point = { x: 0, y: 0 };
  private readonly offsetByLayer: Map<Layer, Point>;
  private readonly ours = new Set<Layer>();

  constructor(map: Drawing) {
    const { x, y } = footprintOf(map);
    this.corner = { x, y };
    this.drawing = map.infinite ? orientDrawing(map, { turn: 0, mirror: false }) : map;
    this.offsetByLayer = offsetsOf(this.drawing.layers);
    const collision = this.named(COLLISION, "tiles")[0]![1];
    const record = this.named(CELLS, "tiles")[0]?.[1];
    const movedTogether = record?.x === collision.x && record.y === collision.y;
    this.origin = movedTogether ? collision : this.named("doors", "objects")[0]![1];
  }

  /** Each with its offset from the level, in pixels. */
  named<Kind extends Layer["kind"]>(name: string, kind: Kind): [LayerOf<Kind>, Point][] {
    const found = this.anyNamed(name, kind);
    if (!found.length && NEEDED.includes(name))
      throw new InputError({
        file: this.drawing.path,
        message: `the layer "${name}" has been removed or renamed; it is needed to read the level`,
      });
    return found;
  }

  /** Likewise, where there need be none. */
  anyNamed<Kind extends Layer["kind"]>(name: string, kind: Kind): [LayerOf<Kind>, Point][] {
    const found = [...this.offsetByLayer].filter(([layer]) => layer.kind === kind && fold(layer.name) === name);
    return found.map(([layer, { x, y }]) => {
      this.ours.add(layer);
      return [layer as LayerOf<Kind>, { x: x - this.origin.x, y: y - this.origin.y }];
    });
  }

  /** The layers that have not been asked for by name, with offsets from the level. */
  art(): Layer[] {
    const rest = (layers: Layer[]): Layer[] =>
      layers
        .filter((layer) => !this.ours.has(layer))
        .map((layer) => (layer.kind === "group" ? { ...layer, layers: rest(layer.layers) } : layer));
    return rest(this.drawing.layers).map((layer) => ({
      ...layer,
      offset: { x: (layer.offset?.x ?? 0) - this.origin.x, y: (layer.offset?.y ?? 0) - this.origin.y },
    }));
  }
}
