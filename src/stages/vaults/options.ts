import { z } from "zod";
import { LEGEND_NEEDS_TEXT, legendSchema, planTextMap } from "../../content/legend-options.ts";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { sortedEntries } from "../../core/order.ts";
import { formatRange, UNLIMITED } from "../../core/range.ts";
import type { RecipePath } from "../../core/report.ts";
import { fileOf, name, range, rangeOf, type Section, weight } from "../../core/schema.ts";
import { markFaultsOf } from "../../drawing/drawn-gates.ts";
import { leftOutOf } from "../../drawing/drawn-things.ts";
import { gateCellsOf, possibleThingsOf } from "../../drawing/possible-gates.ts";
import { orientationsOf } from "../../drawing/prefab.ts";
import type { Gate } from "../../level/level.ts";
import type { Sketch } from "../../level/sketch.ts";
import { itemsHeldIn, lockedInFault } from "./locked-in-options.ts";
import { oneWayFault } from "./one-way-options.ts";
import type { Vault, VaultShape, VaultsPlan } from "./plan.ts";
import { reachedIn, shapeOf, withConnectorsOpen } from "./shape-options.ts";
import run from "./stage.ts";
import { wayRoundFault } from "./way-round-options.ts";

const MAX_ON_FLOOR = 1000;
const MAX_IN_POOL = 500;
const MAX_VAULT_SIDE = 256;
const ANY = { min: 0, max: UNLIMITED };

export const vaultSchema = z.strictObject({
  map: z.string().optional().describe("The vault as text: # wall, . floor, + door, O column, and the legend's own."),
  legend: legendSchema.optional(),
  file: fileOf("maps")
    .optional()
    .describe("A Tiled or LDtk map, in place of map. A folder gives a vault for each map."),
  weight: weight.default(1).describe("How often this vault is picked, compared with the others."),
  count: range.optional().describe('How many each of its floors has: 1 is exactly one, and "<=1" at most one.'),
  required: z.boolean().default(false).describe("Puts at least one on every floor that it may be on."),
  floors: range.optional().describe("The floors that it may be on, counted from 1."),
  turn: z.boolean().optional().describe("Whether it may be turned; by default as `vaults` says."),
  mirror: z.boolean().optional().describe("Whether it may be mirrored; by default as `vaults` says."),
  name: z.string().trim().min(1).max(200).optional().describe("What its rooms are called; by default its own name."),
  note: z.string().optional().describe("A few words on it, from which its rooms take their kind."),
  furnish: z.boolean().default(false).describe("Later stages may add furniture, monsters and keys to it."),
  decorative: z
    .boolean()
    .default(false)
    .describe("Allows cells that cannot be reached from its doors, because you sealed them on purpose."),
});
type VaultOptions = z.output<typeof vaultSchema>;

const vaultsSchema = z.strictObject({
  count: rangeOf(1, ({ max }, written) =>
    max > MAX_ON_FLOOR ? `"${written}" is too many: give an upper end of at most ${MAX_ON_FLOOR}` : undefined,
  )
    .prefault(1)
    .describe("How many vaults each floor has. Required ones count towards it, and are placed even beyond it."),
  turn: z
    .boolean()
    .optional()
    .describe("Whether vaults may be turned. By default text maps may be, and drawings may not."),
  mirror: z
    .boolean()
    .optional()
    .describe("Whether vaults may be mirrored. By default they may be if they may be turned."),
  from: z.record(name, vaultSchema).default({}).describe("The vaults to pick from, by name."),
});
type VaultsOptions = z.output<typeof vaultsSchema>;

const vaultsShape = {
  vaults: vaultsSchema.optional().describe("Rooms drawn by hand, set in wherever they fit and joined by their doors."),
};
type Options = Section<typeof vaultsShape> & { locks?: { items: string[]; named: { key: string }[] } };

export const vaultsStage = {
  name: "vaults",
  shape: vaultsShape,
  plan: planVaults,
  run,
} as const satisfies Pass<VaultsPlan>;

/** A layout may ask for the kinds before this stage is planned, so these are gathered first. */
export const notesOfVaults = ({ vaults }: Options): string[] =>
  Object.values(vaults?.from ?? {}).flatMap(({ note }) => note ?? []);

function planVaults({ vaults: pool, locks }: Options, shared: SharedSettings, planning: Planning) {
  if (!pool) return undefined;
  const { layout, floors } = shared;
  const entries = sortedEntries(pool.from);
  if (layout.offers.nothingToCarve)
    return void planning.refuse(
      ["vaults"],
      `the ${layout.name} layout has no room to carve: ${layout.offers.nothingToCarve}`,
    );
  if (entries.length === 0)
    return void planning.refuse(["vaults"], 'there are no vaults to place: give some under "from"');
  const vaultsByEntry = entries.map(([id, options]) => vaultsOf(id, options, pool, shared, planning));
  const vaults = vaultsByEntry.flat();
  const supplied = locks ? [...locks.items, ...locks.named.map(({ key }) => key)] : [];
  const heldByVault = vaults.map(({ shapes }) => new Set(itemsHeldIn(shapes[0]!)));
  const askedByVault = vaults.map(({ shapes }) => new Set(gateCellsOf(shapes[0]!).map(({ gate }) => gate.key)));
  const things = vaults.flatMap(({ shapes }) => possibleThingsOf(shapes[0]!));
  const onLevers = new Set(things.flatMap(({ type, contents = [] }) => (type === "lever" ? contents : [])));
  for (const [index, [entry, { file }]] of entries.entries()) {
    for (const vault of vaultsByEntry[index]!) {
      const isElsewhere = (item: string, itemsByVault: Set<string | null>[]) =>
        supplied.includes(item) || itemsByVault.some((items, other) => vaults[other] !== vault && items.has(item));
      const shape = vault.shapes[0]!;
      const fault =
        lockedInFault(shape, (item) => isElsewhere(item, heldByVault)) ??
        oneWayFault(shape, vault.holdsGoal) ??
        wayRoundFault(shape, (key) => onLevers.has(key) || isElsewhere(key, askedByVault));
      if (fault)
        planning.refuse(["vaults", "from", entry, file ? "file" : "map"], `in the vault ${vault.id}, ${fault}`);
    }
  }
  if (vaults.length > MAX_IN_POOL)
    planning.refuse(["vaults", "from"], `there are ${vaults.length} vaults; the most is ${MAX_IN_POOL}`);
  const required = vaults.reduce((sum, { count }) => sum + count.min, 0);
  if (required > MAX_ON_FLOOR)
    planning.refuse(
      ["vaults", "from"],
      `a floor can require at most ${MAX_ON_FLOOR} vaults, and this requires ${required}`,
    );
  if (vaults.length === 0) return undefined;
  shared.templates = vaults.map(({ id }) => id);
  const { kinds = [], mixes = [] } = shared.kinds() ?? {};
  const keptKinds = kinds.filter((_, kind) => mixes.some(({ countByKind }) => countByKind[kind]!.min > 0));
  return {
    count: pool.count,
    firstFloor: floors.first,
    vaults,
    keptKinds: keptKinds.map(({ id }) => id),
    supplied,
  };
}

/** None when it is refused, or belongs on other floors. */
function vaultsOf(
  entry: string,
  options: VaultOptions,
  pool: VaultsOptions,
  shared: SharedSettings,
  planning: Planning,
) {
  const setting = ["vaults", "from", entry];
  const { floors = ANY, weight, note, furnish } = options;
  const { first, last, total } = shared.floors;
  const count = { ...(options.count ?? ANY) };
  if (options.required) count.min = Math.max(1, count.min);
  if (count.min > count.max) planning.refuse([...setting, "count"], "a required vault cannot have a count of 0");
  if (floors.min > total || floors.max < 1) {
    const reason = `its floors are ${formatRange(floors)}, and the level has ${total}`;
    if (count.min > 0) planning.refuse([...setting, "floors"], `this vault is required, but ${reason}`);
    else planning.doubt([...setting, "floors"], "unused", `The vault ${entry} never appears: ${reason}.`);
  }
  const drawings = drawingsOf(entry, options, planning);
  return drawings.flatMap(({ id, sketch, asset }): Vault[] => {
    const written = [...setting, options.file ? "file" : "map"];
    const shapes = shapesOf({ id, sketch, asset }, options, pool, written, planning);
    const holdsGoal = id === shared.goalTemplate;
    const isElsewhere = floors.min > last || floors.max < first;
    if (holdsGoal && isElsewhere)
      planning.refuse(
        [...setting, "floors"],
        `this vault holds the goal of floor ${last}, but its floors are ${formatRange(floors)}`,
      );
    if (holdsGoal && count.max === 0)
      planning.refuse([...setting, "count"], "the goal is in this vault, so it cannot have a count of 0");
    if (!shapes || (!holdsGoal && (isElsewhere || count.max === 0))) return [];
    const fitting = shapes.filter((shape) => fits(shape, shared));
    if (fitting.length === 0) {
      const floor = `${shared.size!.width}x${shared.size!.height}`;
      const size = `${sketch.width}x${sketch.height}`;
      planning.refuse(written, `the vault ${id} is ${size}, too large for a floor of ${floor} with a way to its doors`);
      return [];
    }
    const ownName = id.replace(/[_-]+/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
    const least = holdsGoal ? Math.max(1, count.min) : count.min;
    const counts = { min: least, max: holdsGoal && !options.count ? 1 : count.max };
    return [
      { id, name: options.name ?? ownName, note, weight, count: counts, floors, furnish, holdsGoal, shapes: fitting },
    ];
  });
}

/** Each way in needs a cell outside it that is not the floor's outer wall. */
function fits({ width, height, ways }: VaultShape, { size }: SharedSettings): boolean {
  const approaches = ways.map((way) => way[way.length >> 1]!);
  const spanOf = (along: number[], length: number) =>
    Math.max(length, ...along.map((at) => at + 2)) - Math.min(0, ...along.map((at) => at - 1));
  const [across, down] = [approaches.map(({ x }) => x), approaches.map(({ y }) => y)];
  return !size || (spanOf(across, width) <= size.width && spanOf(down, height) <= size.height);
}

interface VaultDrawing {
  id: string;
  sketch: Sketch;
  asset?: number;
}

function drawingsOf(id: string, { map, file, legend }: VaultOptions, planning: Planning): VaultDrawing[] {
  const setting = ["vaults", "from", id];
  if ((map === undefined) === (file === undefined)) {
    planning.refuse(setting, "a vault has either a map or a file");
    return [];
  }
  if (!file) {
    const sketch = planTextMap({ text: map!, legend, setting: [...setting, "map"] }, planning);
    return sketch ? [{ id, sketch }] : [];
  }
  if (legend) planning.refuse([...setting, "legend"], LEGEND_NEEDS_TEXT);
  const maps = planning.mapsOf(file);
  if (maps.length === 0) planning.refuse([...setting, "file"], "there is no map here");
  return maps.map(({ name, sketch, asset }) => ({
    id: maps.length > 1 ? `${id}-${name}` : id,
    sketch: withConnectorsOpen(sketch),
    asset,
  }));
}

function shapesOf(
  { id, sketch, asset }: VaultDrawing,
  options: VaultOptions,
  pool: VaultsOptions,
  setting: RecipePath,
  planning: Planning,
): VaultShape[] | undefined {
  const refuse = (message: string) => void planning.refuse(setting, options.file ? `${message} (in ${id})` : message);
  if (Math.max(sketch.width, sketch.height) > MAX_VAULT_SIDE)
    return refuse(
      `this vault is ${sketch.width}x${sketch.height}, too large: the most is ${MAX_VAULT_SIDE} cells each way`,
    );
  for (const fault of markFaultsOf(sketch)) refuse(fault);
  for (const reason of leftOutOf(sketch)) planning.doubt(setting, "drawn-thing", `In the vault ${id}, ${reason}.`);
  if (sketch.markers.some(({ type }) => type === "spawn" || type === "stairs"))
    planning.doubt(
      setting,
      "drawn-thing",
      `The start or stairs of the vault ${id} are plain floor: the layout places those.`,
    );
  const reached = reachedIn(sketch, options.decorative);
  if (typeof reached === "string") return refuse(reached);
  // Tiles that show a wall's face look wrong on their side, so a drawn map stands as drawn unless it is freed.
  const turn = options.turn ?? pool.turn ?? asset === undefined;
  const mirror = options.mirror ?? pool.mirror ?? turn;
  const shapes = orientationsOf({ turn, mirror }).map((orientation) => shapeOf(sketch, reached, orientation, asset));

  const { doors, things, legend } = shapes[0]!;
  const meanings = legend?.entries.flatMap((entry) => entry.meanings) ?? [];
  const gates: Gate[] = [...doors, ...meanings.flatMap(({ gate }) => gate ?? [])];
  const switches = [...things, ...meanings.flatMap(({ thing }) => thing ?? [])].map((thing) => thing.switch);
  for (const gate of gates) {
    if (gate.key !== null) planning.wantArt("things", gate.key, ["key"]);
    if (gate.switch !== undefined && !switches.includes(gate.switch))
      refuse(`a door waits on the switch "${gate.switch}", which is not in this vault`);
  }
  return shapes;
}
