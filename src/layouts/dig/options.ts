import { z } from "zod";
import type { LayoutPass } from "../../content/pass.ts";
import { type Planning, type SharedSettings, watchRefusals } from "../../content/planning.ts";
import { countOn } from "../../core/amount.ts";
import { amount } from "../../core/amount-options.ts";
import { type Box, FACINGS, type Size } from "../../core/geometry.ts";
import { MAX_CELLS, MAX_SIDE } from "../../core/limits.ts";
import type { RecipePath } from "../../core/report.ts";
import { choice, rangeOf, type Section } from "../../core/schema.ts";
import { facingIn } from "../../drawing/drawn-things.ts";
import { FLOOR, WALL } from "../../level/cells.ts";
import { builderSchema, crawlersSchema, DIRECTIONS, delaysOf, tunnelersSchema } from "./builder-options.ts";
import { CELL_BITS, DIG_LEGEND, IN_ROOM, PAVED_LEGEND, traitsOf } from "./ground.ts";
import run from "./layout.ts";
import { areaSchema, drawnRoomSchema, Locator, planArea, planDrawnRoom, planOpening } from "./map-options.ts";
import { checkOverlaps } from "./overlap-options.ts";
import type { AreaPlan, CrawlerPlan, DigPlan, RoomsPlan, TunnelerPlan } from "./plan.ts";

const DEFAULT_SIZE = { width: 120, height: 80 };
const MIN_SIDE = 8;
const MAX_ITEMS = 10_000;
const MAX_ROOM_AREA = 100_000;
/** Of all areas together, and of those among them that are listed cell by cell: rooms, doors and markers. */
const MAX_PAINTED_CELLS = 16 * MAX_CELLS;
const MAX_FIXED_CELLS = 500_000;
/** The least side of an open area that is searched for labyrinth rooms. */
const SEARCHED_SIDE = 7;

/** Steps are counted in a byte. */
const MAX_LOOP = 250;
const MAX_CHAMBER_SIDE = 40;

const chamberSize = rangeOf(1, ({ min, max }, written) =>
  min < 2 || max > MAX_CHAMBER_SIDE ? `"${written}" is out of range: 2 to ${MAX_CHAMBER_SIDE} cells a side` : undefined,
);
const area = z.int().min(0).max(MAX_ROOM_AREA);
const capsOf = (small: string, medium: string, large: string) =>
  z
    .strictObject({
      small: amount.prefault(small).describe("The greatest number of small rooms."),
      medium: amount.prefault(medium).describe("The greatest number of medium rooms."),
      large: amount.prefault(large).describe("The greatest number of large rooms."),
    })
    .prefault({});

const roomsSchema = z.strictObject({
  delays: delaysOf("a side room", [0, 0, 30, 40, 30]),
  small: area.default(16).describe("The least floor area of a small room."),
  medium: area.default(40).describe("The least floor area of a medium room."),
  large: area.default(90).describe("The least floor area of a large room."),
  maxArea: area.default(200).describe("The greatest floor area of a large room."),
  aspect: z.number().gt(0).lt(1).default(0.6).describe("The least ratio of a dug room's short side to its long one."),
  anteroomSpeedUp: z
    .int()
    .min(1)
    .max(1000)
    .default(2)
    .describe("A room off an anteroom has its delay divided by this, so it is dug sooner and is likelier to fit."),
  dungeon: capsOf("5 per 1000", "1 per 1000", "1 per 6000").describe(
    "Upper limits on the number of rooms that are dug from rock.",
  ),
  labyrinth: capsOf("2 per 1000", "1 per 2000", "1 per 8000").describe(
    "Upper limits on the number of rooms that are made from pockets of the maze.",
  ),
});

const digSchema = z.strictObject({
  background: choice(["closed", "open"])
    .default("closed")
    .describe(
      "What the map starts as: closed is rock for tunnelers to dig, and open is ground for crawlers to build on.",
    ),
  paved: z.boolean().default(false).describe("Tunnels are corridors of masonry, and not bare rock."),
  openings: z
    .array(choice(DIRECTIONS))
    .max(64)
    .default([])
    .describe("Ways in from the edge of the map. The player starts in the first."),
  areas: z.array(areaSchema).max(MAX_ITEMS).default([]).describe("Rectangles, painted in order before digging."),
  drawnRooms: z.array(drawnRoomSchema).max(1000).default([]).describe("Rooms that you drew, laid over the areas."),
  builders: z.array(builderSchema).max(MAX_ITEMS).default([]).describe("The builders that the map starts with."),
  mutation: z
    .int()
    .min(0)
    .max(1000)
    .default(15)
    .describe("The most by which each gene of a child may differ from its parent's. More gives more varied maps."),
  shortestLoop: z
    .int()
    .min(0)
    .max(MAX_LOOP)
    .default(0)
    .describe(
      "Prevents tiny loops. No tunnel or door joins two places that are already this many steps apart or fewer. 0 allows any loop.",
    ),
  chambers: z
    .strictObject({
      count: amount.prefault(0).describe("The most chambers to clear. They keep apart, so a crowded maze gets fewer."),
      size: chamberSize.prefault("4-7").describe("The length of each side, in cells."),
    })
    .prefault({})
    .describe("Rooms that are cleared in the finished maze, with doors to the corridors that they cut."),
  crawlers: crawlersSchema.prefault({}).describe("How crawlers breed, and where more of them start."),
  tunnelers: tunnelersSchema.prefault({}).describe("How tunnelers breed, branch and end."),
  rooms: roomsSchema.prefault({}).describe("The sizes and numbers of rooms."),
});

const digShape = {
  dig: digSchema.optional().describe("The builders of a dug level, and the map they start on."),
};

type DigOptions = z.output<typeof digSchema>;
type BuilderOptions = DigOptions["builders"][number];
type CrawlerOptions = Omit<Extract<BuilderOptions, { type: "crawler" }>, "type" | "closed">;

/** Far more than the links of any real map dig. */
const MOST_LINK_CELLS = 200_000;

export const digLayout = {
  name: "dig",
  shape: digShape,
  offers: { needsConnecting: true },
  plan: planDig,
  run,
} as const satisfies LayoutPass<DigPlan>;

function planDig(
  options: Section<typeof digShape> & { coverage?: number },
  shared: SharedSettings,
  outer: Planning,
): DigPlan {
  const planning = watchRefusals(outer);
  const dig = options.dig ?? digSchema.parse({});
  const { width, height } = shared.size ?? DEFAULT_SIZE;
  const size = { width, height };
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE)
    planning.refuse(
      ["size"],
      `${width}x${height} is outside the limits: each side is ${MIN_SIDE} to ${MAX_SIDE} cells`,
    );

  const locator = new Locator(size, planning);
  const areas = dig.areas.map((each, index) => planArea(each, ["dig", "areas", index], locator));
  const drawnRooms = dig.drawnRooms.flatMap((each, index) =>
    planDrawnRoom(each, ["dig", "drawnRooms", index], locator),
  );
  const openings = dig.openings.map((direction) => planOpening(direction, size));
  const builders = dig.builders.flatMap((each, index) => planBuilder(each, ["dig", "builders", index], locator));
  checkAreas(areas, drawnRooms, planning);
  if (dig.background === "closed" && areas.length + drawnRooms.length + builders.length === 0)
    planning.refuse(["dig", "builders"], "nothing would be dug: add a tunneler, or set background: open");
  for (const { note } of [...areas, ...drawnRooms]) if (note !== undefined) shared.notes.push(note);
  const legend = dig.paved ? PAVED_LEGEND : DIG_LEGEND;
  for (const { name } of legend.slice(-2)) planning.wantArt("cells", name, ["floor"]);
  for (const { marker } of areas) if (marker) planning.wantArt("things", marker.type);

  const { crawlers, tunnelers } = dig;
  const { sites } = crawlers;
  const { inTunnels, inAnterooms, ...crawling } = crawlers;
  const { maxWidth, ...tunneling } = tunnelers;
  const start = planStart(dig, openings, builders, size);
  const spawn = drawnRooms.flatMap(({ prefab }) => prefab.markers).find(({ type }) => type === "spawn");
  const plan: DigPlan = {
    ...size,
    legend,
    background: dig.background === "open" ? FLOOR : WALL,
    traitsByGround: Uint8Array.from({ length: 256 }, (_, ground) => traitsOf(ground, { inTunnels, inAnterooms })),
    areas,
    drawnRooms,
    openings,
    start: { ...start, facing: facingIn(spawn?.properties ?? {}) ?? start.facing },
    builders,
    mutation: dig.mutation,
    shortestLoop: dig.shortestLoop,
    chambers: { count: countOn(width * height, dig.chambers.count), size: dig.chambers.size },
    crawlers: {
      ...crawling,
      delays: hundredOf(crawlers.delays),
      sites: {
        ...sites,
        count: countOn(width * height, sites.count),
        generation: sites.generation === "last" ? -1 : sites.generation,
      },
    },
    tunnelers: {
      ...tunneling,
      delays: hundredOf(tunnelers.delays),
      maxHalfWidth: maxWidth === "none" ? MAX_SIDE : maxWidth >> 1,
      sideRooms: tunnelers.sideRooms.map(hundredOf),
      endRooms: tunnelers.endRooms.map(hundredOf),
    },
    rooms: planRooms(dig, areas, locator),
    hopelessBelow: Math.max(0, Math.floor((options.coverage ?? 0) * width * height) - MOST_LINK_CELLS),
  };
  if (!planning.hasRefused) checkOverlaps(plan, planning);
  return plan;
}

/** Each index as often as its chance. */
const hundredOf = (chances: number[]) => Uint8Array.from(chances.flatMap((chance, index) => Array(chance).fill(index)));

function checkAreas(areas: AreaPlan[], drawnRooms: Box[], planning: Planning): void {
  const cellsIn = (boxes: Box[]) => boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const listed = areas.filter(
    ({ ground, marker }) => marker || ground & IN_ROOM || DIG_LEGEND[ground & CELL_BITS]!.name === "door",
  );
  if (cellsIn(areas) > MAX_PAINTED_CELLS)
    planning.refuse(["dig", "areas"], `these add up to more than the limit of ${MAX_PAINTED_CELLS} cells`);
  else if (cellsIn([...listed, ...drawnRooms]) > MAX_FIXED_CELLS)
    planning.refuse(["dig", "areas"], `fixed rooms, doors and markers cover at most ${MAX_FIXED_CELLS} cells`);
}

function planBuilder(builder: BuilderOptions, setting: RecipePath, locator: Locator): (CrawlerPlan | TunnelerPlan)[] {
  if (builder.type === "tunneler") {
    const { type, width, genes } = builder;
    return [{ type, ...planCommon(builder, setting, locator), halfWidth: width >> 1, genes }];
  }
  const planCrawler = (crawler: CrawlerOptions, path: RecipePath): CrawlerPlan => {
    const { corridor, genes } = crawler;
    return { type: "crawler", ...planCommon(crawler, path, locator), corridor, genes, closed: builder.closed };
  };
  const plan = planCrawler(builder, setting);
  if (builder.twin) return [{ ...plan, twin: planCrawler(builder.twin, [...setting, "twin"]) }];
  if (!(plan.heading & (1 << ((plan.side + 2) & 3)))) return [plan];
  const message = `This crawler is left out: it faces ${builder.facing}, away from its heading of ${builder.heading}.`;
  locator.planning.doubt([...setting, "heading"], "heading", message);
  return [];
}

function planCommon(builder: Omit<CrawlerOptions, "corridor" | "genes">, setting: RecipePath, locator: Locator) {
  const { facing, heading = facing, dormancy, maxAge, generation, step } = builder;
  return {
    ...locator.cellOf(builder.at, [...setting, "at"]),
    side: FACINGS.indexOf(facing),
    heading: FACINGS.reduce((bits, word, side) => (heading.includes(word) ? bits | (1 << side) : bits), 0),
    dormancy,
    maxAge,
    generation,
    step,
  };
}

/** The middle of the first opening, or else the first builder, or else the middle of the map. */
function planStart(dig: DigOptions, [opening]: Box[], [builder]: DigPlan["builders"], size: Size): DigPlan["start"] {
  if (opening) {
    const outward = FACINGS.findIndex((word) => dig.openings[0]!.startsWith(word));
    return { x: opening.x + 1, y: opening.y + 1, facing: FACINGS[(outward + 2) & 3]! };
  }
  if (builder) return { x: builder.x, y: builder.y, facing: FACINGS[builder.side]! };
  return { x: size.width >> 1, y: size.height >> 1, facing: "north" };
}

function planRooms({ rooms, background }: DigOptions, painted: AreaPlan[], { size, planning }: Locator): RoomsPlan {
  const areas = [rooms.small, rooms.medium, rooms.large, rooms.maxArea + 1];
  for (const [index, key] of ["medium", "large", "maxArea"].entries())
    if (areas[index + 1]! < areas[index]!)
      planning.refuse(["dig", "rooms", key], `room areas must not fall, and the one before this is ${areas[index]}`);
  const capsOn = ({ small, medium, large }: typeof rooms.dungeon) =>
    [small, medium, large].map((cap) => countOn(size.width * size.height, cap));
  const searched = painted
    .filter(({ ground, width, height }) => ground === FLOOR && Math.min(width, height) >= SEARCHED_SIDE)
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
  return {
    delays: hundredOf(rooms.delays),
    areas,
    aspect: rooms.aspect,
    anteroomSpeedUp: rooms.anteroomSpeedUp,
    dungeonCaps: capsOn(rooms.dungeon),
    labyrinthCaps: capsOn(rooms.labyrinth),
    searched: background === "open" ? [{ x: 0, y: 0, ...size }, ...searched] : searched,
  };
}
