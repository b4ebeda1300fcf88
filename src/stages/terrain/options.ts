import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { sortedEntries } from "../../core/order.ts";
import { choice, name, type Section, share } from "../../core/schema.ts";
import { type CellType, COMMON_LEGEND } from "../../level/cells.ts";
import { TERRAIN_CELLS, terrainCell } from "../../level/terrain-cells.ts";
import { type Cover, SHAPES, type TerrainPlan } from "./plan.ts";
import run from "./stage.ts";

/** With more there is too little left to stand on. */
const MOST_COVER = 0.6;
const MOST_OWN = 16;
/** What layouts add to the legend, and what a text map puts on top of it. */
const [LAYOUT_NAMES, OTHER_SYMBOLS] = [["tunnel", "corridor", "anteroom", "rock", "streams"], ",:@<>km$!X&"];
const SPARE_SYMBOLS = [..."abcdefghijlnopqrstuvwxyz"];

const ownSchema = z.strictObject({
  share: share.describe("Its share of the open ground."),
  like: choice(["water", "shallows", "chasm", "lava"])
    .default("water")
    .describe("What it looks and behaves like, unless a theme or the settings here say otherwise."),
  shape: choice(SHAPES)
    .optional()
    .describe("A lake, a stream or a rift. When left out it is a rift if it is like a chasm, and otherwise a lake."),
  symbol: z
    .string()
    .regex(/^[!-~]$/, "expected one letter, digit or sign")
    .optional()
    .describe("Its character in a text map; a free letter when left out."),
  walkable: z.boolean().optional().describe("Whether it can be walked on."),
  blocksSight: z.boolean().default(false).describe("Whether it hides what lies beyond it."),
});

const terrainSchema = z.strictObject({
  water: share.default(0).describe("The share of the open ground that is lakes, with their shallows."),
  streams: share
    .default(0)
    .describe("The share of the open ground that is streams, which wind through rooms and rock."),
  chasm: share.default(0).describe("The share of the open ground that is chasms."),
  lava: share.default(0).describe("The share of the open ground that is lakes of lava."),
  bridgeSaves: z
    .int()
    .min(4)
    .max(200)
    .default(24)
    .describe(
      "A bridge is built where it saves at least this many steps, besides those that keep the level in one piece.",
    ),
  own: z
    .record(name, ownSchema)
    .default({})
    .describe("Terrain of your own, such as acid. Its cells have the name that you give it here."),
});

const terrainShape = {
  terrain: terrainSchema.optional().describe("Lakes, streams, chasms and lava indoors. They never cut anything off."),
};

export const terrainStage = {
  name: "terrain",
  shape: terrainShape,
  plan: planTerrain,
  run,
} as const satisfies Pass<TerrainPlan>;

function planTerrain(
  { terrain }: Section<typeof terrainShape>,
  shared: SharedSettings,
  planning: Planning,
): TerrainPlan | undefined {
  if (!terrain) return undefined;
  const [water, shore] = [terrainCell("water"), terrainCell("shallows")];
  // Streams follow lakes, so that they can run into them.
  const all: Cover[] = [
    { setting: ["chasm"], cell: terrainCell("chasm"), shape: "rift", share: terrain.chasm },
    { setting: ["lava"], cell: terrainCell("lava"), shape: "lake", share: terrain.lava },
    { setting: ["water"], cell: water, shape: "lake", share: terrain.water, shore },
    { setting: ["streams"], cell: water, shape: "stream", share: terrain.streams, shore },
    ...ownCovers(terrain.own, planning),
  ];
  const covers = all.filter((cover) => cover.share > 0);
  if (covers.length === 0) return undefined;
  const total = Number(covers.reduce((sum, cover) => sum + cover.share, 0).toFixed(6));
  if (total > MOST_COVER)
    planning.refuse(
      ["terrain"],
      `the shares add up to ${total}, and the most is ${MOST_COVER}: the rest is needed to stand on`,
    );
  if (shared.layout.offers.outdoors)
    planning.refuse(["terrain"], `the ${shared.layout.name} layout is outdoors, where "world" sets the water`);
  if (shared.withoutCells) planning.refuse(["terrain"], "rooms of blocks have no cells to lay it on");
  else if (shared.layout.offers.templates)
    planning.doubt(
      ["terrain"],
      "unused",
      '"terrain" leaves drawn rooms alone, and here every room is drawn: draw it into them.',
    );
  for (const { cell, shore: edge } of covers)
    for (const type of edge ? [cell, edge] : [cell])
      if (TERRAIN_CELLS.includes(type)) planning.wantArt("cells", type.name);
  planning.wantArt("cells", "bridge");
  return { covers, bridgeSaves: terrain.bridgeSaves };
}

function ownCovers(own: z.output<typeof terrainSchema>["own"], planning: Planning): Cover[] {
  const entries = sortedEntries(own).map(([id, options]) => ({ id, ...options }));
  if (entries.length > MOST_OWN) {
    planning.refuse(["terrain", "own"], `there are ${entries.length} terrains here, and the most is ${MOST_OWN}`);
    return [];
  }
  const ours = [...COMMON_LEGEND, ...TERRAIN_CELLS];
  const taken = new Set([...OTHER_SYMBOLS, ...ours.map(({ symbol }) => symbol)]);
  for (const { id, symbol } of entries) {
    if (LAYOUT_NAMES.includes(id) || ours.some((type) => type.name === id))
      planning.refuse(["terrain", "own", id], `"${id}" is built in: give yours another name`);
    if (symbol && taken.has(symbol))
      planning.refuse(["terrain", "own", id, "symbol"], `"${symbol}" already stands for something else in a text map`);
    if (symbol) taken.add(symbol);
  }
  return entries.map(({ id, like, share, shape, symbol, walkable = terrainCell(like).walkable, blocksSight }) => {
    const cell: CellType = {
      symbol: symbol ?? SPARE_SYMBOLS.find((letter) => !taken.has(letter))!,
      name: id,
      walkable,
    };
    if (blocksSight === walkable) cell.blocksSight = blocksSight;
    taken.add(cell.symbol);
    planning.wantArt("cells", id, [like]);
    return { setting: ["own", id], cell, shape: shape ?? (like === "chasm" ? "rift" : "lake"), share };
  });
}
