import type { Planning } from "../../../content/planning.ts";
import type { Size } from "../../../core/geometry.ts";
import { UNLIMITED } from "../../../core/range.ts";
import { unknownName } from "../../../core/suggest.ts";
import { dropOf, markFaultsOf } from "../../../drawing/drawn-gates.ts";
import { leftOutOf } from "../../../drawing/drawn-things.ts";
import { describeMarker } from "../../../drawing/markers.ts";
import { VOID } from "../../../level/cells.ts";
import { KINDS, type PrefabKind, type PrefabPlan, type Relation } from "../plan.ts";
import { stepsOf } from "../terrain/biome-options.ts";
import { planTowns, townsAsPrefabs } from "../towns/plan-towns-options.ts";
import type { TownOptions } from "../towns/town-options.ts";
import { type DrawnPrefab, drawnPrefabsOf } from "./drawn-prefab-options.ts";
import type { PrefabOptions } from "./prefab-options.ts";
import { emptyMarginOf, shapesOf } from "./shapes.ts";

const SPACING_BY_KIND: Record<PrefabKind, number> = {
  building: 3,
  ruin: 8,
  camp: 6,
  landmark: 16,
  farm: 4,
  bridge: 10,
};
const MAX_PREFABS = 1000;
const WIDE_MARGIN = 3;

interface Context {
  all: DrawnPrefab[];
  biomes: string[];
  size: Size;
  refuse(key: string, message: string): void;
  doubt(key: string, message: string): void;
}

export function planPrefabs(
  table: Record<string, PrefabOptions>,
  towns: Record<string, TownOptions>,
  size: Size,
  biomes: string[],
  planning: Planning,
): PrefabPlan[] {
  const drawn = drawnPrefabsOf(table, planning);
  const all: DrawnPrefab[] = [...drawn, ...townsAsPrefabs(towns, drawn, planning)];
  if (all.length > MAX_PREFABS) {
    planning.refuse(["prefabs"], `a world has at most ${MAX_PREFABS} prefabs, and this has ${all.length}`);
    return [];
  }
  const contexts = all.map(({ id, entry, centre }): Context => {
    const section = centre ? "towns" : "prefabs";
    return {
      all,
      biomes,
      size,
      refuse: (key, message) => planning.refuse([section, entry, key], id === entry ? message : `${id}: ${message}`),
      doubt: (key, message) => planning.doubt([section, entry, key], key, `${id}: ${message}.`),
    };
  });
  const prefabs = all.map((prefab, index) => planPrefab(prefab, contexts[index]!));
  planTowns(towns, prefabs, all, planning);
  for (const [index, prefab] of prefabs.entries()) {
    const { doubt } = contexts[index]!;
    for (const { near, name, targets, within } of prefab.idle ? [] : prefab.relations) {
      const others = targets.map((target) => prefabs[target]!).filter(({ idle }) => !idle);
      if (near && others.length === 0) doubt("relations", `it must be near ${name}, and there can be none`);
      else if (near && others.every(({ spacing }) => Math.max(spacing, prefab.spacing) > within))
        doubt("relations", `it must be within ${within} of ${name}, and their spacing keeps them farther apart`);
    }
  }
  markCompany(prefabs);
  return prefabs;
}

function planPrefab(drawn: DrawnPrefab, context: Context): PrefabPlan {
  const {
    id,
    entry,
    sketch,
    asset,
    entrance,
    water,
    kind = "building",
    weight = 100,
    fewest = 0,
    most = UNLIMITED,
    fewestPerArea = 0,
    mostPerArea = UNLIMITED,
  } = drawn;
  const {
    turn = false,
    mirror = false,
    keepTerrain = false,
    spacing = SPACING_BY_KIND[kind],
    clearing = 1,
    edge = 0,
  } = drawn;
  if (fewest > most) context.refuse("fewest", `fewest is ${fewest}, which is more than most, ${most}`);
  if (fewestPerArea > mostPerArea)
    context.refuse(
      "fewestPerArea",
      `fewestPerArea is ${fewestPerArea}, which is more than mostPerArea, ${mostPerArea}`,
    );
  if (fewestPerArea > 0 && most !== UNLIMITED)
    context.refuse("most", "an area is settled without seeing the others, so with fewestPerArea use mostPerArea");
  const crossing = crossingOf(drawn, context);
  const relations = relationsOf(drawn, context);
  const idle = whyIdle(drawn);
  if (!idle) {
    if (!drawn.centre) doubtFootprint(drawn, context);
  } else if (fewest + fewestPerArea > 0 && drawn.enabled !== false)
    context.doubt("fewest", `fewest has no effect, since ${idle}`);
  else if (isBlank(drawn)) context.doubt(asset === undefined ? "map" : "file", "it is unpainted, so it stamps nothing");
  return {
    ...{
      id,
      entry,
      idle,
      kind,
      weight,
      spacing,
      clearing,
      edge,
      fewest,
      most,
      fewestPerArea,
      mostPerArea,
      water,
      relations,
      keepTerrain,
      entrance,
      asset,
    },
    entranceNeeds: drawn.entranceNeeds,
    entranceHolds: drawn.entranceHolds,
    ground: drawn.ground ?? (crossing ? "any" : "land"),
    span: crossing?.span,
    elevation: stepsOf(drawn.elevation),
    slope: stepsOf(drawn.slope),
    weightByBiome: biomeWeightsOf(drawn, context),
    access: idle ? undefined : accessOf(drawn, context),
    isTownOnly: false,
    comesInCompany: false,
    reach: Math.max(spacing, ...relations.map(({ near, within }) => (near ? 0 : within))),
    shapes: idle ? [] : shapesOf(sketch, { turn, mirror, keepTerrain, asset, across: crossing?.across }),
  };
}

function accessOf(drawn: DrawnPrefab, { doubt }: Context): PrefabPlan["access"] {
  const { island, ground, entrance, fewest, fewestPerArea, centre } = drawn;
  if (island) return "island";
  if (ground !== "water") return entrance || fewest || fewestPerArea || centre ? "walk" : undefined;
  if (entrance) doubt("entrance", "nobody can walk to an entrance that stands in water; set island if that is meant");
  return entrance ? "walk" : undefined;
}

const isBlank = ({ sketch }: DrawnPrefab) => sketch.cells.every((cell, at) => cell === VOID && !sketch.occupied[at]);

function whyIdle(drawn: DrawnPrefab): string | undefined {
  if (drawn.enabled === false) return "it is not enabled";
  if (isBlank(drawn)) return "it is unpainted";
  if (drawn.weight === 0) return "its weight is 0";
  if (drawn.mostPerArea === 0) return "its mostPerArea is 0";
  return drawn.most === 0 ? "its most is 0" : undefined;
}

function doubtFootprint(
  { sketch, asset, keepTerrain, turn, elevation, edge = 0 }: DrawnPrefab,
  { size, doubt, refuse }: Context,
): void {
  const key = asset === undefined ? "map" : "file";
  const fits = (width: number, height: number) => width + 2 * edge <= size.width && height + 2 * edge <= size.height;
  if (!fits(sketch.width, sketch.height) && !(turn && fits(sketch.height, sketch.width)))
    doubt(key, `at ${sketch.width}x${sketch.height}, with an edge of ${edge}, it does not fit on the map`);
  for (const fault of markFaultsOf(sketch)) refuse(key, fault);
  for (const pit of sketch.markers.filter((each) => each.type === "pit" && typeof dropOf(each, sketch) !== "string"))
    refuse(key, `${describeMarker(pit)} is a one-way link, and a world has no links; give the prefab an entrance`);
  for (const reason of leftOutOf(sketch)) doubt(key, reason);
  if (asset === undefined && sketch.markers.some(({ type }) => type !== "spawn"))
    doubt(key, "its < or > is plain floor, since a world has one floor; give the prefab an entrance");
  const margin = emptyMarginOf(sketch);
  const effect = keepTerrain
    ? "counts as part of its footprint; crop the map"
    : "blanks the terrain around it; crop the map or set keepTerrain";
  if (margin >= WIDE_MARGIN) doubt(key, `it has an empty margin ${margin} cells wide, which ${effect}`);
  if (elevation && elevation.min === elevation.max && elevation.min > 0)
    doubt(
      "elevation",
      `hardly any ground is exactly ${elevation.min} high; write a band, such as "<=${elevation.min}"`,
    );
}

function crossingOf({ crossing, kind, ground, sketch }: DrawnPrefab, { refuse, doubt }: Context) {
  const isSuggested = kind === "bridge" && ground !== "land" && ground !== "water";
  if (crossing === false || (!crossing && !isSuggested)) return undefined;
  const across = crossing?.axis ? crossing.axis === "east-west" : sketch.width >= sketch.height;
  const longest = (across ? sketch.width : sketch.height) - 2;
  const span = crossing?.span ?? { min: 1, max: UNLIMITED };
  if (ground === "land" || ground === "water")
    refuse("ground", `a crossing has both banks and water under it, so its ground cannot be ${ground}`);
  if (longest < Math.max(1, span.min))
    doubt("crossing", `with a cell on each bank it can cross ${Math.max(0, longest)} cells of water at most`);
  return { across, span };
}

function relationsOf({ relations = [] }: DrawnPrefab, { all, refuse }: Context): Relation[] {
  return relations.map(({ near, away, within }) => {
    const name = (near ?? away)!;
    const matching = (test: (other: DrawnPrefab) => boolean) =>
      all.flatMap((other, index) => (test(other) ? [index] : []));
    const named = matching(({ id, entry, centre }) => id === name || entry === name || centre === name);
    const isKind = (KINDS as readonly string[]).includes(name.toLowerCase());
    if (named.length === 0 && !isKind)
      refuse("relations", unknownName("prefab or kind", name, [...all.map(({ id }) => id), ...KINDS]));
    const targets = named.length ? named : matching(({ kind = "building" }) => kind === name.toLowerCase());
    return { near: near !== undefined, name, targets, within };
  });
}

function biomeWeightsOf({ biomes = [] }: DrawnPrefab, context: Context): number[] | undefined {
  const listed: [string, number][] = Array.isArray(biomes) ? biomes.map((biome) => [biome, 1]) : Object.entries(biomes);
  if (listed.length === 0) return undefined;
  const weights = context.biomes.map(() => 0);
  for (const [biome, weight] of listed) {
    const exact = context.biomes.indexOf(biome);
    const index = exact >= 0 ? exact : context.biomes.indexOf(biome.toLowerCase());
    if (index < 0) context.refuse("biomes", unknownName("biome", biome, context.biomes));
    else weights[index] = weight;
  }
  return weights;
}

/** A prefab can count on finding what it must be near when the lottery can place that first, unaided. */
function markCompany(prefabs: PrefabPlan[]): void {
  const standsAlone = new Set<number>();
  for (let known = -1; known !== standsAlone.size; ) {
    known = standsAlone.size;
    for (const [index, { idle, relations }] of prefabs.entries())
      if (!idle && relations.every(({ near, targets }) => !near || targets.some((target) => standsAlone.has(target))))
        standsAlone.add(index);
  }
  // What has a ceiling is planned before the lottery, when there is nothing yet to be near.
  for (const [index, prefab] of prefabs.entries())
    prefab.comesInCompany = !standsAlone.has(index) || prefab.most !== UNLIMITED || prefab.mostPerArea !== UNLIMITED;
}
