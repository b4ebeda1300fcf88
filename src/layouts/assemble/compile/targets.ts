import { NO_POOL, NOTHING } from "../blueprint.ts";
import { type Model, type Target, UNREACHABLE } from "../model.ts";

/** Finds how far each connector is from some templates, by matching alone: space, depths and counts are left out. */
export function targetOf(model: Model, templates: number[]): Target {
  const members = new Uint8Array(model.templates.length);
  for (const template of templates) members[template] = 1;
  const hops = new Uint8Array(model.connectors.length).fill(UNREACHABLE);
  const poolLeads = new Uint8Array(model.pools.length);
  const leads = (pool: number) => pool !== NO_POOL && poolLeads[pool] === 1;
  for (let round = 1, grew = true; grew && round < UNREACHABLE; round++) {
    const entranceLeads = model.entrances.map(
      ({ template, connectors }) =>
        members[template] === 1 || connectors.some((entry) => hasExit(model, template, entry, hops, round)),
    );
    for (const [index, pool] of model.pools.entries()) {
      if (poolLeads[index]) continue;
      if (pool.some(({ template, entrance }) => template !== NOTHING && entranceLeads[entrance])) poolLeads[index] = 1;
    }
    grew = false;
    for (const [index, { pool, fallback }] of model.connectors.entries()) {
      if (hops[index] !== UNREACHABLE || !(leads(pool) || leads(fallback))) continue;
      hops[index] = round;
      grew = true;
    }
  }
  return { members, hops };
}

/** Whether a template that is entered by one connector has another from which a target is at most `within` away. */
export function hasExit(model: Model, template: number, entry: number, hops: Uint8Array, within: number): boolean {
  const { firstConnector, connectorCount } = model.templates[template]!;
  for (let exit = 0; exit < connectorCount; exit++)
    if (exit !== entry && hops[firstConnector + exit]! <= within) return true;
  return false;
}
