// What a world tells the stages about itself when they are planned, and whether its dungeons have an order of play.
import type { CountryFacts, Planning } from "../../../content/planning.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { shutDungeons } from "../../../play/entrance-order.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";

export function factsOf({ width, height, prefabs }: WorldPlan, biomes: string[]): CountryFacts {
  // What stands in a town is not held to its own ceiling.
  const hasTowns = prefabs.some(({ town }) => town);
  const roomsOf = ({ shapes, most }: PrefabPlan) => (shapes[0]?.rooms.length ?? 0) * (hasTowns ? width * height : most);
  const keysOf = ({ shapes: [shape], entranceNeeds = [] }: PrefabPlan) => [
    ...entranceNeeds,
    ...(shape?.doors ?? []).flatMap(({ key }) => key ?? []),
    ...meaningsOf(shape).flatMap(({ gate }) => gate?.key ?? []),
  ];
  return {
    biomes,
    mostRooms: prefabs.reduce((sum, prefab) => sum + roomsOf(prefab), 0),
    isOnlyStreamed: Math.max(width, height) > MAX_SIDE,
    gateItems: [...new Set(prefabs.flatMap(keysOf))],
  };
}

const meaningsOf = (shape: PrefabPlan["shapes"][number] | undefined) =>
  (shape?.legend?.entries ?? []).flatMap(({ meanings }) => meanings);

/** Refuses an entrance that could never be opened, and doubts one that only luck would open. */
export function checkOrder(prefabs: PrefabPlan[], planning: Planning): void {
  const settingOf = ({ entry }: PrefabPlan, key: string) => ["prefabs", entry, key];
  const own = prefabs.filter(({ town }) => !town);
  for (const prefab of own)
    for (const key of ["entranceNeeds", "entranceHolds"] as const)
      if (prefab[key] && !prefab.entrance) planning.refuse(settingOf(prefab, key), `${prefab.id} has no entrance`);

  const placed = own.filter(({ idle, access }) => !idle && access !== "island");
  const needy = placed.filter(({ entranceNeeds }) => entranceNeeds);
  if (needy.length === 0) return;
  const shutAmong = (sources: PrefabPlan[]) => {
    const loose = sources.flatMap(({ shapes: [shape] }) =>
      [...(shape?.things ?? []), ...meaningsOf(shape).map(({ thing }) => thing)].flatMap(
        (each) => each?.contents ?? [],
      ),
    );
    const dungeons = placed.map((prefab) => ({
      prefab,
      needs: prefab.entranceNeeds,
      holds: sources.includes(prefab) ? prefab.entranceHolds : [],
    }));
    return shutDungeons(dungeons, [...new Set(loose)]);
  };
  const never = shutAmong(placed);
  for (const [{ prefab }, item] of never) {
    const holder = own.find(({ entranceHolds }) => entranceHolds?.includes(item));
    const fate = holder?.idle ? `is never placed, since ${holder.idle}` : "cannot be entered first";
    const why = holder ? `and ${holder.id}, which holds it, ${fate}` : "which no prefab has in entranceHolds";
    planning.refuse(settingOf(prefab, "entranceNeeds"), `${prefab.id} needs ${item}, ${why}`);
  }
  if (never.length > 0) return;
  for (const [{ prefab }, item] of shutAmong(placed.filter((prefab) => isSure(prefab, prefabs)))) {
    const message = `${prefab.id} needs ${item}, and a world may lack what holds it: give that prefab a fewest.`;
    planning.doubt(settingOf(prefab, "entranceNeeds"), "entrance", message);
  }
}

/** Doubts each spawn point that the player may not start at. */
export function doubtSpawns(prefabs: PrefabPlan[], planning: Planning): void {
  for (const prefab of prefabs) {
    const { id, entry, town, access, shapes } = prefab;
    const count = shapes[0]?.markers.filter(({ type }) => type === "spawn").length;
    if (town || !count) continue;
    const doubt = (why: string) => planning.doubt(["prefabs", entry], "spawn", `${id}: ${why}.`);
    if (!shapes[0]!.spawn) doubt("its spawn point is not used, since one could not stand there and walk out");
    else if (access === "island") doubt("its spawn point is not used, since the player starts on the mainland");
    else if (!isSure(prefab, prefabs)) doubt("a world may lack it, and its spawn point with it: give it a fewest");
    if (count > 1) doubt(`it has ${count} spawn points, and only the first counts`);
  }
}

function isSure(prefab: PrefabPlan, prefabs: PrefabPlan[]): boolean {
  const index = prefabs.indexOf(prefab);
  const isInTown = ({ town }: PrefabPlan) =>
    town?.centre === index ||
    [town?.buildings, town?.fields].some((pool) =>
      pool?.shares.some((each) => each.index === index && each.fewest > 0),
    );
  return prefabs.some((each) => each.fewest + each.fewestPerArea > 0 && (each === prefab || isInTown(each)));
}
