// A kind of town is planned as one more prefab, with the drawing of its centre, so that counts and rules work as for any.

import type { Planning } from "../../../content/planning.ts";
import { sortedEntries } from "../../../core/order.ts";
import { UNLIMITED } from "../../../core/range.ts";
import type { RecipePath } from "../../../core/report.ts";
import { unknownName } from "../../../core/suggest.ts";
import type { PrefabPlan, TownPlan, TownPool, TownShare } from "../plan.ts";
import type { DrawnPrefab } from "../settle/drawn-prefab-options.ts";
import type { PoolOptions, TownOptions } from "./town-options.ts";

const NO_POOL: TownPool = { count: { min: 0, max: 0 }, shares: [] };
const LARGEST_RADIUS = 256;

export function townsAsPrefabs(
  towns: Record<string, TownOptions>,
  drawn: DrawnPrefab[],
  planning: Planning,
): DrawnPrefab[] {
  const ids = drawn.map(({ id }) => id);
  return sortedEntries(towns).flatMap(([id, { buildings: _, fields: __, gap: ___, names: ____, ...options }]) => {
    const { centre, spacing: _apart, relations = [], ...rules } = options;
    const own = drawn[ids.indexOf(centre)];
    if (ids.includes(id)) planning.refuse(["towns", id], `a prefab is named "${id}" too; rename one of them`);
    if (!own) planning.refuse(["towns", id, "centre"], unknownName("prefab", centre, ids));
    else if (own.ground === "water" || own.ground === "shore" || own.crossing || own.kind === "bridge")
      planning.refuse(["towns", id, "centre"], `a street runs all round a centre, so ${centre} must stand on land`);
    if (!own) return [];
    if (own.enabled === false && options.enabled === undefined)
      planning.doubt(["towns", id, "centre"], "towns", `${id}: there will be none, since ${centre} is not enabled.`);
    const { weight: _weight, fewest: _fewest, most: _most, fewestPerArea: _few, mostPerArea: _many, ...kept } = own;
    return [{ ...kept, ...rules, relations: [...(own.relations ?? []), ...relations], id, entry: id, centre }];
  });
}

/** Gives each kind of town its plan, and marks the prefabs that stand only in towns. */
export function planTowns(
  towns: Record<string, TownOptions>,
  prefabs: PrefabPlan[],
  all: DrawnPrefab[],
  planning: Planning,
): void {
  const kinds = all.flatMap(({ centre }, index) => (centre ? [index] : []));
  const ids = all.flatMap(({ id, centre }) => (centre ? [] : [id]));
  for (const kind of kinds) {
    const prefab = prefabs[kind]!;
    const options = towns[prefab.id]!;
    const poolOf = (key: "buildings" | "fields") =>
      planPool(options[key], ["towns", prefab.id, key], { ids, prefabs, planning });
    const [buildings, fields] = [poolOf("buildings"), poolOf("fields")];
    const centre = ids.indexOf(options.centre);
    for (const index of [centre, ...[...buildings.shares, ...fields.shares].map((share) => share.index)]) {
      const { weight, fewest, fewestPerArea } = all[index]!;
      const member = prefabs[index]!;
      member.isTownOnly = weight === undefined && !fewest && !fewestPerArea;
      if (prefab.idle) continue;
      // A ceiling holds only for what is planned together with what it counts.
      for (const key of ["most", "mostPerArea"] as const) {
        const isKept = index !== centre && (prefab.most !== UNLIMITED || prefab[key] !== UNLIMITED);
        const hint =
          index === centre ? `give it to the town "${prefab.id}"` : `give the town "${prefab.id}" a ${key} too`;
        if (member[key] !== UNLIMITED && !isKept)
          planning.refuse(["prefabs", member.entry, key], `${member.id} stands in towns, so for a ${key}, ${hint}`);
      }
      if (member.access === "island" && prefab.access !== "island")
        planning.refuse(["prefabs", member.entry, "island"], `${member.id} stands in "${prefab.id}", which is on none`);
    }
    if (!prefab.idle) for (const pool of [buildings, fields]) checkCeilings(prefab, pool, prefabs, planning);
    const shape = layoutOf(buildings, fields, prefabs, options.gap);
    const apart = options.spacing ?? shape.radius;
    const names = [...new Set(options.names)];
    prefab.town = { centre, centreId: options.centre, buildings, fields, gap: options.gap, ...shape, apart, names };
    prefab.relations.push({ near: false, name: "town", targets: kinds, within: apart - 1 });
    prefab.reach = Math.max(prefab.reach, apart);
  }
  const apart = Math.max(1, Math.min(...kinds.map((kind) => prefabs[kind]!.town!.apart)));
  for (const kind of kinds) prefabs[kind]!.town!.apart = apart;
}

/** A prefab's `most` is for the whole map, so it can leave too few for the towns that are asked for. */
function checkCeilings(town: PrefabPlan, { count, shares }: TownPool, prefabs: PrefabPlan[], planning: Planning): void {
  const towns = Math.max(1, town.fewest);
  const mostOf = ({ weight, fewest, most }: TownShare) => towns * (weight > 0 ? most : fewest);
  const most = shares.reduce((sum, share) => sum + Math.min(mostOf(share), prefabs[share.index]!.most), 0);
  for (const share of shares) {
    const member = prefabs[share.index]!;
    const needed = Math.max(towns * share.fewest, member.most + towns * count.min - most);
    if (member.most < Math.min(needed, mostOf(share)))
      planning.refuse(
        ["prefabs", member.entry, "most"],
        `this is for the whole map, and ${towns} of "${town.id}" would need ${needed}; for each town, give a most under its "from"`,
      );
  }
}

interface Known {
  ids: string[];
  prefabs: PrefabPlan[];
  planning: Planning;
}

function planPool(pool: PoolOptions | undefined, setting: RecipePath, { ids, prefabs, planning }: Known): TownPool {
  if (!pool) return NO_POOL;
  const shares = sortedEntries(pool.from).flatMap(([id, written]): TownShare[] => {
    const { weight = 100, fewest = 0, most = UNLIMITED } = typeof written === "number" ? { weight: written } : written;
    const here = [...setting, "from", id];
    const index = ids.indexOf(id);
    const prefab = prefabs[index];
    if (!prefab) planning.refuse(here, unknownName("prefab", id, ids));
    else if (prefab.idle) planning.doubt(here, "towns", `${id}: no town will have one, since ${prefab.idle}.`);
    else if (fewest > most) planning.refuse(here, `fewest is ${fewest}, which is more than most, ${most}`);
    else if (prefab.span) planning.refuse(here, `${id} is a crossing, and streets build their own bridges`);
    else if (prefab.shapes[0]!.fronts.length === 0)
      planning.refuse(here, `${id} has no door and no open side, so it cannot face a street`);
    else return [{ index, weight, fewest, most }];
    return [];
  });
  const { min, max } = pool.count;
  const least = shares.reduce((sum, { fewest }) => sum + fewest, 0);
  const most = shares.reduce((sum, share) => sum + (share.weight > 0 ? share.most : share.fewest), 0);
  if (least > max)
    planning.refuse([...setting, "count"], `the fewest of its prefabs come to ${least}, which is more than ${max}`);
  if (most < min && shares.length === Object.keys(pool.from).length)
    planning.refuse([...setting, "count"], `its prefabs come to ${most} at most, which is fewer than ${min}`);
  const sizeOf = ({ index }: TownShare) => prefabs[index]!.shapes[0]!.cells.length;
  return { count: pool.count, shares: shares.sort((a, b) => sizeOf(b) - sizeOf(a)) };
}

/** Streets run across the way that most doors face, and as far apart as the usual building is deep. */
function layoutOf(
  buildings: TownPool,
  fields: TownPool,
  prefabs: PrefabPlan[],
  gap: number,
): Pick<TownPlan, "facing" | "block" | "radius"> {
  const shapesOf = ({ index }: TownShare) => prefabs[index]!.shapes;
  const stakeOf = ({ weight, most, fewest }: TownShare, { count }: TownPool) =>
    Math.max(weight, 1) * Math.min(1, Math.max(most, fewest) / Math.max(1, count.max));
  const mean = (pool: TownPool, measure: (share: TownShare) => number) =>
    pool.shares.reduce((sum, share) => sum + stakeOf(share, pool) * measure(share), 0) /
    (pool.shares.reduce((sum, share) => sum + stakeOf(share, pool), 0) || 1);
  const faces = (side: number) =>
    mean(buildings, (share) =>
      Number(shapesOf(share).some(({ fronts }) => fronts.some((front) => front.side === side))),
    );
  const shareBySide = [0, 1, 2, 3].map(faces);
  const facing = [2, 1, 3, 0].reduce((best, side) => (shareBySide[side]! > shareBySide[best]! ? side : best));
  const depth = mean(buildings, (share) => {
    const { width, height, fronts } = shapesOf(share)[0]!;
    return fronts[0]!.side % 2 === 0 ? height : width;
  });
  const rows = shareBySide[facing ^ 2]! > 0.5 ? 2 : 1;
  const groundOf = (pool: TownPool) =>
    pool.count.max *
    mean(pool, (share) => (shapesOf(share)[0]!.width + gap + 1) * (shapesOf(share)[0]!.height + gap + 2));
  const sides = [...buildings.shares, ...fields.shares].map((share) => shapesOf(share)[0]!);
  const longest = Math.max(0, ...sides.flatMap(({ width, height }) => [width, height]));
  return {
    facing: Math.min(...shareBySide) > 0.5 ? undefined : facing,
    block: Math.ceil(rows * depth) + gap + 2,
    radius: Math.min(LARGEST_RADIUS, Math.ceil(0.7 * Math.sqrt(groundOf(buildings) + groundOf(fields))) + longest + 2),
  };
}
