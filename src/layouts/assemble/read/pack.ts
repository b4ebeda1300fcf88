// A data pack's pools as connector rules, and what `check` has to say of the pack.

import {
  aliasOf,
  type BlockRoom,
  type Datapack,
  EMPTY,
  type Jigsaw,
  type PackStart,
  type Reach,
  reachedFrom,
  startOf,
  USUAL_DEPTH,
  USUAL_REACH,
} from "../../../content/block-rooms.ts";
import { type PieceRules, rulesOfPack } from "../../../content/pack-limits.ts";
import type { Planning } from "../../../content/planning.ts";
import { closestName, unknownName } from "../../../core/suggest.ts";
import { namespaced, swapped } from "../../../level/blocks.ts";
import type { Triple } from "../blueprint.ts";
import { facesInto } from "../compile/compile.ts";
import type { DatapackOptions } from "./assemble-options.ts";
import type { RoomOfBlocks } from "./block-rooms.ts";
import { drawerOf } from "./pack-draws.ts";
import type { Draw, Fit } from "./plugs.ts";

/** The expansion hack raises a piece no higher than this, to the tallest that may stand in it and a margin. */
const TALLEST_EXPANDED = 16;
const EXPANSION_MARGIN = 2;

export interface OpenPack {
  /** Every piece that was read, by id. */
  all: Map<string, BlockRoom>;
  ids: Set<string>;
  /** The ids of those that the start leads to. */
  reached: Set<string>;
  start: Draw;
  startJigsaw?: string;
  /** As the game counts, from 0. */
  depth: number;
  reach: Reach;
  aliases: number[][];
  rulesByPiece: Map<string, PieceRules>;
  drawsOf(jigsaw: Jigsaw): Pick<Fit, "draws" | "aliasGroup">;
  /** The size of the space that a room keeps for itself and what stands in it. */
  claimOf(room: RoomOfBlocks): Triple;
}

export function openPack(
  options: DatapackOptions,
  planning: Planning,
  hasOwnDepth: (piece: string) => boolean = () => false,
): OpenPack | undefined {
  const pack = planning.datapackOf(options.path);
  const start = startOf(pack, options);
  if (!start || !aliasOf(start, start.startPool).targets.some(({ id }) => pack.pools.has(id))) {
    const stated = new Set([...pack.structures.values()].map(({ startPool }) => startPool));
    const choices = stated.size ? `: the pack's structures start from ${[...stated].join(", ")}` : "";
    const message = start ? unknownName("pool", start.startPool, pack.pools.keys()) : `this is required${choices}`;
    planning.refuse(["datapack", "startPool"], message);
    return undefined;
  }
  const { structure } = start;
  const { pools, pieces, drawnFrom } = reachedFrom(pack, start);
  const inUse = [...pools].map((id) => pack.pools.get(id)!);
  const depth = options.depth ?? structure?.depth ?? USUAL_DEPTH;
  const limits = rulesOfPack(pack, start, depth);
  doubtBrokenReferences(pack, start, planning);
  for (const [alias, id] of Object.entries(options.aliases ?? {}))
    if (!pack.pools.has(namespaced(id)) && namespaced(id) !== EMPTY)
      planning.refuse(["datapack", "aliases", alias], unknownName("pool", id, pack.pools.keys()));
  const unapplied = new Set([structure ?? [], inUse, limits, pack].flat().flatMap((each) => each.unapplied));
  if (unapplied.size > 0)
    planning.doubt(["datapack"], "unapplied", `Not applied: ${[...unapplied].sort().join("; ")}.`);

  const drawOf = drawerOf(pack, hasOwnDepth);
  const drawsOf: OpenPack["drawsOf"] = ({ pool }) => {
    const { group, targets } = aliasOf(start, pool);
    const fallbacks = targets.map(({ id, weight }) => ({ id: pack.pools.get(id)?.fallback ?? EMPTY, weight }));
    const pairs = targets.flatMap(({ id }, choice) => [
      drawOf([{ id, weight: 1 }]),
      drawOf([{ id: fallbacks[choice]!.id, weight: 1 }], structure?.unboundedFallbacks),
    ]);
    if (group < 0) return { draws: pairs.filter(({ id }) => pools.has(id)) };
    return { draws: [drawOf(targets), drawOf(fallbacks, structure?.unboundedFallbacks), ...pairs], aliasGroup: group };
  };
  const lists = inUse.flatMap(({ elements }) => elements.filter(({ layers }) => layers.length > 1));
  const attached = new Set(
    [...drawnFrom].flatMap((id) => pack.pools.get(id)?.elements.map(({ piece }) => piece) ?? []),
  );
  const sizesOf = (layers: { piece: string }[]) =>
    layers.flatMap(({ piece }) => pack.pieces.get(piece) ?? []).map(({ size }) => swapped(size));
  const startJigsaw = options.startJigsaw ?? structure?.startJigsaw;
  const reach = options.reach ?? USUAL_REACH;
  return {
    all: pack.pieces,
    ids: pack.pieceIds,
    reached: pieces,
    start: drawOf(aliasOf(start, start.startPool).targets),
    startJigsaw: startJigsaw && namespaced(startJigsaw),
    depth,
    reach: (options.reach === undefined && structure?.reach) || { across: reach, below: reach, above: reach },
    aliases: start.aliases.map((choices) => choices.map(({ weight }) => weight)),
    rulesByPiece: limits.rulesByPiece,
    drawsOf,
    claimOf({ name, size: own, connectors }) {
      const size = around([own, ...sizesOf(lists.flatMap(({ piece, layers }) => (piece === name ? layers : [])))]);
      // The game never expands the start.
      if (!(options.expansionHack ?? structure?.expansionHack) || size[2] > TALLEST_EXPANDED || !attached.has(name))
        return size;
      const inward = connectors.filter((each) => each.jigsaw && facesInto(each, [{ min: [0, 0, 0], size }]));
      const draws = new Set(inward.flatMap(({ jigsaw }) => drawsOf(jigsaw!).draws!));
      const [, , tallest] = around(
        sizesOf([...draws].flatMap(({ elements }) => elements.flatMap(({ layers }) => layers))),
      );
      return around([size, [0, 0, tallest && tallest + EXPANSION_MARGIN]]);
    },
  };
}

const around = (sizes: Triple[]): Triple =>
  sizes.reduce((most, size) => most.map((side, axis) => Math.max(side, size[axis]!)) as Triple, [0, 0, 0]);

/** The game passes over these in silence. So does the search, but they are named. */
function doubtBrokenReferences(
  { pools, pieces, pieceIds, structures, counts }: Datapack,
  start: PackStart,
  planning: Planning,
): void {
  const check = (
    what: string,
    known: Map<string, unknown> | Set<string>,
    uses: [id: string | null, user: string][],
  ) => {
    const usersById = new Map<string, Set<string>>();
    for (const [id, user] of uses)
      if (id !== null && id !== EMPTY && !known.has(id)) usersById.set(id, (usersById.get(id) ?? new Set()).add(user));
    for (const [id, users] of usersById) {
      const hint = suggestionFor(id, [...known.keys()]);
      const message = `The ${what} ${id} is not in the pack, and is left out. It is named by ${[...users].join(", ")}.`;
      planning.doubt(["datapack", "path"], "missing", hint ? `${message} Did you mean ${hint}?` : message);
    }
  };
  const pairs = <T>(table: Map<string, T>, what: string, idsOf: (entry: T) => (string | null)[]) =>
    [...table].flatMap(([user, entry]) =>
      idsOf(entry).map((id): [string | null, string] => [id, `the ${what} ${user}`]),
    );
  check("piece", pieceIds, [
    ...pairs(pools, "pool", ({ elements }) =>
      elements.flatMap(({ layers, modifiers }) => [
        ...layers.map(({ piece }) => piece),
        ...modifiers.flatMap(({ outputs }) => outputs),
      ]),
    ),
    ...counts.map(({ piece, structure }): [string, string] => [piece, `the counts for ${structure}`]),
  ]);
  check("pool", pools, [
    ...pairs(pools, "pool", ({ fallback, elements }) => [fallback, ...elements.map(({ deadEnd }) => deadEnd ?? null)]),
    ...pairs(pieces, "piece", ({ jigsaws }) =>
      jigsaws.flatMap(({ pool }) => aliasOf(start, pool).targets.map(({ id }) => id)),
    ),
    ...pairs(structures, "structure", ({ startPool }) => [startPool]),
  ]);
}

/** Ids share long beginnings, so closeness is judged on the last part, and first among those in the same folder. */
export function suggestionFor(id: string, known: string[]): string | undefined {
  const lastPart = (each: string) => each.split(/[/:]/).at(-1)!;
  const folder = id.slice(0, id.length - lastPart(id).length);
  const beside = known.filter((each) => each === folder + lastPart(each));
  const closest = closestName(lastPart(id), beside.map(lastPart));
  return closest === undefined ? known.find((each) => lastPart(each) === lastPart(id)) : folder + closest;
}
