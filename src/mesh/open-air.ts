// A world's floor is built flat. Its open ground has no ceiling, and its buildings are one storey under a roof.
import { grown, spanning } from "../core/boxes.ts";
import type { Box } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import { boundsOf } from "../level/spans.ts";
import { unit } from "./catalogue.ts";
import type { Dressing } from "./mesh.ts";
import type { MeshSurvey } from "./survey.ts";
import { EAVES } from "./terrain.ts";

const OVERHANG = 0.3;

/** Rocks on the cliffs, and a roof over the rooms of each building. */
export function dressLand(survey: MeshSurvey): Dressing[] {
  const { cells, legend, width, rooms } = survey.floor;
  const { zones, zoneByCell } = survey;
  const dressing: Dressing[] = [];
  const cliff = legend.findIndex(({ name }) => name === "cliff");
  for (let cell = cells.indexOf(cliff); cell >= 0; cell = cells.indexOf(cliff, cell + 1)) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [yaw, tall] = [unit(hashPlace(1, x, y)) * 2 * Math.PI, 0.8 + unit(hashPlace(2, x, y)) * 0.4];
    dressing.push({ model: "crag", zone: zoneByCell[cell]!, at: [x + 0.5, 0, y + 0.5], yaw, scale: [1, tall, 1] });
  }
  const boxByBuilding = new Map<string, Box>();
  for (const { id, spans } of rooms.filter(({ spans }) => spans.length)) {
    const [building, box] = [id.split("/")[0]!, grown(boundsOf(spans), 1)];
    boxByBuilding.set(building, spanning(box, boxByBuilding.get(building) ?? box));
  }
  for (const { x, y, width: across, height: deep } of boxByBuilding.values()) {
    // It belongs to the ground outside, from where it is seen.
    const beside = [y * width + x - 1, (y + deep) * width + x, (y - 1) * width + x, y * width + x + across];
    const zone = beside.map((cell) => zoneByCell[cell]!).find((each) => zones[each]?.room === null);
    dressing.push({
      model: "roof",
      zone: zone ?? zones.length - 1,
      at: [x + across / 2, EAVES, y + deep / 2],
      yaw: 0,
      scale: [across + 2 * OVERHANG, Math.min(across, deep) * 0.35, deep + 2 * OVERHANG],
    });
  }
  return dressing;
}
