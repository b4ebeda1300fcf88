// The schemas of the builders: those that a recipe sets down, and the rules of their offspring.
import { z } from "zod";
import { amount, percent } from "../../core/amount-options.ts";
import { FACINGS } from "../../core/geometry.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import { choice } from "../../core/schema.ts";

const MAX_GENERATION = 1000;
const MAX_AGE = 10_000;
const MAX_STEP = 1024;
const MAX_DELAY = 10;

export const DIRECTIONS = [...FACINGS, "north-east", "south-east", "south-west", "north-west"] as const;

const COORDINATE = /^\s*(\d{1,3}(?:\.\d{1,6})?)\s*%\s*(?:([+-])\s*(\d{1,5}))?\s*$/;
const COORDINATE_HINT = "expected a cell, such as 12, or a share of the map with an offset, such as 50% or 100%-3";

const coordinate = z
  .union([z.int(), z.string().regex(COORDINATE, COORDINATE_HINT)], { error: COORDINATE_HINT })
  .transform((written) => {
    if (typeof written === "number") return { percent: 0, offset: written };
    const [, share, sign = "", offset = "0"] = COORDINATE.exec(written)!;
    return { percent: Number(share), offset: Number(sign + offset) };
  });

export const position = z.tuple([coordinate, coordinate], { error: "expected [x, y], such as [12, 50%]" });

const generation = z.int().min(0).max(MAX_GENERATION);
const age = z.int().min(0).max(MAX_AGE);
const step = z.int().min(1).max(MAX_STEP);
const corridor = z.int().min(1).max(MAX_STEP);
const distance = z.int().min(0).max(MAX_SIDE);
const oddWidth = z
  .int()
  .min(1)
  .max(MAX_STEP - 1)
  .refine((width) => width % 2 === 1, "a tunnel's width is odd");
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(1, "this list needs at least one value").max(MAX_GENERATION);

function summingTo100<List extends z.ZodType<number[]>>(list: List) {
  const sumOf = (chances: number[]) => chances.reduce((sum, chance) => sum + chance, 0);
  return list.refine((chances) => sumOf(chances) === 100, {
    error: ({ input }) => `these chances must sum to 100, and they sum to ${sumOf(input as number[])}`,
  });
}

export const delaysOf = (child: string, usual: number[]) =>
  summingTo100(z.array(percent).max(MAX_DELAY + 1))
    .default(usual)
    .describe(`The chances that ${child} starts 0, 1, 2... generations after its parent. They sum to 100.`);

const gene = (usual: number, meaning: string) =>
  z.int().min(0).max(1000).default(usual).describe(`The chance, in percent, ${meaning}.`);

const crawlerGenes = z
  .strictObject({
    oneChildStraight: gene(0, "that it has one child when it goes straight on"),
    twoChildrenStraight: gene(25, "that it has two children when it goes straight on"),
    oneChildTurning: gene(0, "that it has one child when it turns"),
    twoChildrenTurning: gene(50, "that it has two children when it turns"),
    turn: gene(35, "that it turns after a step"),
  })
  .prefault({});

const diggingGenes = {
  spawnStraight: gene(30, "that it has two children when it goes straight on"),
  spawnTurning: gene(60, "that it has two children when it turns"),
  turn: gene(30, "that it turns after a step"),
  roomLeft: gene(80, "of a side room on the left at each step"),
  roomRight: gene(80, "of a side room on the right at each step"),
};

const builderShape = {
  at: position.describe("Where it stands, as [x, y]. It works from the cell in front."),
  facing: choice(FACINGS).describe("The way it first goes."),
  heading: choice([...DIRECTIONS, "none"])
    .optional()
    .describe("The direction that the builder keeps turning back to. By default it is the way that it faces."),
  generation: generation
    .default(0)
    .describe("The generation in which the builder works. Generation 0 goes first, and so has the most space."),
  dormancy: z.int().min(0).max(1000).default(0).describe("How many turns the builder waits before it starts work."),
  maxAge: age.default(16).describe("How long the builder lives. It takes one turn fewer than this number."),
  step: step.default(5).describe("How many cells the builder advances in each turn."),
};

const crawlerShape = {
  ...builderShape,
  corridor: corridor
    .default(3)
    .describe("The width of the corridor that the crawler leaves beside its wall and beyond its end."),
  genes: crawlerGenes.describe(
    "The builder's chances of turning, having children and so on. Its children inherit them.",
  ),
};

export const builderSchema = z.discriminatedUnion(
  "type",
  [
    z.strictObject({
      type: z.literal("tunneler").describe("It digs tunnels through rock."),
      ...builderShape,
      width: oddWidth.default(3).describe("The width of its tunnel in cells, which must be an odd number."),
      genes: z
        .strictObject({ ...diggingGenes, join: gene(80, "that it looks for a passage to join when it ends") })
        .prefault({})
        .describe("The builder's chances of turning, having children and so on. Its children inherit them."),
    }),
    z.strictObject({
      type: z.literal("crawler").describe("It raises walls on open floor."),
      ...crawlerShape,
      closed: z.boolean().default(false).describe("It ends by joining another wall, and so blocks the way."),
      twin: z
        .strictObject(crawlerShape)
        .optional()
        .describe(
          "A second crawler. Each seed makes one of the two closed and the other open, so the way round varies.",
        ),
    }),
  ],
  { error: "expected a builder with type: tunneler or type: crawler" },
);

export const crawlersSchema = z.strictObject({
  delays: delaysOf("a child crawler", [0, 50, 30, 20]),
  step: listOf(step).default([5]).describe("How many cells a crawler advances in each turn, listed by generation."),
  corridor: listOf(corridor)
    .default([7, 7, 3, 3, 3, 1])
    .describe("The width of the maze's corridors in cells, listed by generation."),
  maxAge: listOf(age)
    .default([16])
    .describe("How long a child lives, listed by generation. It takes one turn fewer than this."),
  joinDistance: distance
    .default(12)
    .describe("A closed crawler joins its wall to another that is less than this many cells ahead."),
  noHeading: percent.default(30).describe("The chance that a child has no heading, and wanders."),
  inTunnels: z.boolean().default(false).describe("Crawlers may build in tunnels."),
  inAnterooms: z.boolean().default(false).describe("Crawlers that may build in tunnels may do so in anterooms too."),
  border: z
    .strictObject({
      per1000: z
        .array(z.int().min(0).max(1000))
        .max(100)
        .default([])
        .describe("How many start on each 1000 cells of border, by generation. Later generations get none."),
      genes: crawlerGenes.describe("The average genes of these crawlers."),
    })
    .prefault({})
    .describe("Crawlers that start from the edge of the map."),
  sites: z
    .strictObject({
      count: amount.prefault(0).describe("How many sites there are."),
      generation: z
        .union([generation, z.literal("last")])
        .default("last")
        .describe("The generation in which they are placed."),
      maxAge: age.default(12).describe("The maximum age of their crawlers."),
      step: step.default(3).describe("The step length of their crawlers."),
      closed: percent.default(50).describe("The chance that the crawler which points backward is closed."),
      genes: crawlerGenes.describe("The genes of the crawlers that start here."),
    })
    .prefault({})
    .describe("Places in wide tunnels from which four crawlers set out."),
});

const sizeMixes = listOf(summingTo100(z.tuple([percent, percent, percent])));
const BY_WIDTH = "for tunnels 1, 3, 5... cells wide";

export const tunnelersSchema = z.strictObject({
  delays: delaysOf("a child tunneler", [0, 30, 40, 30]),
  maxAge: listOf(age)
    .default([14])
    .describe("How long a child lives, listed by generation. It takes one turn fewer than this."),
  wider: listOf(percent).default([20]).describe("The chance that children are wider, by the parent's generation."),
  narrower: listOf(percent)
    .default([40])
    .describe("The chance that children are narrower, by the parent's generation."),
  widerDelay: generation.default(1).describe("How many generations a wider child waits."),
  maxWidth: z
    .union([oddWidth, z.literal("none")])
    .default(9)
    .describe("No child is made wider than this. With none, wide tunnels crowd out the rest on a large map."),
  joinDistance: distance
    .default(18)
    .describe("How many cells a tunneler may dig on its last turn in order to join another passage."),
  patience: percent
    .default(85)
    .describe(
      "The chance that both of a tunneler's children are tunnelers. Otherwise one digs a room, so less gives more rooms.",
    ),
  columns: z.boolean().default(false).describe("Tunnels and anterooms 7 or more cells wide have columns."),
  anterooms: listOf(percent).default([20]).describe(`The chance of an anteroom at a junction, ${BY_WIDTH}.`),
  sideRooms: sizeMixes
    .default([
      [100, 0, 0],
      [80, 20, 0],
      [40, 50, 10],
    ])
    .describe(`The chances that a side room is [small, medium, large], ${BY_WIDTH}.`),
  endRooms: sizeMixes
    .default([
      [90, 10, 0],
      [30, 60, 10],
      [0, 30, 70],
    ])
    .describe(`The chances that a room at a branch or an end is [small, medium, large], ${BY_WIDTH}.`),
  lastChance: z
    .strictObject({
      delay: generation.min(1).default(4).describe("How many generations these tunnelers wait before they start."),
      genes: z.strictObject(diggingGenes).prefault({}).describe("The genes of these tunnelers."),
    })
    .prefault({})
    .describe("The one-cell tunnelers that carry on from a tunnel that joined nothing."),
});
