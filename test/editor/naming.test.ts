// Renaming and deleting rooms, and what the tool says of one.
import { expect, test } from "vitest";
import { remarksOn, whyUnplaced } from "../../src/editor/editing.ts";
import { generate } from "../../src/recipe/generate.ts";
import { propertyXml } from "../support/maps.ts";
import { objectXml, project, SHEET, TOMB, tiledRoom } from "./project.ts";

const EVERYWHERE = `# Mine
layout: assemble
assemble:
  corridors: "great-hall, hall"
  path: { rooms: [gate, hall], ends: [ hall ] } # the way
  branches: { side: { ends: [hall] } }
goal: { template: hall }
locks: { named: [{ key: k, guards: { template: hall }, in: { template: hall } }] }
graphs: { a: { rooms: { one: { templates: [hall] } } } }
floors: [{ templates: { hall: { weight: 2 } } }]
templates:
  # First
  hall: # the big one
    connectors: { north: { allow: { hall: 2 } } }
    map: "#+#\\n#.#\\n###"
  great-hall:
    allow: ["hall: 3", gate]
    slide: { deny: [hall] }
`;

const room = (extra = "") => tiledRoom(["#+#", "#.#", "#+#"], extra, "../sheet.png");
const FOLDER = "layout: assemble\nassemble: { folder: rooms, rooms: 3 }\ntemplates:\n  cell: { weight: 2 } # small\n";
const inFolder = (extra?: string) =>
  project(FOLDER, { ...SHEET, "rooms/cell.tmx": room(), "rooms/way.tmx": room(extra) });

test.each(["\n", "\r\n"])("every reference follows a rename, and nothing else changes", async (eol) => {
  const tomb = project(EVERYWHERE.replaceAll("\n", eol));
  await tomb.edit("hall", { do: "rename room", to: "nave" });
  const wanted = EVERYWHERE.replace(/(?<!great-)hall/g, "nave").replaceAll("\n", eol);
  expect(tomb.text()).toBe(wanted);
});

test("a name that is taken or will not do is refused", async () => {
  const tomb = project(TOMB);
  await expect(tomb.edit("hall", { do: "rename room", to: "Gate" })).rejects.toThrow("already");
  await expect(tomb.edit("hall", { do: "rename room", to: "a b" })).rejects.toThrow("will not do");
  await tomb.edit("gate", { do: "rename room", to: "7" });
  expect(generate(await tomb.load(), { seed: 1 }).level.pieces[0].template).toBe("7");
});

test("a folder's room takes its file along, and other maps and recipes follow", async () => {
  const list = propertyXml("Allow", "string", "way, cell: 2");
  const tomb = inFolder(`${list}<objectgroup>${objectXml(1, "connector", 1, 0, list)}</objectgroup>`);
  Object.assign(tomb.contents, {
    "deep.yaml": "extends: ./recipe.yaml\ngoal: { template: cell }\n",
    "cave.yaml": "layout: cave\nvaults: { from: { cell: { file: ./rooms/cell.tmx } } }\n",
  });
  await tomb.edit("cell", { do: "rename room", to: "tomb", recipes: ["deep.yaml", "cave.yaml", "recipe.yaml"] });
  expect(tomb.contents["rooms/cell.tmx"]).toBeUndefined();
  expect(tomb.text("rooms/tomb.tmx")).toBe(room());
  expect(tomb.text("rooms/way.tmx").match(/way, \w+: 2/g)).toEqual(["way, tomb: 2", "way, tomb: 2"]);
  expect(tomb.text()).toBe(FOLDER.replace("cell", "tomb"));
  expect(tomb.text("deep.yaml")).toContain("template: tomb");
  expect(tomb.text("cave.yaml")).toContain("cell: { file: ./rooms/tomb.tmx }");
  await tomb.load();
});

test.each(["weight: 2", "file: rooms/cell.tmx"])("a folder's room with %s goes with its file", async (entry) => {
  const tomb = inFolder();
  tomb.contents["recipe.yaml"] = FOLDER.replace("weight: 2", entry);
  await tomb.edit("cell", { do: "remove room" });
  expect((await tomb.rooms()).map(({ name }) => name)).toEqual(["way"]);
});

test("a room that is still named, or that a folder's map would replace, is not deleted", async () => {
  const tomb = inFolder();
  tomb.contents["recipe.yaml"] = `${FOLDER}goal: { template: cell }\n`;
  await expect(tomb.edit("cell", { do: "remove room" })).rejects.toThrow("goal.template");
  tomb.contents["recipe.yaml"] = FOLDER.replace("weight: 2", 'map: "#+#\\n#.#\\n###"');
  await expect(tomb.edit("cell", { do: "remove room" })).rejects.toThrow("rooms/cell.tmx");
});

test("a room whose rules cannot be met is marked with the reason, and the others are not", async () => {
  const marked = async (rules) => {
    const tomb = project(TOMB.replace("weight:   3", rules));
    const outcome = await tomb.load().then(
      (recipe) => ({ problems: [], report: generate(recipe, { seed: 1 }).report }),
      ({ problems }) => ({ problems }),
    );
    const remarks = (await tomb.rooms()).flatMap((each) =>
      remarksOn(each, outcome).map((remark) => ({ ...remark, room: each.name })),
    );
    return remarks.filter(({ severity }) => severity !== "note");
  };
  expect(await marked("depth: 40+")).toMatchObject([{ room: "hall", severity: "shortfall", key: "depth" }]);
  expect(await marked("count: 1\n    floor: 3")).toMatchObject([{ room: "hall", severity: "error", key: "floor" }]);
  expect(await marked("count: 30")).toContainEqual(
    expect.objectContaining({ room: "hall", message: expect.stringMatching("limit of 8") }),
  );
  expect(
    whyUnplaced(
      { name: "hall", enabled: true, weight: 1 },
      { pieces: [] },
      { refusals: { hall: { depth: 2, overlap: 9 } } },
    ),
  ).toMatch("in the way");
});

test("a vault of one floor is listed, changed, renamed and removed where it stands", async () => {
  const own = 'vaults: { from: { nook: { map: "###\\n#.#\\n#+#" } } }';
  const stack = `layout: cave\nsize: 30x30\nfloors:\n  - {}\n  - { size: 32x32, ${own} }\n`;
  const cave = project(stack);
  await cave.edit("nook", { do: "set", key: "weight", value: 3 });
  await cave.edit("nook", { do: "rename room", to: "niche" });
  expect(await cave.rooms()).toMatchObject([{ name: "niche", isVault: true, weight: 3 }]);
  expect(cave.yaml().floors[1].vaults.from.niche.weight).toBe(3);
  await cave.load();
  await cave.edit("niche", { do: "remove room" });
  expect(cave.yaml().floors).toEqual([{}, { size: "32x32" }]);

  const heir = project("extends: stack.yaml\n", { "stack.yaml": stack });
  await expect(heir.edit("nook", { do: "set", key: "weight", value: 3 })).rejects.toThrow("Open that one");
});
