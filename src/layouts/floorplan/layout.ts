import { type Box, FACINGS, type Place } from "../../core/geometry.ts";
import { streamFor } from "../../core/random.ts";
import { DOOR } from "../../level/cells.ts";
import { createFloor, createRoom, type Door, type Floor } from "../../level/level.ts";
import { looseThing, placingOf } from "../../level/new-thing.ts";
import { spansOfBox } from "../../level/spans.ts";
import type { Run } from "../../pipeline/pass.ts";
import { opposite } from "./boxes.ts";
import type { FloorplanPlan } from "./plan.ts";
import { roughen } from "./rough.ts";
import { buildStorey, type Landing, type Storey } from "./storey.ts";
import { LEGEND, type StoreyGrid } from "./storey-grid.ts";

/** How many ids the floors so far have used. */
interface Numbering {
  rooms: number;
  doors: number;
}

const layOutFloorplan: Run<FloorplanPlan> = (draft, plan, job) => {
  const numbering = { rooms: 0, doors: 0 };
  let liftBelow: Landing | undefined;
  for (let index = 0; index < plan.scales.length; index++) {
    const storey = buildStorey(plan, index, job, liftBelow);
    const { entrance, lift } = storey;
    const floor = floorOf(storey, plan, job.seed, numbering);
    if (liftBelow) addLift(floor, storey, entrance);
    addLift(floor, storey, lift);
    draft.layFloor(index, floor);
    if (liftBelow) draft.addLink({ from: placeOf(liftBelow, index - 1), to: placeOf(entrance, index) });
    else draft.setStart({ ...placeOf(entrance, 0), facing: FACINGS[opposite(entrance.side)]! });
    draft.setGoal(placeOf(lift, index));
    liftBelow = lift;
  }
};
export default layOutFloorplan;

const placeOf = ({ x, y }: Landing, floor: number): Place => ({ floor, x, y });

function floorOf(
  { site, rooms, fireDoors, entrance, lift }: Storey,
  plan: FloorplanPlan,
  seed: string,
  numbering: Numbering,
): Floor {
  const floor = createFloor(plan.size, LEGEND, site.cells);
  const rock = streamFor(seed, "floorplan-rock", site.floor);
  for (const space of rooms) {
    const { id, outline } = plan.kinds.kinds[space.kind]!;
    const spans = outline === "rough" ? roughen(site, space, [entrance, lift], rock) : spansOfBox(space.box);
    const room = createRoom(`room-${++numbering.rooms}`, spans);
    room.kind = id;
    floor.rooms.push(room);
    site.trace?.({ kind: "place", floor: site.floor, ...space.box, id: room.id, label: id });
  }
  for (const box of fireDoors) floor.doors.push(hangDoor(site, box, ++numbering.doors));
  for (const space of rooms)
    for (const { room, door } of space.walls)
      if (door && room === space) floor.doors.push(hangDoor(site, door, ++numbering.doors));
  return floor;
}

function hangDoor(site: StoreyGrid, box: Box, number: number): Door {
  const id = `door-${number}`;
  const cells: Door["cells"] = [[box.x, box.y]];
  for (let x = 1; x < box.width; x++) cells.push([box.x + x, box.y]);
  for (let y = 1; y < box.height; y++) cells.push([box.x, box.y + y]);
  site.paint(box, DOOR, "doors");
  site.trace?.({ kind: "place", floor: site.floor, ...box, id, label: "door" });
  return { id, cells, key: null };
}

function addLift(floor: Floor, { site, rooms }: Storey, { x, y, side, room: space }: Landing): void {
  const room = floor.rooms[rooms.indexOf(space)]!.id;
  const lift = looseThing(`${room}/lift`, "lift", { x, y }, FACINGS[opposite(side)]!, room);
  floor.things.push(lift);
  site.trace?.(placingOf(lift, site.floor, "lift"));
}
