// The records that a design holds once, and the settings that each of them becomes.
import { DIRECTIONS, readCrawlerGenes, readNamed } from "./placed.ts";
import type { DesignRecord } from "./records.ts";

/** Values by dotted path. */
type Reader = (record: DesignRecord) => Record<string, unknown>;

const BACKGROUNDS = new Map(["open", "closed"].map((word) => [word.toUpperCase(), word]));
const DELAYS = 11;
const SIZES = ["small", "medium", "large"];
const USUAL_ASPECT = 0.6;

const withoutTrailingZeros = (values: number[]) => values.slice(0, values.findLastIndex(Boolean) + 1);

function delays(setting: string): Reader {
  return (record) => {
    const chances = Array.from({ length: DELAYS }, (_, delay) => record.whole(`the chance of delay ${delay}`));
    return { [setting]: withoutTrailingZeros(chances) };
  };
}

/** A recipe's list repeats its last value too, so a run of them at the end is written once. */
function byGeneration(setting: string, ending: number): Reader {
  return (record) => {
    const values = record.until(String(ending), (value) => value === ending);
    return { [setting]: values.slice(0, values.findLastIndex((value) => value !== values.at(-1)) + 2) };
  };
}

function sizeMixes(setting: string): Reader {
  return (record) => {
    const mixes: number[][] = [];
    while (mixes.at(-1)?.join() !== "0,0,100") mixes.push(SIZES.map(() => record.whole("the closing 0 0 100")));
    return { [setting]: mixes };
  };
}

/** Left out when it asks for nothing. */
function population(setting: string, names: string[]): Reader {
  return (record) => {
    const details = readNamed(record, names);
    const byCategory = withoutTrailingZeros(record.until("-1", (value) => value < 0));
    return byCategory.length ? { [`populate.counts.${setting}`]: { ...details, byCategory } } : {};
  };
}

const GROUPS = ["group", "spread"];

export const READER_BY_TAG: Record<string, Reader> = {
  D(record) {
    const rows = record.whole("the number of rows");
    const settings = {
      size: `${record.whole("the number of columns")}x${rows}`,
      "dig.background": record.word("a background", BACKGROUNDS),
      "dig.crawlers.joinDistance": record.whole("the crawlers' join distance"),
      "dig.tunnelers.joinDistance": record.whole("the tunnelers' join distance"),
      "dig.tunnelers.maxWidth": "none",
      "dig.openings": [] as string[],
    };
    while (!record.exhausted) settings["dig.openings"].push(record.word("an opening", DIRECTIONS));
    return settings;
  },
  BC: delays("dig.crawlers.delays"),
  BT: delays("dig.tunnelers.delays"),
  BR: delays("dig.rooms.delays"),
  S: byGeneration("dig.crawlers.step", 0),
  C: byGeneration("dig.crawlers.corridor", 0),
  AC: byGeneration("dig.crawlers.maxAge", 0),
  AT: byGeneration("dig.tunnelers.maxAge", 0),
  ZU: byGeneration("dig.tunnelers.wider", -1),
  ZD: byGeneration("dig.tunnelers.narrower", -1),
  J(record) {
    // Join preferences by generation have no effect in DungeonMaker either.
    record.until("-1", (value) => value === -1);
    return {};
  },
  F: (record) => ({ "dig.tunnelers.anterooms": [...record.until("100", (value) => value === 100), 100] }),
  GS: sizeMixes("dig.tunnelers.sideRooms"),
  GB: sizeMixes("dig.tunnelers.endRooms"),
  T: (record) => ({
    "dig.rooms.small": record.whole("the area of a small room"),
    "dig.rooms.medium": record.whole("the area of a medium room"),
    "dig.rooms.large": record.whole("the area of a large room"),
    "dig.rooms.maxArea": record.whole("the greatest area") - 1,
    "dig.rooms.labyrinth": readNamed(record, SIZES),
    "dig.rooms.dungeon": readNamed(record, SIZES),
  }),
  K: (record) => ({
    "dig.crawlers.border.per1000": withoutTrailingZeros(record.until("99", (value) => value === 99)),
  }),
  M: (record) => ({
    "dig.mutation": record.whole("the mutation"),
    "dig.crawlers.noHeading": record.whole("the no-heading chance"),
    "dig.tunnelers.patience": record.whole("the patience"),
    "dig.tunnelers.widerDelay": record.whole("the delay of wider children"),
    "dig.tunnelers.columns": record.flag("columns"),
    "dig.crawlers.inTunnels": record.flag("crawlers in tunnels"),
    "dig.rooms.aspect": usableAspect(record.decimal("the room aspect ratio")),
    "dig.rooms.anteroomSpeedUp": Math.max(1, record.whole("the anteroom speed-up")),
  }),
  N(record) {
    const count = record.whole("the number of tunnel crawler sites");
    const generation = record.whole("the generation of the sites");
    record.flag("show movie");
    record.flag("store movie");
    return {
      "dig.crawlers.sites.count": count,
      "dig.crawlers.sites.generation": generation === -1 ? "last" : generation,
      seed: record.whole("the default seed"),
      "dig.crawlers.inAnterooms": record.flag("crawlers in anterooms"),
    };
  },
  PR: (record) => ({ "dig.crawlers.border.genes": readCrawlerGenes(record) }),
  PT: (record) => ({
    "dig.crawlers.sites.maxAge": record.whole("the maximum age"),
    "dig.crawlers.sites.step": record.whole("the step length"),
    "dig.crawlers.sites.genes": readCrawlerGenes(record),
    "dig.crawlers.sites.closed": record.whole("the closed chance"),
  }),
  PU: (record) => ({
    "dig.tunnelers.lastChance.genes": readNamed(record, [
      "roomLeft",
      "roomRight",
      "turn",
      "spawnStraight",
      "spawnTurning",
    ]),
    "dig.tunnelers.lastChance.delay": record.whole("the generation delay"),
  }),
  E1: population("labyrinthMonsters", GROUPS),
  H1: population("dungeonMonsters", GROUPS),
  E2: population("floorMonsters", []),
  H2: population("passageMonsters", ["anteroom"]),
  I1: population("labyrinthTreasure", GROUPS),
  I2: population("dungeonTreasure", GROUPS),
};

const usableAspect = (aspect: number) => (aspect > 0 && aspect < 1 ? aspect : USUAL_ASPECT);
