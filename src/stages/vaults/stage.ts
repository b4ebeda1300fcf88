import { type Rng, streamFor } from "../../core/random.ts";
import { inRange } from "../../core/range.ts";
import { countFrequency, countRefusal } from "../../core/report.ts";
import { settleLegends } from "../../drawing/settle-legend.ts";
import { linksOf, paintOf, stampPrefab } from "../../drawing/stamp-prefab.ts";
import { VOID, WALL } from "../../level/cells.ts";
import { createRoom, type Span } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { KEEP_CLEAR } from "../../pipeline/guards.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import { VaultGround } from "./ground.ts";
import { hideVaultKeys } from "./keys.ts";
import type { Vault, VaultsPlan } from "./plan.ts";
import { sitesFor, type VaultSite } from "./sites.ts";
import { Trial } from "./trial.ts";

/** How many batches of places are looked over, with a ring of passage and without. */
const BATCHES = { drawn: 8, required: 400 };
/** The rest of a batch costs more than the best of the next. */
const TRIED_IN_BATCH = 6;

const CAUSE_BY_RULE: Record<string, string> = {
  claimed: "would cover something that must stay",
  "cuts-off": "would cut off a part of the floor",
  "no-way-in": "leave a door with no way to open ground",
};

const placeVaults: Run<VaultsPlan> = (draft, plan, job) => {
  for (const { id } of plan.vaults) countFrequency(job.report, "vaults", id, { asked: 0, placed: 0 });
  for (const index of draft.level.floors.keys()) {
    const pool = plan.vaults.filter(({ floors }) => inRange(plan.firstFloor + index, floors));
    if (pool.length > 0) fillFloor(draft, index, pool, plan, job);
  }
};
export default placeVaults;

function fillFloor(draft: Draft, index: number, pool: Vault[], plan: VaultsPlan, job: Job): void {
  const random = streamFor(job.seed, "vaults", index);
  const wanted = random.within(plan.count);
  const ground = new VaultGround(draft, index, plan.keptKinds);
  const { doors, things } = ground.floor;
  const [doorsBefore, thingsBefore] = [doors.length, things.length];
  const onFloor = draft.level.floors.length > 1 ? ` on floor ${index + 1}` : "";
  const counts = pool.map(() => 0);
  const weights = pool.map(({ weight }) => weight);
  let total = 0;
  /** It gives the reasons when there is no place. */
  const place = (which: number, batches: number): string | undefined => {
    const vault = pool[which]!;
    const found = findPlace(ground, vault, batches, random, job);
    if (typeof found !== "string") {
      build(draft, ground, vault, found, `${index ? `floor-${index + 1}/` : ""}vault-${++total}`, job);
      countFrequency(job.report, "vaults", vault.id, { asked: 0, placed: 1 });
    }
    if (typeof found === "string" || ++counts[which]! >= vault.count.max) weights[which] = 0;
    return typeof found === "string" ? found : undefined;
  };
  const fallShort = (subject: string, message: string, ...setting: string[]) =>
    job.report.findings.push({
      severity: "shortfall",
      rule: "count",
      subject,
      message,
      setting: ["vaults", ...setting],
    });

  const areaOf = (which: number) => pool[which]!.shapes[0]!.cells.length;
  for (const which of [...pool.keys()].sort((a, b) => areaOf(b) - areaOf(a))) {
    const { id, count } = pool[which]!;
    countFrequency(job.report, "vaults", id, { asked: count.min, placed: 0 });
    let why: string | undefined;
    while (counts[which]! < count.min && !why) why = place(which, BATCHES.required);
    const share = `${counts[which]} of the ${count.min} required`;
    if (why) fallShort(id, `The vault ${id} is missing${onFloor} (${share} placed): ${why}.`, "from", id);
  }
  let why = "each vault has reached its greatest count, or has a weight of 0";
  while (total < wanted) {
    const which = random.weighted(weights);
    if (which < 0) break;
    const sum = weights.reduce((all, weight) => all + weight);
    for (const [each, { id }] of pool.entries())
      countFrequency(job.report, "vaults", id, { asked: weights[each]! / sum, placed: 0 });
    const isLastHope = total < plan.count.min && sum === weights[which];
    const refused = place(which, isLastHope ? BATCHES.required : BATCHES.drawn);
    if (refused) why = `for ${pool[which]!.id}, ${refused}`;
  }
  if (total < plan.count.min)
    fallShort("vaults", `Only ${total} of ${plan.count.min} vaults could be placed${onFloor}: ${why}.`, "count");

  settleLegends(ground.floor, index, job);
  const brought = { doors: doors.slice(doorsBefore), things: things.slice(thingsBefore) };
  ground.finish(draft);
  hideVaultKeys(draft, index, brought, plan.supplied, streamFor(job.seed, "vault-keys", index), job);
}

/** Makes room for the vault and digs to its doors, or says why no place would do. */
function findPlace(ground: VaultGround, vault: Vault, batches: number, random: Rng, job: Job): VaultSite | string {
  const timesByRule: Record<string, number> = {};
  const refuse = (rule: string, times = 1) => {
    if (times > 0) timesByRule[rule] = (timesByRule[rule] ?? 0) + times;
    countRefusal(job.report, vault.id, rule, times);
  };
  // A ring spoils the rooms that it runs through, so it is tried only after a fair search without one.
  for (const [ringed, limit] of [
    [false, BATCHES.drawn],
    [true, batches],
    [false, batches - BATCHES.drawn],
  ] as const) {
    let left = limit;
    for (const batch of left > 0 ? sitesFor(ground, vault, random) : []) {
      refuse("claimed", batch.claimed);
      for (const site of batch.sites.slice(0, TRIED_IN_BATCH)) {
        const trial = new Trial(ground, site);
        const rule = trial.run(ringed);
        if (!rule) {
          trial.commit(job.trace, vault.id);
          return site;
        }
        refuse(rule);
        const { x, y, shape } = site;
        const box = { x, y, width: shape.width, height: shape.height };
        job.trace?.({ kind: "refusal", subject: vault.id, rule, floor: ground.index, ...box });
      }
      if (--left === 0) break;
    }
  }
  const causes = Object.entries(timesByRule).map(([rule, times]) => `${times} ${CAUSE_BY_RULE[rule]}`);
  return `of the places that were tried, ${causes.join(", and ")}`;
}

function build(draft: Draft, ground: VaultGround, vault: Vault, site: VaultSite, owner: string, job: Job): void {
  const { floor, index, guards } = ground;
  const { x, y, shape } = site;
  const rooms = shape.rooms.map((own, at) => {
    const spans = own.map(([row, first, last]): Span => [row + y, first + x, last + x]);
    const room = { ...createRoom(at ? `${owner}-${at + 1}` : owner, spans), name: vault.name, template: vault.id };
    return vault.note === undefined ? room : { ...room, note: vault.note };
  });
  floor.rooms.push(...rooms);
  const roomAt = (atX: number, atY: number) =>
    (
      rooms.find(({ spans }) => spans.some(([row, first, last]) => row === atY && first <= atX && atX <= last)) ??
      rooms[0]!
    ).id;
  const keepTerrain = shape.cells.includes(VOID) || undefined;
  stampPrefab(floor, shape, { x, y, owner, roomAt, keepTerrain }, guards);
  const box = { floor: index, x, y, width: shape.width, height: shape.height };
  job.trace?.({ kind: "paint", cells: paintOf(shape), ...box, builder: vault.id });
  for (const link of linksOf(shape, box)) draft.addLink(link);
  for (const { id, spans } of rooms)
    job.trace?.({ kind: "place", id, label: vault.name, floor: index, ...boundsOf(spans), builder: vault.id });
  if (vault.furnish) return;
  for (const [own, cell] of shape.cells.entries())
    if (cell !== VOID && (cell !== WALL || shape.legend?.entryByCell[own]))
      guards[(y + Math.floor(own / shape.width)) * floor.width + x + (own % shape.width)]! |= KEEP_CLEAR;
}
