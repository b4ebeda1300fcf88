// What a kind of room has on its ceiling and walls besides its furniture, and the columns, lava and bridges among the cells.
import { DX_BY_SIDE, DY_BY_SIDE } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import { COLUMN } from "../level/cells.ts";
import type { Room } from "../level/level.ts";
import { boundsOf } from "../level/spans.ts";
import { spanOf } from "../level/terrain-cells.ts";
import { sourceOf, type Trim, unit } from "./catalogue.ts";
import { type Dressing, yawOfSide } from "./mesh.ts";
import { type MeshSurvey, RISE } from "./survey.ts";

export function dress(survey: MeshSurvey): Dressing[] {
  const { rooms, things, cells, width } = survey.floor;
  const dressing: Dressing[] = [];
  const put = (model: string, x: number, y: number, yaw: number, hangs: boolean) => {
    const { floor, ceiling, zone } = survey.spaceAt(x * 2, y * 2)!;
    const { reaches } = sourceOf(model);
    const tall = reaches ? ((ceiling - floor) * RISE) / reaches : 1;
    dressing.push({ model, zone, at: [x + 0.5, (hangs ? ceiling : floor) * RISE, y + 0.5], yaw, scale: [1, tall, 1] });
  };
  const isHung = new Uint8Array(cells.length);
  for (const { x, y, mount } of things) if (mount !== "floor") isHung[y * width + x] = 1;

  const addTrim = ({ spans }: Room, { model, at, every }: Trim) => {
    const box = boundsOf(spans);
    const runsEast = box.width >= box.height === (at === "along");
    for (const [y, first, last] of spans) {
      for (let x = first; x <= last; x++) {
        if (!survey.spaceAt(x * 2, y * 2)) continue;
        if (at === "across" || at === "along") {
          if ((runsEast ? y - box.y : x - box.x) % every === 1) put(model, x, y, runsEast ? 0 : Math.PI / 2, true);
        } else if (at === "scattered") {
          const hash = hashPlace(every, x, y);
          if (!isHung[y * width + x] && (hash >>> 8) % every === 0) put(model, x, y, unit(hash) * 2 * Math.PI, true);
        } else if (every === 1 || !isHung[y * width + x]) {
          for (let side = 0; side < 4; side++) {
            const isWall = !survey.spaceAt((x + DX_BY_SIDE[side]!) * 2, (y + DY_BY_SIDE[side]!) * 2);
            if (isWall && (side & 1 ? y - box.y : x - box.x) % every === 1 % every)
              put(model, x, y, yawOfSide(side + 2), false);
          }
        }
      }
    }
  };
  for (const room of rooms)
    if (room.spans.length) for (const trim of survey.styleOf(room).trim ?? []) addTrim(room, trim);
  // In a drawing, a column's cell is any that is in the way, such as a brazier's.
  const stoodOn = new Uint8Array(cells.length);
  for (const thing of things)
    for (let y = thing.y; thing.mount === "floor" && y < thing.y + thing.height; y++)
      stoodOn.fill(1, y * width + thing.x, y * width + thing.x + thing.width);
  for (let cell = cells.indexOf(COLUMN); cell >= 0; cell = cells.indexOf(COLUMN, cell + 1))
    if (!stoodOn[cell]) put("column", cell % width, Math.floor(cell / width), 0, false);
  for (let cell = 0; cell < cells.length; cell++) {
    const [surface, isBridge] = [survey.terrain.styleAt(cell)?.surface, survey.terrain.isBridge(cell)];
    if (!surface && !isBridge) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const space = survey.spaceAt(x * 2, y * 2);
    if (surface && space) put(surface, x, y, unit(hashPlace(0, x, y)) * 2 * Math.PI, false);
    if (!isBridge) continue;
    put("bridge_span", x, y, spanOf(survey.floor, cell).isAcross ? Math.PI / 2 : 0, false);
    dressing.at(-1)!.at[1] = space!.level * RISE;
  }
  return dressing;
}
