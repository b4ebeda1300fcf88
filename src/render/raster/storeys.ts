import { lookOfBlock } from "../../content/block-colours.ts";
import type { Box } from "../../core/geometry.ts";
import { type Blocks, cellAt } from "../../level/blocks.ts";
import type { Level, Piece } from "../../level/level.ts";
import { ink } from "../art/art-source.ts";
import { LINE_HEIGHT, paintText } from "../art/lettering.ts";
import { type Bitmap, blit, colorOf, coverBox, createBitmap, scaleColor } from "../bitmap.ts";
import type { Picture } from "../images.ts";
import { PlanLabels } from "./plan-labels.ts";
import { checkSize, pictureOf } from "./rasterize.ts";

/** Floors this close in height are one storey. */
const STOREY_SPREAD = 3;
/** A decoration this wide and long is a building, such as a house on a street, and is named like a room. */
const BUILDING_SIDE = 5;
const MARGIN = 20;
const TITLE_HEIGHT = LINE_HEIGHT + 2;
const MAX_PANEL_SIDE = 2400;
/** Added to every block, so that the darkest still show against the sheet. No light may pass 255 less this. */
const LIFT = 0x2c2c2c;
/** The rooms of other storeys. It is opaque, since many of them one over another would grow as light as a wall. */
const GHOST = colorOf("272630");
const SEAM = colorOf("00000060");
const PLATE = colorOf("ffffff0a");

interface Storey {
  /** The height at which one stands in its first piece. */
  level: number;
  pieces: { piece: Piece; level: number }[];
}

export interface StoreyPicture extends Picture {
  /** The pixels that show each room, in the order of drawing. */
  rooms: { piece: Piece; box: Box }[];
}

/** The plan of each storey of a dungeon of blocks, from the top down, cut at the height where one walks. */
export function storeyPicture(level: Level, blocks: Blocks, { scale }: { scale?: number } = {}): StoreyPicture {
  const view = new BlockView(blocks);
  const rooms = level.pieces.filter(({ decoration }) => !decoration);
  const storeys = storeysOf(rooms.map((piece) => ({ piece, level: view.walkingLevel(piece) })));
  const leadsById = leadsOf(level, storeys);
  const buildings = level.pieces.filter(
    ({ decoration, size }) => decoration && Math.min(size[0], size[1]) >= BUILDING_SIDE,
  );
  const buildingsByRoom = new Map<string | null, Piece[]>();
  for (const each of buildings) buildingsByRoom.set(each.parent, [...(buildingsByRoom.get(each.parent) ?? []), each]);
  const labels = new PlanLabels([...rooms, ...rooms.flatMap(({ id }) => buildingsByRoom.get(id) ?? [])]);
  const pixels =
    scale ?? Math.max(1, Math.min(8, Math.floor(MAX_PANEL_SIDE / Math.max(blocks.size[0], blocks.size[2]))));

  const panels = storeys.map((storey, index) => {
    const frame = frameOf(storey.pieces.map(({ piece }) => piece));
    const plan = createBitmap(...checkSize(frame, { width: pixels, height: pixels }));
    const onPlan = ({ x, y, width, height }: Box) => ({
      x: (x - frame.x) * pixels,
      y: (y - frame.y) * pixels,
      width: width * pixels,
      height: height * pixels,
    });
    coverBox(plan, onPlan(frame), PLATE);
    for (const room of rooms) coverBox(plan, onPlan(frameOf([room], 0)), GHOST);
    for (const { piece, level: y } of storey.pieces) {
      const box = frameOf([piece], 0);
      for (let z = box.y; z < box.y + box.height; z++)
        for (let x = box.x; x < box.x + box.width; x++)
          coverBox(plan, onPlan({ x, y: z, width: 1, height: 1 }), view.colourAt(x, y, z, piece));
      // Rooms without walls would otherwise run together.
      const edge = onPlan(box);
      for (const line of pixels > 1
        ? [
            { ...edge, width: 1 },
            { ...edge, height: 1 },
          ]
        : [])
        coverBox(plan, line, SEAM);
    }
    for (const { piece: room } of storey.pieces) {
      const held = buildingsByRoom.get(room.id) ?? [];
      labels.draw(plan, onPlan(frameOf([room], 0)), room, [...(leadsById.get(room.id) ?? [])], held.length > 0);
      for (const building of held) labels.draw(plan, onPlan(frameOf([building], 0)), building, [], false);
    }
    const shown = storey.pieces.map(({ piece }) => ({ piece, box: onPlan(frameOf([piece], 0)) }));
    return { bitmap: titled(plan, `Storey ${index + 1}, y ${storey.level}`), shown };
  });
  const key = labels.key();
  const { sheet, places } = shelved([
    ...panels.map(({ bitmap }) => bitmap),
    ...(key ? [titled(key, "Rooms (how many)")] : []),
  ]);
  const onSheet = places.slice(0, panels.length).flatMap(({ x, y }, index) =>
    panels[index]!.shown.map(({ piece, box }) => ({
      piece,
      box: { ...box, x: x + box.x, y: y + TITLE_HEIGHT + box.y },
    })),
  );
  return { ...pictureOf(sheet), rooms: onSheet };
}

const shaded = (colour: number, light: number) =>
  ((scaleColor(colorOf(colour.toString(16).padStart(6, "0")), light) + LIFT) | 0xff000000) >>> 0;

class BlockView {
  private readonly blocks: Blocks;
  private readonly looks: ReturnType<typeof lookOfBlock>[];

  constructor(blocks: Blocks) {
    this.blocks = blocks;
    this.looks = blocks.palette.map(lookOfBlock);
  }

  /** The height in a piece with the most cells to stand on. A roof has none, since its sky is outside the piece. */
  walkingLevel({ min, size }: Piece): number {
    let best = { y: Math.min(min[2] + 1, min[2] + size[2] - 1), count: 0 };
    for (let y = min[2] + 1; y < min[2] + size[2] - 1; y++) {
      let count = 0;
      for (let z = min[1]; z < min[1] + size[1]; z++)
        for (let x = min[0]; x < min[0] + size[0]; x++)
          if (this.isSolid(x, y - 1, z) && !this.isSolid(x, y, z) && !this.isSolid(x, y + 1, z)) count++;
      if (count > best.count) best = { y, count };
    }
    return best.y;
  }

  /** Walls are dark, and floors lighter the nearer they are. */
  colourAt(x: number, y: number, z: number, { min, size }: Piece): number {
    const isWall = this.isSolid(x, y, z) && this.isSolid(x, y + 1, z);
    for (let below = y; below >= min[2]; below--) {
      const look = this.lookAt(x, below, z);
      if (!look) continue;
      const light = isWall ? 110 : Math.max(135, 210 - 17 * Math.max(0, y - 1 - below));
      return shaded(look.colour, light);
    }
    // A staircase that climbs away has nothing beneath it here, so its steps are shown. Eaves have no ceiling, and are not.
    let step: number | undefined;
    for (let above = y + 1; above < min[2] + size[2]; above++) {
      if (!this.isSolid(x, above, z)) continue;
      if (step !== undefined && above - step > 2)
        return shaded(this.lookAt(x, step, z)!.colour, Math.max(135, 210 - 12 * (step - y)));
      step = above;
    }
    return 0;
  }

  private lookAt(x: number, y: number, z: number) {
    return this.looks[this.blocks.cells[cellAt(this.blocks.size, [x, y, z])] ?? 0];
  }

  private isSolid(x: number, y: number, z: number): boolean {
    return this.lookAt(x, y, z)?.slight === false;
  }
}

function storeysOf(pieces: Storey["pieces"]): Storey[] {
  const storeys: Storey[] = [];
  for (const each of pieces.toSorted((a, b) => b.level - a.level)) {
    const last = storeys.at(-1);
    if (last && last.level - each.level <= STOREY_SPREAD) last.pieces.push(each);
    else storeys.push({ level: each.level, pieces: [each] });
  }
  return storeys;
}

/** For each piece, the other storeys that it leads to. */
function leadsOf({ joins }: Level, storeys: Storey[]): Map<string, Set<number>> {
  const storeyById = new Map(storeys.flatMap(({ pieces }, index) => pieces.map(({ piece }) => [piece.id, index + 1])));
  const leadsById = new Map<string, Set<number>>();
  for (const [from, to] of joins.flatMap(({ pieces }) => [pieces, pieces.toReversed()])) {
    const storey = storeyById.get(to!);
    if (storey && storey !== storeyById.get(from!))
      leadsById.set(from!, (leadsById.get(from!) ?? new Set()).add(storey));
  }
  return leadsById;
}

function frameOf(pieces: Piece[], margin = 3): Box {
  const least = (axis: number) => pieces.reduce((at, { min }) => Math.min(at, min[axis]!), Infinity) - margin;
  const most = (axis: number) =>
    pieces.reduce((at, { min, size }) => Math.max(at, min[axis]! + size[axis]!), 0) + margin;
  return { x: least(0), y: least(1), width: most(0) - least(0), height: most(1) - least(1) };
}

function titled(plan: Bitmap, title: string): Bitmap {
  const text = paintText(title, ink("7"));
  const panel = createBitmap(Math.max(plan.width, text.width), plan.height + TITLE_HEIGHT);
  blit(panel, text, 0, 0);
  blit(panel, plan, 0, TITLE_HEIGHT);
  return panel;
}

/** Left to right, in rows that make the whole somewhat wider than it is tall. */
function shelved(panels: Bitmap[]) {
  const area = panels.reduce((sum, { width, height }) => sum + (width + MARGIN) * (height + MARGIN), 0);
  const widest = Math.max(1.5 * Math.sqrt(area), ...panels.map(({ width }) => width + MARGIN));
  const size = { width: 0, height: MARGIN };
  let [x, y] = [MARGIN, MARGIN];
  const places = panels.map(({ width, height }) => {
    if (x + width > widest) [x, y] = [MARGIN, size.height];
    const place = { x, y };
    x += width + MARGIN;
    size.width = Math.max(size.width, x);
    size.height = Math.max(size.height, y + height + MARGIN);
    return place;
  });
  const sheet = createBitmap(...checkSize(size, { width: 1, height: 1 }));
  sheet.words.fill(ink("0"));
  for (const [index, panel] of panels.entries()) blit(sheet, panel, places[index]!.x, places[index]!.y);
  return { sheet, places };
}
