// A data pack's pools as connector rules, and what `check` has to say of the pack.
import {
  type BlockRoom,
  type Datapack,
  EMPTY,
  type Jigsaw,
  reachedFrom,
  USUAL_DEPTH,
} from "../../../content/block-rooms.ts";
import type { Planning } from "../../../content/planning.ts";
import { closestName, unknownName } from "../../../core/suggest.ts";
import { namespaced } from "../../../level/blocks.ts";
import type { DatapackOptions } from "./assemble-options.ts";
import type { Draw } from "./plugs.ts";

const USUAL_REACH = 80;

export interface OpenPack {
  /** Every piece of the pack, by id. */
  all: Map<string, BlockRoom>;
  /** The ids of those that the start leads to. */
  reached: Set<string>;
  start: Draw;
  /** As the game counts, from 0. */
  depth: number;
  reach: number;
  legacy: Set<string>;
  drawsOf(jigsaw: Jigsaw): Draw[];
}

export function openPack(options: DatapackOptions, planning: Planning): OpenPack | undefined {
  const pack = planning.datapackOf(options.path);
  const structures = [...pack.structures.values()];
  const stated = new Set(structures.map((structure) => structure.startPool));
  const startPool =
    options.startPool === undefined ? (stated.size === 1 ? [...stated][0] : undefined) : namespaced(options.startPool);
  if (startPool === undefined || !pack.pools.has(startPool)) {
    const choices = stated.size ? `: the pack's structures start from ${[...stated].join(", ")}` : "";
    const message = startPool ? unknownName("pool", startPool, pack.pools.keys()) : `this is required${choices}`;
    planning.refuse(["datapack", "startPool"], message);
    return undefined;
  }
  const structure = structures.find((each) => each.startPool === startPool);
  const { pools, pieces } = reachedFrom(pack, startPool);
  const inUse = [...pools].map((id) => pack.pools.get(id)!);
  doubtBrokenReferences(pack, planning);
  const unapplied = new Set([structure ?? [], inUse].flat().flatMap((each) => each.unapplied));
  if ([...pieces].some((id) => pack.pieces.get(id)!.jigsaws.some(({ prioritised }) => prioritised)))
    unapplied.add("jigsaw priorities");
  if (unapplied.size > 0)
    planning.doubt(["datapack"], "unapplied", `Not applied: ${[...unapplied].sort().join(", ")}.`);

  const drawById = new Map([...pools].map((id) => [id, drawOf(pack, id)]));
  return {
    all: pack.pieces,
    reached: pieces,
    start: drawById.get(startPool)!,
    depth: options.depth ?? structure?.depth ?? USUAL_DEPTH,
    reach: options.reach ?? structure?.reach ?? USUAL_REACH,
    legacy: new Set(inUse.flatMap(({ elements }) => elements.flatMap(({ piece, legacy }) => (legacy && piece) || []))),
    drawsOf: ({ pool }) => [pool, pack.pools.get(pool)?.fallback].flatMap((id) => drawById.get(id ?? EMPTY) ?? []),
  };
}

function drawOf(pack: Datapack, id: string): Draw {
  const draw: Draw = { id, weightByRoom: new Map(), nothing: 0 };
  for (const { piece, weight } of pack.pools.get(id)!.elements) {
    if (piece === null) draw.nothing += weight;
    else draw.weightByRoom.set(piece, (draw.weightByRoom.get(piece) ?? 0) + weight);
  }
  return draw;
}

/** The game passes over these in silence. So does the search, but they are named. */
function doubtBrokenReferences({ pools, pieces, structures }: Datapack, planning: Planning): void {
  const check = (what: string, known: Map<string, unknown>, uses: [id: string | null, user: string][]) => {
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
  check(
    "piece",
    pieces,
    pairs(pools, "pool", ({ elements }) => elements.map(({ piece }) => piece)),
  );
  check("pool", pools, [
    ...pairs(pools, "pool", ({ fallback }) => [fallback]),
    ...pairs(pieces, "piece", ({ jigsaws }) => jigsaws.map(({ pool }) => pool)),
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
