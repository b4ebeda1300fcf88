// Tells a world's settling to a trace. Sites are tried before there is a floor to show them on, so they wait for it.
import { boxOf, fillBox, grown, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { type Trace, UNCHANGED } from "../../core/trace.ts";
import { WALL } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { cropped } from "./inside/crop.ts";
import { BRIDGE, ROAD, WATER } from "./plan.ts";
import type { Happening } from "./settle/log.ts";
import { idOf } from "./settle/site.ts";

/** `bare` is the floor's cells before roads and structures. What was built and then taken back shows as a block. */
export function retell(happenings: Happening[], floor: Floor, bare: Uint8Array, trace: Trace): void {
  const map = boxOf(floor);
  const paint = (from: Uint8Array, part: Box, builder: string) => {
    const box = shared(part, map);
    trace({ kind: "paint", floor: 0, ...box, cells: cropped(from, map, box), builder });
  };
  const paved = floor.cells.map((cell) => (cell === ROAD || cell === BRIDGE ? cell : UNCHANGED));
  const takenBack = new Set(happenings.flatMap(({ site, what }) => (what === "taken back" ? [site] : [])));
  trace({ kind: "floor", floor: 0, width: map.width, height: map.height, cell: WATER });
  paint(bare, map, "terrain");
  for (const { site, what } of happenings) {
    const [box, subject] = [grown(site, 0), site.prefab.id];
    if (what === "taken back") paint(bare, box, `${subject}, taken back`);
    else if (what !== "built") trace({ kind: "refusal", floor: 0, ...box, subject, rule: what });
    else if (takenBack.has(site)) trace({ kind: "paint", floor: 0, ...box, cells: WALL, builder: subject });
    else {
      const town = site.exits && site.town;
      paint(floor.cells, box, subject);
      trace({ kind: "place", floor: 0, ...box, id: idOf(site), label: town ? town.name : subject });
      if (!site.ways || !site.extent) continue;
      const frame = shared(site.extent, map);
      const isWay = new Uint8Array(frame.width * frame.height);
      for (const way of site.ways) fillBox(isWay, frame, way, 1);
      const cells = cropped(paved, map, frame).map((cell, at) => (isWay[at] ? cell : UNCHANGED));
      trace({ kind: "paint", floor: 0, ...frame, cells, builder: town ? "streets" : "ways" });
    }
  }
  paint(paved, map, "roads");
}
