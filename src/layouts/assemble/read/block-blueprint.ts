// The front end for Minecraft rooms: single files, a folder of them, or a data pack's pieces.

import type { BlockRoom } from "../../../content/block-rooms.ts";
import type { Planning, SharedSettings } from "../../../content/planning.ts";
import { FACINGS, orientSide } from "../../../core/geometry.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { compareText, sortedEntries } from "../../../core/order.ts";
import { planWalk } from "../blocks/plan-walk.ts";
import { type Cuboid, type SearchRules, type Triple, UP, type Weighted } from "../blueprint.ts";
import { facesInto, orientCuboid } from "../compile/compile.ts";
import type { Variant } from "../model.ts";
import type { Drafted, Fittings } from "../plan.ts";
import { type AssembleOptions, assembleSchema, type DatapackOptions } from "./assemble-options.ts";
import { type BlockConnector, type RoomOfBlocks, roomOfBlocks } from "./block-rooms.ts";
import { poolsOf, tagOf } from "./matching.ts";
import { type OpenPack, openPack, suggestionFor } from "./pack.ts";
import { elementsOf } from "./pack-elements.ts";
import type { Fit } from "./plugs.ts";
import { byRoomName, checkConnectorCount, checkRoomCount, type Library } from "./rooms.ts";
import { searchRulesOf } from "./search-rules.ts";
import type { TemplateOptions } from "./template-options.ts";
import { type Geometry, templateOf } from "./templates.ts";

/** Unless the recipe gives a size: as many blocks as can be written to one file. */
const USUAL_EXTENT: Triple = [512, 512, 256];

export function draftBlocks(
  options: Record<string, TemplateOptions>,
  datapack: DatapackOptions | undefined,
  given: AssembleOptions,
  shared: SharedSettings,
  planning: Planning,
): Drafted | undefined {
  const pack = datapack && openPack(datapack, planning, (piece) => options[piece]?.depth !== undefined);
  const library = datapack && !pack ? undefined : readBlockRooms(options, given, pack, planning);
  if (!library) return undefined;
  if (given.floors) planning.refuse(["assemble", "floors"], "a dungeon of blocks has no floors to count");
  const { rooms } = library;
  doubtVersions(rooms, planning);
  shared.spots = (["chest", "spawner"] as const).filter((kind) => rooms.some(({ spots }) => spots[kind].length > 0));

  if (pack && given.chance !== 1 && given.chance !== assembleSchema.parse({}).chance)
    planning.doubt(["assemble", "chance"], "unused", '"chance" has no effect: the game tries every jigsaw of a pack.');
  const settings = pack ? { ...given, chance: 1 } : given;
  const claims = rooms.map((room) => pack?.claimOf(room) ?? room.size);
  const fits = rooms.map((room, index) => room.connectors.map((connector) => fitOf(connector, claims[index]!, pack)));
  const { pools, poolsByRoom, drawByPool, whyApart } = poolsOf(library, fits, planning);
  const templates = rooms.map((room, index) => ({
    ...templateOf(room, geometryOf(room, claims[index]!, planning), poolsByRoom[index]!, settings, shared.goalTemplate),
    ...(pack && options[room.name]?.count === undefined && packCountOf(room, rooms, pack, options)),
  }));
  const { elements, assets } = (pack && elementsOf(pack, rooms, drawByPool, planning)) ?? {};
  const starts = pack && startsOf(pack, rooms, planning);
  const rules = searchRulesOf(library, templates, settings, shared, planning, starts);
  const [width, length, height] = USUAL_EXTENT;
  const extent = [shared.size?.width ?? width, shared.size?.height ?? length, height].map((side) =>
    Math.min(side, MAX_SIDE),
  );
  return {
    blueprint: {
      ...rules,
      templates,
      pools,
      floors: { min: 1, max: 1 },
      extent: extent as Triple,
      bounds: undefined,
      ...(pack && limitsOf(pack, settings, rooms)),
    },
    whyApart,
    finish: ({ variants }) => ({
      fittings: variants.map((variant) => fittingsOf(rooms[variant.template]!, variant, claims[variant.template]!)),
      elements,
      walk: planWalk(rooms, assets),
    }),
  };
}

function readBlockRooms(
  options: Record<string, TemplateOptions>,
  { folder }: AssembleOptions,
  pack: OpenPack | undefined,
  planning: Planning,
): Library<RoomOfBlocks> | undefined {
  const inFolder = byRoomName(folder ? planning.blockRoomsOf(folder) : [], planning.refuse);
  if (folder && inFolder.size === 0) planning.refuse(["assemble", "folder"], MIXED);
  const fileByName = new Map<string, BlockRoom>([...(pack?.all ?? []), ...inFolder]);
  const names = new Set([...(pack?.reached ?? []), ...inFolder.keys(), ...Object.keys(options)].sort(compareText));
  if (!checkRoomCount(names.size, planning.refuse)) return undefined;

  const optionsByName = new Map(sortedEntries(options));
  const rooms: RoomOfBlocks[] = [];
  for (const name of names) {
    const { count, depth } = pack?.rulesByPiece.get(name) ?? {};
    const own: TemplateOptions = { count, depth, ...optionsByName.get(name) };
    const refuse: Planning["refuse"] = (setting, message) => planning.refuse(["templates", name, ...setting], message);
    const file = fileOf(name, own, fileByName, pack?.ids ?? [], planning);
    if (typeof file === "string") refuse([], file);
    else if (own.enabled !== false) rooms.push(roomOfBlocks({ name, options: own, refuse }, file));
  }
  checkConnectorCount(rooms, planning.refuse);
  return { rooms, names };
}

const MIXED = "drawn rooms and rooms of Minecraft blocks do not mix in one dungeon";

/** Returns the reason when there is none. */
function fileOf(
  name: string,
  { file, map }: TemplateOptions,
  known: Map<string, BlockRoom>,
  unread: Iterable<string>,
  planning: Planning,
) {
  const named = file ? planning.blockRoomsOf(file) : [];
  if (map !== undefined || (file && named.length === 0)) return MIXED;
  if (named.length > 1) return `"${file!.path}" holds ${named.length} files; pick one, or name it as assemble.folder`;
  const hint = suggestionFor(name, [...known.keys(), ...unread]);
  return (
    named[0] ??
    known.get(name) ??
    `there is no such piece, and it has no file${hint ? `; did you mean "${hint}"?` : ""}`
  );
}

const wholeOf = (size: Triple): Cuboid[] => [{ min: [0, 0, 0], size }];

/** The rules of a count that comes from the pack. A group is not required once the recipe counts one of it. */
function packCountOf(
  { name }: RoomOfBlocks,
  rooms: RoomOfBlocks[],
  { rulesByPiece }: OpenPack,
  options: Record<string, TemplateOptions>,
) {
  const shared = rulesByPiece.get(name)?.shared;
  const among = (pieces: string[]) => rooms.flatMap((room, index) => (pieces.includes(room.name) ? index : []));
  const isCounted = (piece: string) => options[piece]?.count !== undefined;
  return {
    countYields: true,
    ...(shared && {
      shared: {
        templates: among(shared.pieces),
        max: shared.max,
        oneOf: shared.oneOf.some(isCounted) ? [] : among(shared.oneOf),
      },
    }),
  };
}

function geometryOf(room: RoomOfBlocks, claim: Triple, planning: Planning): Geometry {
  const ports = room.connectors.map(({ side, top, min, size, jigsaw }) => {
    const { selection, placement } = jigsaw ?? {};
    return {
      side,
      top,
      min,
      size,
      selection,
      placement,
      aligned: side >= UP && Boolean(jigsaw?.aligned),
      required: false,
    };
  });
  return { size: claim, shape: wholeOf(claim), asset: planning.assetOf(room.file), ports };
}

/** A jigsaw wants the name that it targets. Any other connector wants its own shape and tag. */
function fitOf(connector: BlockConnector, claim: Triple, pack: OpenPack | undefined): Fit {
  const { side, size, jigsaw, rules } = connector;
  const shape = `${Math.max(size[0], size[1])}x${size[2]}`;
  return {
    side,
    offers: jigsaw?.name ?? shape,
    wants: jigsaw?.target ?? shape,
    named: jigsaw !== undefined,
    tag: tagOf(rules),
    ...(jigsaw && pack?.drawsOf(jigsaw)),
    inward: facesInto(connector, wholeOf(claim)),
  };
}

const anchorOf = ({ file }: RoomOfBlocks, name: string | undefined) => file.jigsaws.find((each) => each.name === name);

function startsOf({ start, startJigsaw }: OpenPack, rooms: RoomOfBlocks[], planning: Planning): Weighted[] {
  const starts = rooms.flatMap((room, template) => {
    const { name, rules } = room;
    if (startJigsaw && !anchorOf(room, startJigsaw)) return [];
    const weight = start.weightByRoom.has(name) ? (rules.weight ?? start.weightByRoom.get(name)!) : 0;
    return weight > 0 ? { template, weight } : [];
  });
  if (starts.length === 0)
    planning.refuse(
      ["datapack", "startPool"],
      `there is no possible start: ${start.id} has no piece ${startJigsaw ? `with a jigsaw named ${startJigsaw}` : "that can be placed"}`,
    );
  return starts;
}

/** The game's own limits: a depth, and a distance from the middle of the start piece, just over its base or start jigsaw. */
function limitsOf(pack: OpenPack, settings: AssembleOptions, rooms: RoomOfBlocks[]): Partial<SearchRules> {
  const { across, below, above } = pack.reach;
  const limits = {
    // With a size of 0 the game places the start alone, without even its fallbacks.
    depthLimit: pack.depth && pack.depth + 1,
    bounds: { min: [-across, -across, -below], size: [2 * across + 1, 2 * across + 1, below + above + 1] } as Cuboid,
    // The game sinks the start piece by one block after it has fixed the centre.
    anchors: rooms.map((room) => (anchorOf(room, pack.startJigsaw)?.at[1] ?? 0) + 1),
    aliases: pack.aliases,
  };
  return settings.style === "branching" ? limits : { ...limits, style: "exhaust", rooms: settings.rooms };
}

function fittingsOf({ spawn, connectors }: RoomOfBlocks, variant: Variant, size: Triple): Fittings {
  const orient = (cuboid: Cuboid) => orientCuboid(cuboid, size, variant);
  return {
    doors: connectors.map(({ door }) => door.map(orient)),
    spawn: spawn && {
      at: orient({ min: spawn.at, size: [1, 1, 1] }).min,
      facing: FACINGS[orientSide(FACINGS.indexOf(spawn.facing), variant)]!,
    },
  };
}

function doubtVersions(rooms: RoomOfBlocks[], planning: Planning): void {
  const versions = [...new Set(rooms.map(({ file }) => file.dataVersion))].sort((a, b) => a - b);
  if (versions.length < 2) return;
  const described = versions.map((version) => {
    const [first, ...others] = rooms.filter(({ file }) => file.dataVersion === version);
    return `${version} (${first!.name}${others.length ? ` and ${others.length} more` : ""})`;
  });
  const message = `The rooms have mixed data versions: ${described.join(", ")}. A file holds one, so it takes the oldest among its pieces.`;
  planning.doubt(["templates"], "versions", message);
}
