// What a map's markers say of where play begins and ends.
import { FACINGS, type Point } from "../../core/geometry.ts";
import type { DrawnThing } from "../../drawing/drawn-things.ts";
import { middleOf } from "../../drawing/markers.ts";
import type { Marker } from "../../level/sketch.ts";
import type { DrawnPlan } from "./plan.ts";

const settingOf = ({ properties }: Marker, name: string) =>
  String(Object.entries(properties).find(([key]) => key.trim().toLowerCase() === name)?.[1])
    .trim()
    .toLowerCase();
const leadsUp = (marker: Marker) => settingOf(marker, "direction") === "up";
const isStairs = ({ type }: Marker) => type === "stairs";

/** The spawns, or without any the stairs up. */
export function startsAmong(markers: Marker[]): NonNullable<DrawnPlan["start"]>[] {
  const spawns = markers.filter(({ type }) => type === "spawn" || type === "start");
  return (spawns.length > 0 ? spawns : markers.filter((marker) => isStairs(marker) && leadsUp(marker))).map(
    (marker) => ({
      ...middleOf(marker),
      facing: FACINGS.find((facing) => facing === settingOf(marker, "facing")) ?? "south",
    }),
  );
}

/** The goals, or without any the stairs down. */
export function goalsAmong(markers: Marker[]): Point[] {
  const goals = markers.filter(({ type }) => type === "goal");
  return (goals.length > 0 ? goals : markers.filter((marker) => isStairs(marker) && !leadsUp(marker))).map(middleOf);
}

export function stairsAmong(markers: Marker[]): DrawnThing[] {
  return markers.filter(isStairs).map((marker) => ({
    type: "stairs",
    variant: leadsUp(marker) ? "stairs_up" : "stairs_down",
    ...middleOf(marker),
    width: 1,
    height: 1,
    facing: "south",
    mount: "floor",
    solid: false,
    drawn: true,
  }));
}
