// Fills a map that a person is working on.
import { resolve } from "pathe";
import { boxOf, fillBox, gapBetween, grown, holds, isWithin, shared, spanning } from "../../core/boxes.ts";
import type { Files, OutputFile } from "../../core/files.ts";
import type { Box } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";
import { emptyReport, type Finding, type Report } from "../../core/report.ts";
import type { Drawing } from "../../drawing/drawing.ts";
import { addLevelObjects, COLLISION } from "../../drawing/level-objects.ts";
import { checkTileSize } from "../../drawing/stamp.ts";
import { MARKED, markForEngines } from "../../formats/tiled/for-engines.ts";
import { CELLS, cellLayersOf } from "../../formats/tiled/level-cells.ts";
import { Revision } from "../../formats/tiled/revise/revision.ts";
import type { WorldPlan } from "../../layouts/world/plan.ts";
import { Log } from "../../layouts/world/settle/log.ts";
import { idOf, type PrefabSite } from "../../layouts/world/settle/site.ts";
import { World } from "../../layouts/world/world.ts";
import type { Level } from "../../level/level.ts";
import { seedOf, sign } from "../../recipe/generate.ts";
import type { Recipe } from "../../recipe/recipe.ts";
import { worldPlanOf } from "../../recipe/world.ts";
import { checkPassesInParts, partOf } from "../../recipe/world-part.ts";
import type { Engine } from "../../render/export.ts";
import { drawFloor } from "../../render/tiles/draw-floor.ts";
import { cached, loadArt } from "../load/assets.ts";
import { readDrawing } from "../load/drawings.ts";
import { extensionOf } from "../paths.ts";
import { Canvas, DONE } from "./canvas.ts";
import { enginesOf, matchLayers, reuseTilesets } from "./fit-part.ts";
import { addPart, contentsUnderGround, erase, HAS_TILE } from "./layers.ts";
import { remember } from "./memory.ts";
import { strangersOn } from "./standing.ts";

export interface FillOptions {
  /** Without one: the seed that the map was first filled from, or else the recipe's own, or else 1. */
  seed?: number | bigint | string;
  /** The part of the world to fill; all that the map covers when left out. */
  region?: Box;
  /** Empties that part first, of the person's work too. */
  erase?: boolean;
  /** The engine to mark new objects and layers for, unless the map is marked for one already. */
  engine?: Engine;
}

export interface Filled {
  ok: boolean;
  seed: string;
  report: Report;
  /**
   * The map first, and then any files that go beside it. None when there was nothing to do. The map has `was`, the
   * bytes that were read, by which `saveFiles` tells whether somebody has saved it since.
   */
  files: (OutputFile & { was?: Uint8Array })[];
}

/** Tiles blend with those this far around. */
const BLEND = 4;

const note = (message: string): Finding => ({ severity: "note", rule: "fill", subject: "world", message });

/** Nothing is written: the caller saves the files. */
export async function fillMap(recipe: Recipe, path: string, files: Files, options: FillOptions = {}): Promise<Filled> {
  const plan = withoutSelf(worldPlanOf(recipe), recipe, path);
  checkPassesInParts(recipe);
  if (extensionOf(path) === ".ldtk") throw new InputError({ file: path, message: "only a Tiled map can be filled" });
  const readOnce = cached(files);
  const map = await readDrawing(path, readOnce);
  const was = await readOnce.read(path);
  const revision = new Revision(map, was);
  const engines = enginesOf(map, path, options.engine);
  const canvas = new Canvas(map, plan, options);
  const { box, memory } = canvas;
  const seed = seedOf(recipe, options.seed ?? canvas.lastSeed);
  const report = emptyReport();
  if (canvas.isDone()) {
    report.findings.push(note("Every chunk here is done already, so nothing has changed; --erase makes them again."));
    return { ok: true, seed, report, files: [] };
  }

  const avoid = memory?.avoid ?? canvas.drawnSquares();
  const log = new Log(plan);
  const isDrawn = (site: Box) => avoid.some((square) => gapBetween(site, square) < 0);
  const world = new World(plan, seed, { witness: log, isDrawn });
  const sites = world.settlement.sitesIn(box);
  const frame = shared(grown(sites.reduce<Box>(spanning, box), BLEND), boxOf(plan));
  const flagsUnder = canvas.survey(frame);
  const strangers = strangersOn(canvas, frame, world, plan);
  // One that reaches into a finished chunk was built whole then, or not at all.
  const isBuilt = (site: PrefabSite) =>
    flagsUnder(site) & DONE
      ? canvas.names.has(idOf(site))
      : flagsUnder(site) === 0 && isWithin(site, canvas.covered) && !strangers.crowd(site);
  const { level, findings } = partOf(world, recipe, seed, frame, isBuilt);
  const floor = level.floors[0]!;
  const isInTheWay = (thing: Box) => (flagsUnder(grown(thing, 1)) & ~DONE) !== 0 || strangers.clear(thing);
  floor.things = floor.things.filter(
    (thing) => thing.drawn || thing.room || !isInTheWay({ ...thing, x: frame.x + thing.x, y: frame.y + thing.y }),
  );
  sign(level, recipe, seed);

  const filled = [...sites.filter((site) => isBuilt(site) && !isWithin(site, box)), box];
  const part = await drawPart(level, map, files, engines);
  await reuseTilesets(map, part, path, engines);
  matchLayers(map, part);
  keepFreeCells(part, canvas, frame, filled, flagsUnder);
  addPart(map, part, canvas.onMap(frame));
  // A zone that is made from another seed is an exception, so the rest of the map goes on from its own.
  remember(map, { seed: memory?.seed ?? seed, done: [...(memory?.done ?? []), ...filled], avoid });

  report.findings.push(...recipe.doubts, ...findings, ...mismatches(canvas, plan, seed));
  const isWhole = isWithin(boxOf(plan), box);
  if (isWhole) log.write(report, floor);
  report.findings.push(...(isWhole ? world.settlement.areas.shortfallsUnder(box) : world.shortfalls(box)));
  for (const site of sites.filter((each) => !isBuilt(each) && !(flagsUnder(each) & DONE))) {
    const covers = flagsUnder(site) === 0 ? "crowd a structure that is there" : "cover what is drawn there";
    const why = isWithin(site, canvas.covered) ? covers : "reach off the map";
    report.findings.push(note(`${idOf(site)} is left out: it would ${why}.`));
  }
  const ok = report.findings.every(({ severity }) => severity === "note");
  const [revised, ...beside] = await revision.files(path);
  return { ok, seed, report, files: [{ ...revised!, was }, ...beside] };
}

function withoutSelf(plan: WorldPlan, { assets }: Recipe, path: string): WorldPlan {
  const isSelf = (asset?: number) => asset !== undefined && resolve(assets[asset]!.path) === resolve(path);
  const idle = "a map is never its own prefab";
  return { ...plan, prefabs: plan.prefabs.map((prefab) => (isSelf(prefab.asset) ? { ...prefab, idle } : prefab)) };
}

/** The level with the layers of an exported map. */
async function drawPart(level: Level, map: Drawing, files: Files, engines: Engine[]): Promise<Drawing> {
  const art = await loadArt(level, files);
  // The default art takes its tile size from the first drawing, so with no other it takes the map's.
  const part = drawFloor(level, 0, { ...art, drawings: [...(art.drawings ?? []), map] });
  checkTileSize(map, part);
  const drawn = [...part.layers];
  addLevelObjects(part, level, 0, [CELLS, COLLISION], MARKED);
  const ours = new Set(part.layers.slice(drawn.length));
  part.layers.splice(drawn.length, 0, ...cellLayersOf(part, drawn, level.floors[0]!));
  markForEngines(part, ours, engines);
  return part;
}

/** Cuts a part down to the boxes being filled, less the cells that are done or that hold a person's tile. */
function keepFreeCells(
  part: Drawing,
  canvas: Canvas,
  frame: Box,
  filled: Box[],
  flagsUnder: (box: Box) => number,
): void {
  const isOurs = new Uint8Array(frame.width * frame.height);
  for (const box of filled) fillBox(isOurs, frame, box, 1);
  // The ground and its blended edges go under a person's tile too, on the layers that lie below it.
  const contentsByGround = contentsUnderGround(canvas.map, part, canvas.onMap(frame));
  const inside = boxOf(frame);
  erase(part, (x, y, layer) => {
    if (!holds(inside, x, y) || !isOurs[y * frame.width + x]) return true;
    const flags = flagsUnder({ x: frame.x + x, y: frame.y + y, width: 1, height: 1 });
    const beneath = contentsByGround.get(layer)?.[y * frame.width + x] ?? flags;
    return (flags & DONE) !== 0 || (beneath & HAS_TILE) !== 0;
  });
}

function* mismatches({ map, memory, lastSeed }: Canvas, plan: WorldPlan, seed: string): Generator<Finding> {
  if (memory && memory.seed !== seed)
    yield note(`The rest of this map was filled from seed ${memory.seed}, so the parts will not meet.`);
  if (lastSeed === undefined && !map.infinite && (map.width !== plan.width || map.height !== plan.height))
    yield note(
      `The map is ${map.width}x${map.height} and the world ${plan.width}x${plan.height}; a recipe of size ${map.width}x${map.height} makes a world that fits it.`,
    );
}
