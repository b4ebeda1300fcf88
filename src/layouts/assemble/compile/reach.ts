// Which rooms a chain from the start can attach, and why not the others. Space is left out.
import { formatRange, inRange } from "../../../core/range.ts";
import { MAX_ROOMS, NO_POOL, NOTHING, type WhyApart } from "../blueprint.ts";
import type { Model } from "../model.ts";
import { firstFew, quoted } from "../wording.ts";

/** Past this much work, whatever is still undecided is left to the search. */
const MOST_WORK = 20_000_000;
/** Listing a pool or a connector takes about as long as reading this many candidates. */
const WORK_TO_LIST = 8;
/** Of the depths at which a room is turned away, enough are kept to show a pattern. */
const DEPTHS_KEPT = 4;

export function connectorsOf(model: Model, template: number): number[] {
  const { firstConnector, connectorCount } = model.templates[template]!;
  return Array.from({ length: connectorCount }, (_, index) => firstConnector + index);
}

export const candidatesAt = (model: Model, connector: number) => {
  const { pool, fallback } = model.connectors[connector]!;
  return [pool, fallback].flatMap((index) => model.pools[index] ?? []).filter(({ template }) => template !== NOTHING);
};

export class Reach {
  /** The templates that some chain from a start attaches at a depth that they allow. */
  readonly attachable = new Set<number>();
  private readonly model: Model;
  private readonly whyApart: WhyApart;
  private readonly deepest: number;
  /** The connectors that some chain leaves open. */
  private readonly opened = new Set<number>();
  private readonly refusedDepthsByTemplate: number[][];

  constructor(model: Model, whyApart: WhyApart) {
    const through = model.templates.reduce(
      (sum, { connectorCount, count }) => sum + (connectorCount > 1 ? count.max : 0),
      2,
    );
    this.model = model;
    this.whyApart = whyApart;
    this.deepest = Math.min(model.rooms?.max ?? MAX_ROOMS, model.depthLimit + 1, through);
    this.refusedDepthsByTemplate = model.templates.map(() => []);
    this.explore();
  }

  /** Why none of some templates is attachable, the nearest misses first. */
  whyNot(templates: number[]): string {
    const byRule = templates.map((template) => this.ruleAgainst(template));
    const unruled = templates.filter((_, index) => !byRule[index]);
    const causes = [...this.whyApart([...this.opened], unruled), ...byRule.filter(Boolean)];
    return firstFew(causes, "; ") || this.whyNeverOffered(templates);
  }

  private ruleAgainst(template: number): string {
    const { name, depth, connectorCount } = this.model.templates[template]!;
    if (connectorCount === 0) return `"${name}" has no connector`;
    if (depth.max < 2) return `the depth of "${name}" lets it only start`;
    if (depth.min > this.deepest) return `"${name}" needs a depth of ${formatRange(depth)}, and ${this.whyNoDeeper()}`;
    const depths = this.refusedDepthsByTemplate[template]!;
    if (depths.length === 0) return "";
    const offered = depths.length < DEPTHS_KEPT ? depths.join(" or ") : `${depths.join(", ")} and so on`;
    return `"${name}" needs a depth of ${formatRange(depth)}, and the rooms that take it would put it at ${offered}`;
  }

  private whyNoDeeper(): string {
    const { deepest, model } = this;
    if (deepest === model.depthLimit + 1) return `the pack's depth ends every chain at ${deepest}`;
    if (deepest === (model.rooms?.max ?? MAX_ROOMS)) return `the level has at most ${deepest} rooms`;
    return `the counts of the rooms with a way through allow no chain longer than ${deepest}`;
  }

  private whyNeverOffered(templates: number[]): string {
    const { model } = this;
    const takers = model.connectors
      .filter((_, connector) => candidatesAt(model, connector).some(({ template }) => templates.includes(template)))
      .map(({ template }) => model.templates[template]!.name);
    if (takers.length) return `only ${quoted(takers)} would take it, by a connector that is never open in time`;
    return this.opened.size ? "no pool of the other rooms holds it" : "the start has no connector";
  }

  private explore(): void {
    const { model, attachable, opened, deepest } = this;
    const { templates, connectors, entrances } = model;
    const lastRule = templates.reduce((most, { depth }) => Math.max(most, depth.min), 0);
    let open = model.starts.flatMap(({ template }) => connectorsOf(model, template));
    let work = 0;
    for (let depth = 2; depth <= Math.min(deepest, lastRule + connectors.length + 1) && open.length; depth++) {
      const pools = new Set<number>();
      for (const index of open) {
        opened.add(index);
        pools.add(depth > model.depthLimit ? NO_POOL : connectors[index]!.pool).add(connectors[index]!.fallback);
      }
      const entered = new Set<number>();
      for (const pool of pools) {
        for (const { template, entrance, deadEnd } of model.pools[pool] ?? []) {
          if (template === NOTHING) continue;
          if (deadEnd !== undefined) pools.add(deadEnd);
          const refused = this.refusedDepthsByTemplate[template]!;
          if (inRange(depth, templates[template]!.depth)) entered.add(entrance);
          else if (refused.length < DEPTHS_KEPT && refused.at(-1) !== depth) refused.push(depth);
        }
        work += WORK_TO_LIST + (model.pools[pool]?.length ?? 0);
      }
      open = [...entered].flatMap((index) => {
        const { template, connectors: entries } = entrances[index]!;
        attachable.add(template);
        return connectorsOf(model, template).filter((_, exit) => entries.length > 1 || exit !== entries[0]);
      });
      work += WORK_TO_LIST * open.length;
      if (attachable.size === templates.length) return;
      if (work <= MOST_WORK) continue;
      for (const [template, rules] of templates.entries()) if (rules.depth.min <= deepest) attachable.add(template);
      return;
    }
  }
}
