// Placements next to each prop of one name that the room already holds. The step's count is for each of those.
import { FACINGS } from "../../core/geometry.ts";
import type { Thing } from "../../level/level.ts";
import type { Furnisher } from "./furnisher.ts";

/** `turns` are the sides to use, in quarter turns from the host's front. */
function nextToHosts(site: Furnisher, turns: readonly number[], faceHost: boolean): void {
  const { things, wanted } = site;
  const { name } = site.plan.props[site.step.of]!;
  for (let index = site.firstThing, end = things.length; index < end; index++) {
    const host = things[index]!;
    if (host.variant !== name) continue;
    const hostFacing = FACINGS.indexOf(host.facing);
    site.wanted = site.placed + wanted;
    for (const turn of turns) {
      const side = (hostFacing + turn) & 3;
      lineSide(site, host, side, site.facing(faceHost ? side ^ 2 : hostFacing));
    }
  }
}

function lineSide(site: Furnisher, host: Thing, side: number, facing: number): void {
  const { space } = site;
  const length = side & 1 ? host.height : host.width;
  for (let along = 0; along < length && !site.done; along++) {
    const { prop } = site;
    const width = facing & 1 ? prop.depth : prop.width;
    const height = facing & 1 ? prop.width : prop.depth;
    const x = side === 1 ? host.x + host.width : side === 3 ? host.x - width : host.x + along;
    const y = side === 2 ? host.y + host.height : side === 0 ? host.y - height : host.y + along;
    site.put(space.cellAt(facing === 3 ? x + width - 1 : x, facing === 0 ? y + height - 1 : y), facing, false);
  }
}

const ALL_SIDES = [0, 2, 1, 3];
const FLANKS = [1, 3];
const FRONT = [0];

export const around = (site: Furnisher): void => nextToHosts(site, ALL_SIDES, true);
export const beside = (site: Furnisher): void => nextToHosts(site, FLANKS, false);
export const before = (site: Furnisher): void => nextToHosts(site, FRONT, true);
