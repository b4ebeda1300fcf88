import type { Art } from "../../content/art.ts";
import { fillBox, grown } from "../../core/boxes.ts";
import { InputError } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import { flood, NO_CELL } from "../../grid/flood.ts";
import { COLUMN, WALL } from "../../level/cells.ts";
import type { Floor, Level, Room, Span } from "../../level/level.ts";
import { areaOf, boundsOf, spansOfCells } from "../../level/spans.ts";
import { ink } from "../art/art-source.ts";
import { paintText } from "../art/lettering.ts";
import { type Bitmap, bitmapOfBytes, blit, coverBox, createBitmap } from "../bitmap.ts";
import type { Picture } from "../images.ts";
import type { PictureOptions } from "../picture-options.ts";
import { tileSizeOf } from "../tiles/draw-floor.ts";
import { nearestCell } from "../window.ts";
import { captionOf, enlarged, textZoomFor } from "./overlays.ts";
import { checkSize, pictureOf } from "./rasterize.ts";
import { renderFloor } from "./render-floor.ts";

/** Rooms near this many cells show their furniture best. */
const IDEAL_AREA = 64;

export interface SheetOptions extends Pick<PictureOptions, "scale" | "lighting" | "captions"> {
  /** Only these kinds, in this order. */
  kinds?: string[];
}

interface Sample {
  level: Level;
  floor: number;
  room: Room;
}

/** One room of each kind that the levels hold, with its name, furniture count and lamp level unless `captions` is false. */
export async function roomSheet(levels: Level[], art: Art = {}, options: SheetOptions = {}): Promise<Picture> {
  const { scale = Math.max(32, tileSizeOf(art).tileWidth), captions = true, lighting } = options;
  const byKind = samplesOf(levels);
  const samples = (options.kinds ?? [...byKind.keys()].sort(compareText)).flatMap((kind) => byKind.get(kind) ?? []);
  if (!samples.length) throw new InputError({ message: "no room has a kind, so there is nothing to put on a sheet" });
  const zoom = textZoomFor(scale);
  const cards: Bitmap[] = [];
  for (const sample of samples) {
    const picture = await pictureOfRoom(sample, { art, scale, lighting });
    cards.push(stacked(picture, captions ? captionsOf(sample).map((line) => enlarged(line, zoom)) : []));
  }
  return pictureOf(arranged(cards, Math.ceil(scale / 2)));
}

function samplesOf(levels: Level[]): Map<string, Sample> {
  const oddness = ({ spans }: Room) => {
    const { width, height } = boundsOf(spans);
    return (
      Math.abs(width * height - IDEAL_AREA) + (width * height - areaOf(spans)) / 2 + 4 * Math.abs(width - height - 2)
    );
  };
  const byKind = new Map<string, Sample>();
  for (const level of levels) {
    for (const [floor, { rooms }] of level.floors.entries()) {
      for (const room of rooms) {
        if (room.kind === null || !room.spans.length) continue;
        const best = byKind.get(room.kind);
        if (!best || oddness(room) < oddness(best.room)) byKind.set(room.kind, { level, floor, room });
      }
    }
  }
  return byKind;
}

/** Columns and drawn furniture are no part of a room's floor, but they stand within its walls. */
function withColumns(floor: Floor, { spans }: Room): Span[] {
  const { cells, width } = floor;
  const own = spans.flatMap(([y, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, x) => y * width + first + x),
  );
  const found = flood(floor, own, (cell, from) => from === NO_CELL || cells[cell] === COLUMN);
  return spansOfCells(Int32Array.from(found).sort(), width);
}

/** The room and its walls, with its neighbours blacked out. */
async function pictureOfRoom({ level, floor, room }: Sample, options: PictureOptions & { art: Art }): Promise<Bitmap> {
  const whole = level.floors[floor]!;
  const spans = withColumns(whole, room);
  const box = grown(boundsOf(spans), 1);
  const shown = new Uint8Array(box.width * box.height);
  for (const [y, x, last] of spans) fillBox(shown, box, grown({ x, y, width: last - x + 1, height: 1 }, 1), 1);
  const cells = new Uint8Array(whole.cells.length).fill(WALL);
  for (const [at, isShown] of shown.entries()) {
    const cell = nearestCell(whole, box.x + (at % box.width), box.y + Math.floor(at / box.width));
    if (isShown) cells[cell] = whole.cells[cell]!;
  }
  const alone = { ...whole, cells, rooms: [room], things: thingsOf({ level, floor, room }) };
  const picture = await renderFloor({ ...level, floors: level.floors.with(floor, alone) }, floor, { ...options, box });
  const bitmap = bitmapOfBytes(picture, picture.pixels);
  const [width, height] = [bitmap.width / box.width, Math.round(bitmap.height / box.height)];
  for (const [at, isShown] of shown.entries())
    if (!isShown)
      coverBox(
        bitmap,
        { x: (at % box.width) * width, y: Math.floor(at / box.width) * height, width, height },
        ink("1"),
      );
  return bitmap;
}

const thingsOf = ({ level, floor, room }: Sample) =>
  level.floors[floor]!.things.filter((thing) => thing.room === room.id);

function captionsOf({ level, floor, room }: Sample): Bitmap[] {
  const props = thingsOf({ level, floor, room }).filter(({ type }) => type === "prop").length;
  const facts = `${props} ${props === 1 ? "prop" : "props"}, lamps ${Math.round(room.light * 100)}%`;
  const [kind, name] = [room.kind!, captionOf(room)].map((text) => text.replaceAll("_", " "));
  const title = name!.toLowerCase().includes(kind!.toLowerCase()) ? name! : `${name} (${kind})`;
  return [paintText(title, ink("7")), paintText(facts, ink("5"))];
}

function stacked(picture: Bitmap, lines: Bitmap[]): Bitmap {
  const parts = [picture, ...lines];
  const height = parts.reduce((sum, part) => sum + part.height, 0);
  const card = createBitmap(Math.max(...parts.map(({ width }) => width)), height);
  let y = 0;
  for (const part of parts) {
    blit(card, part, (card.width - part.width) >> 1, y);
    y += part.height;
  }
  return card;
}

/** A grid, somewhat wider than it is tall. The cards of a row stand on one line, so that their captions do. */
function arranged(cards: Bitmap[], gap: number): Bitmap {
  const columns = Math.min(cards.length, Math.ceil(Math.sqrt(cards.length * 1.4)));
  const pitch = Math.max(...cards.map(({ width }) => width)) + gap;
  const rows = Array.from({ length: Math.ceil(cards.length / columns) }, (_, row) =>
    cards.slice(row * columns, (row + 1) * columns),
  );
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)) + gap);
  const size = { width: columns * pitch + gap, height: heights.reduce((sum, height) => sum + height, gap) };
  const sheet = createBitmap(...checkSize(size, { width: 1, height: 1 }));
  sheet.words.fill(ink("1"));
  let foot = 0;
  for (const [index, row] of rows.entries()) {
    foot += heights[index]!;
    for (const [column, card] of row.entries())
      blit(sheet, card, column * pitch + ((pitch + gap - card.width) >> 1), foot - card.height);
  }
  return sheet;
}
