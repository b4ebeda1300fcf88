import { boxOf, fillBox, gapBetween, grown, holds, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { digest } from "../../core/hash.ts";
import type { Finding } from "../../core/report.ts";
import type { Prefab } from "../../drawing/prefab.ts";
import { settleLegends } from "../../drawing/settle-legend.ts";
import { layPrefab, listPrefab } from "../../drawing/stamp-prefab.ts";
import { DECK, FLOOR, legendIndexOf, VOID } from "../../level/cells.ts";
import { createFloor, createLevel, type Floor, type Level } from "../../level/level.ts";
import { cropped } from "./inside/crop.ts";
import { listRooms } from "./inside/rooms.ts";
import { isWater, type Start, type WorldPlan } from "./plan.ts";
import { Roads } from "./roads/roads.ts";
import { Router } from "./roads/route.ts";
import type { Grounds } from "./settle/grounds.ts";
import { shortfallOf } from "./settle/log.ts";
import { Mainland } from "./settle/mainland.ts";
import { Settlement } from "./settle/settlement.ts";
import { asBuilt, idOf, type PrefabSite } from "./settle/site.ts";
import { SiteJudge } from "./settle/site-judge.ts";
import { startOf } from "./start.ts";
import { atlasOf } from "./terrain/atlas.ts";
import { Scatter, type ScatterPatch } from "./terrain/scatter.ts";
import { Terrain } from "./terrain/terrain.ts";
import { recordTown } from "./towns/record-town.ts";

/** One recipe's world for one seed. Any box of it can be asked for in any order; the whole map is only the largest. */
export class World {
  readonly settlement: Settlement;
  readonly roads: Roads;
  readonly start: Start | undefined;
  private readonly plan: WorldPlan;
  private readonly seed: string;
  private readonly terrain: Terrain;
  private readonly scatter: Scatter;
  private wholeShortfalls: Finding[] | undefined;

  constructor(plan: WorldPlan, seed: string, hooks: Pick<Grounds, "witness" | "isDrawn"> = {}) {
    this.plan = plan;
    this.seed = seed;
    this.terrain = new Terrain(plan, atlasOf(plan, seed));
    const survey = new SiteJudge(plan, this.terrain);
    const [mainland, router] = [new Mainland(survey), new Router(this.terrain)];
    this.settlement = new Settlement(plan, { prefabs: plan.prefabs, seed, survey, mainland, router, ...hooks });
    this.roads = new Roads(survey, this.settlement, router);
    this.scatter = new Scatter(plan, seed, this.terrain.atlas.sway);
    this.start = startOf(survey, mainland, this.settlement, (x, y) => this.scatter.isSpot(x, y));
  }

  /** A box that lies on the map, as a level whose cell 0, 0 is the box's corner. `isBuilt` can leave sites empty. */
  levelOf(box: Box, isBuilt: (site: PrefabSite) => boolean = () => true): Level {
    const { plan, terrain, start } = this;
    // A rim, since what is scattered on a cell depends on its neighbours.
    const around = shared(grown(box, 1), boxOf(plan));
    const { cells, elevation } = terrain.landOf(around);
    const ground: ScatterPatch = { ...around, cells, cleared: new Uint8Array(cells.length) };
    const widestClearing = Math.max(1, ...plan.prefabs.map(({ clearing }) => clearing));
    const sites = this.settlement.sitesIn(grown(around, widestClearing)).filter(isBuilt);
    this.roads.draw(cells, around);
    for (const site of sites) build(ground, site);

    const floor = createFloor(box, plan.legend, cropped(cells, around, box));
    floor.outdoors = { origin: { x: box.x, y: box.y }, elevation: cropped(elevation, around, box) };
    floor.things = this.scatter.thingsOn(ground, box);
    for (const site of sites) if (gapBetween(site, box) < 0) record(floor, asBuilt(site, plan), box, this.seed);
    // Every region has the same legend, whichever prefabs stand in it.
    for (const { shapes } of plan.prefabs)
      for (const { meanings } of shapes[0]?.legend?.entries ?? [])
        for (const { cell } of meanings) legendIndexOf(floor, cell);
    settleLegends(floor, 0, { seed: this.seed });
    const level = createLevel([floor]);
    if (start && holds(box, start.x, start.y))
      level.start = { floor: 0, x: start.x - box.x, y: start.y - box.y, facing: start.facing };
    return level;
  }

  /** The floors that could not be met: for the whole map, and for the areas under a box. */
  shortfalls(box: Box): Finding[] {
    const { planned, areas } = this.settlement;
    this.wholeShortfalls ??= this.plan.prefabs.flatMap((prefab) =>
      areas.coversFloorOf(prefab)
        ? []
        : shortfallOf(prefab, planned.sites.filter((site) => site.prefab === prefab).length),
    );
    return [...this.wholeShortfalls, ...areas.shortfallsUnder(box)];
  }

  /** The cells of a box before roads and structures. */
  bareCellsOf(box: Box): Uint8Array {
    return this.terrain.landOf(box).cells;
  }
}

function build(ground: ScatterPatch, site: PrefabSite): void {
  const { prefab, shape } = site;
  if (!prefab.keepTerrain) fillBox(ground.cells, ground, site, VOID);
  const mayFloat = prefab.keepTerrain && prefab.asset !== undefined && prefab.ground !== "land";
  layPrefab(ground, mayFloat ? afloat(ground, site) : shape, { x: site.x - ground.x, y: site.y - ground.y });
  fillBox(ground.cleared, ground, grown(site, prefab.clearing), 1);
  // A tree beside a solid thing could shut a way, as one beside a wall could.
  for (const thing of prefab.clearing === 0 ? shape.things : [])
    if (thing.solid)
      fillBox(ground.cleared, ground, grown({ ...thing, x: site.x + thing.x, y: site.y + thing.y }, 1), 1);
  for (const { x, y } of shape.gates)
    fillBox(ground.cleared, ground, { x: site.x + x, y: site.y + y, width: 1, height: 1 }, 1);
}

/** A drawing's floor that lies over water is deck, so that the water still shows under a boat or a jetty. */
function afloat(ground: ScatterPatch, { x: west, y: north, shape }: PrefabSite): Prefab {
  const cells = shape.cells.map((cell, at) => {
    const [x, y] = [west + (at % shape.width), north + Math.floor(at / shape.width)];
    const isWet = holds(ground, x, y) && isWater(ground.cells[(y - ground.y) * ground.width + x - ground.x]!);
    return cell === FLOOR && isWet ? DECK : cell;
  });
  return { ...shape, cells };
}

/** A structure is listed whole, even where it reaches out of the box; of its doors and things, only the cells inside. */
function record(floor: Floor, site: PrefabSite, box: Box, seed: string): void {
  const { prefab, shape, width, height } = site;
  const { turn, mirror } = shape;
  const id = idOf(site);
  const [x, y] = [site.x - box.x, site.y - box.y];
  const { entranceNeeds: needs, entranceHolds: held } = prefab;
  const order = { ...(needs && { needs: [...needs] }), ...(held && { holds: [...held] }) };
  const entrance = prefab.entrance && {
    entrance: { recipe: prefab.entrance, seed: digest(`${seed}/${id}`), ...order },
  };
  floor.structures.push({ id, prefab: prefab.id, x, y, width, height, turn, mirror, kind: prefab.kind, ...entrance });
  if (site.town) recordTown(floor, site.town, box);
  const firstThing = floor.things.length;
  listPrefab(floor, shape, { x, y, owner: id, keepTerrain: prefab.keepTerrain });
  listRooms(floor, shape.rooms, id, { x, y }, firstThing);
}
