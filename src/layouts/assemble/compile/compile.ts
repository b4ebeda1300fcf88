import { DX_BY_SIDE, DY_BY_SIDE, type Orientation, orientBox, orientSide } from "../../../core/geometry.ts";
import {
  type Blueprint,
  type CandidateSpec,
  type ConnectorSpec,
  type Cuboid,
  DOWN,
  NOTHING,
  type TemplateSpec,
  type Triple,
  UP,
} from "../blueprint.ts";
import { type Candidate, LOOP_ROOM, type Model, type Port, type Variant } from "../model.ts";
import { tabulateDisplacements } from "./displacements.ts";
import { targetOf } from "./targets.ts";

/** With more, the displacement tables fill up and stop telling gaps apart. */
const MOST_LOOP_ROOMS = 64;
/** The default budget: a base that any small level fits in many times over, and more for all that makes one hard. */
const BASE_STEPS = 1_200_000;
const STEPS_PER_ROOM = 60;
const STEPS_PER_LOOP = 200_000;
const STEPS_PER_REQUIRED = 6000;
/** Caps what loops and required rooms add, so that a recipe which cannot be met is given up soon. */
const MOST_FOR_RULES = 5_000_000;
/** A cell of the collision grid is as wide as this many usual rooms, or this part of the largest. */
const ROOMS_A_GRID_CELL = 2;
const GRID_CELLS_A_LARGEST_ROOM = 8;

/** Works out everything about a blueprint that does not depend on the seed. */
export function compile(blueprint: Blueprint): Model {
  const required = blueprint.templates.reduce((sum, { count }) => sum + count.min, 0);
  const model: Model = {
    ...blueprint,
    steps:
      blueprint.steps ??
      BASE_STEPS +
        STEPS_PER_ROOM * expectedRooms(blueprint) +
        Math.min(STEPS_PER_LOOP * blueprint.loops + STEPS_PER_REQUIRED * required, MOST_FOR_RULES),
    templates: [],
    variants: [],
    connectors: [],
    pools: [],
    entrances: [],
    targets: [],
    paths: [],
    displacements: [],
    gridShift: gridShiftOf(blueprint.templates),
  };
  const forcing = blueprint.pools.map((pool) => pool.some(({ ignoresBounds }) => ignoresBounds));
  for (const spec of blueprint.templates) addTemplate(model, spec, forcing);
  const entranceByKey = new Map<string, number>();
  model.pools = blueprint.pools.map((pool) => pool.map((spec) => candidateOf(model, spec, entranceByKey)));
  addTargets(model, blueprint);
  if (model.loops > 0) model.displacements = tabulateDisplacements(model);
  if (model.connectors.some(({ slides }) => slides))
    model.slideReach = model.variants.reduce(
      (most, { template, size }) => (model.targets[LOOP_ROOM]!.members[template] ? Math.max(most, ...size) : most),
      1,
    );
  return model;
}

function expectedRooms({ rooms, paths }: Blueprint): number {
  return rooms?.max ?? paths.reduce((sum, { count, length }) => sum + count.min * length.min, 0);
}

/** `forcing` is by pool. */
function addTemplate(model: Model, spec: TemplateSpec, forcing: boolean[]): void {
  const { size: _size, shape, orientations, connectors, ...rules } = spec;
  const template = model.templates.length;
  model.templates.push({
    ...rules,
    variants: orientations.map(
      (orientation) => model.variants.push(variantOf(spec, template, orientation, model.variants.length)) - 1,
    ),
    firstConnector: model.connectors.length,
    connectorCount: connectors.length,
    demanding: connectors.some(({ required }) => required),
    target: -1,
  });
  for (const connector of connectors) {
    const { name, pool, fallback, chance, required, aligned, slides, selection, placement, alias } = connector;
    const inward = facesInto(connector, shape);
    model.connectors.push({
      name,
      pool,
      fallback,
      chance,
      required,
      aligned,
      slides,
      selection,
      placement,
      alias,
      template,
      inward,
      forces: forcing[pool] || forcing[fallback] || false,
    });
  }
}

const stepOf = (side: number): Triple =>
  side < UP ? [DX_BY_SIDE[side]!, DY_BY_SIDE[side]!, 0] : [0, 0, side === DOWN ? -1 : 1];

export function facesInto({ min, size, side }: Pick<ConnectorSpec, "min" | "size" | "side">, shape: Cuboid[]): boolean {
  const faced = stepOf(side).map((step, axis) => min[axis]! + (step > 0 ? size[axis]! : step));
  return shape.some((box) => faced.every((at, axis) => at >= box.min[axis]! && at < box.min[axis]! + box.size[axis]!));
}

export function orientCuboid({ min, size }: Cuboid, [width, height]: Triple, orientation: Orientation): Cuboid {
  const box = orientBox({ x: min[0], y: min[1], width: size[0], height: size[1] }, { width, height }, orientation);
  return { min: [box.x, box.y, min[2]], size: [box.width, box.height, size[2]] };
}

function variantOf(spec: TemplateSpec, template: number, orientation: Orientation, index: number): Variant {
  const orient = (cuboid: Cuboid) => orientCuboid(cuboid, spec.size, orientation);
  const portOf = (connector: ConnectorSpec): Port => {
    const { min, size } = orient(connector);
    const side = connector.side < UP ? orientSide(connector.side, orientation) : connector.side;
    const [x, y, z] = stepOf(side).map((step, axis) => 2 * min[axis]! + (1 + step) * size[axis]!) as Triple;
    return { x, y, z, side, top: orientSide(connector.top, orientation) };
  };
  return {
    index,
    template,
    turn: orientation.turn,
    mirror: orientation.mirror,
    size: orient({ min: [0, 0, 0], size: spec.size }).size,
    boxes: spec.shape.map(orient).flatMap(({ min, size }) => [...min, ...min.map((at, axis) => at + size[axis]!)]),
    ports: spec.connectors.map(portOf),
  };
}

function candidateOf(model: Model, spec: CandidateSpec, entranceByKey: Map<string, number>): Candidate {
  const { template, weight, connectors, ...rules } = spec;
  if (template === NOTHING) return { template, weight, entrance: -1 };
  const key = `${template}:${connectors}`;
  if (!entranceByKey.has(key)) {
    const waysBySide: number[][] = [[], [], [], [], [], []];
    for (const variant of model.templates[template]!.variants)
      for (const port of connectors) waysBySide[model.variants[variant]!.ports[port]!.side]!.push(variant, port);
    const { firstConnector } = model.templates[template]!;
    const ranked = connectors.some((port) => model.connectors[firstConnector + port]!.selection);
    entranceByKey.set(key, model.entrances.push({ template, connectors, waysBySide, ranked }) - 1);
  }
  return { template, weight, entrance: entranceByKey.get(key)!, ...rules };
}

function addTargets(model: Model, { templates, paths }: Blueprint): void {
  const add = (members: number[]) => model.targets.push(targetOf(model, members)) - 1;
  const all = templates.map((_, template) => template);
  const onPaths = new Set(paths.flatMap(({ rooms }) => rooms));
  const hasStairs = (template: number) =>
    templates[template]!.connectors.some(({ side, required }) => side >= UP && required);
  add(all);
  add(all.filter(hasStairs));
  const areaOf = (template: number) => templates[template]!.size[0] * templates[template]!.size[1];
  const passable = all.filter(
    (each) => templates[each]!.connectors.length > 1 && !hasStairs(each) && (!paths.length || onPaths.has(each)),
  );
  add(passable.sort((a, b) => areaOf(a) - areaOf(b) || a - b).slice(0, MOST_LOOP_ROOMS));
  for (const [index, template] of model.templates.entries())
    if (template.count.min > 0 || template.shared?.oneOf.includes(index)) template.target = add([index]);
  model.paths = paths.map((path) => ({ ...path, rooms: add(path.rooms), ends: add(path.ends) }));
}

/** A usual room covers a few grid cells, and the largest no more than nine each way. */
function gridShiftOf(templates: TemplateSpec[]): number {
  const sides = templates.map(({ size }) => Math.max(...size)).sort((a, b) => a - b);
  const [usual = 1, largest = 1] = [sides[sides.length >> 1], sides.at(-1)];
  const across = Math.max(ROOMS_A_GRID_CELL * usual, Math.floor(largest / GRID_CELLS_A_LARGEST_ROOM));
  return 32 - Math.clz32(across - 1);
}
