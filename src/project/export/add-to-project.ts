// Adds a level to the LDtk project that its theme names. Of the project's text, only `nextUid` changes, and
// lists gain the level and its entries in the table of contents.
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { basename, dirname, extname, join } from "pathe";
import type { Art } from "../../content/art.ts";
import { bytesOf, type Files, type OutputFile, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { Contents } from "../../formats/ldtk/project-level/contents.ts";
import { firstIidOf, levelsFor, textOfLevel } from "../../formats/ldtk/project-level/levels.ts";
import { levelFolderOf, recordPathOf } from "../../formats/ldtk/project-level/record.ts";
import { type Splice, spaceBefore, spliced } from "../../formats/tiled/revise/map-text.ts";
import type { Level } from "../../level/level.ts";
import { cached } from "../load/assets.ts";
import { openProject } from "../load/drawings.ts";

export interface Added {
  /** The identifiers of the new levels, one for each floor. None if the project has this level already. */
  names: string[];
  /** For `saveFiles`. The project is last, so that it never names a file that is not there yet. */
  files: (OutputFile & { was?: Uint8Array | null })[];
}

/** What a level's contents refer to. */
function signatureOf({ defs }: Record<string, unknown>): string {
  const { layers, entities, levelFields } = defs as Record<string, unknown>;
  return JSON.stringify([layers, entities, levelFields]);
}

/** Adds items to the end of a list, spaced as its first is. */
function appended(text: string, list: Node, items: string[]): Splice {
  const first = list.children?.[0];
  const lead = first ? text.slice(spaceBefore(text, first.offset), first.offset).replace(/\r/g, "") : "";
  const end = spaceBefore(text, list.offset + list.length - 1);
  return { start: end, end, content: items.map((each, index) => `${first || index ? "," : ""}${lead}${each}`) };
}

function contentsSplices(text: string, root: Node, contents: Contents): Splice[] {
  const entry = findNodeAtLocation(root, ["toc"])?.children?.find(
    (each) => findNodeAtLocation(each, ["identifier"])?.value === contents.identifier,
  );
  if (!entry) return [];
  const [old, full] = ["instances", "instancesData"].map((key) => findNodeAtLocation(entry, [key]));
  const add = (list: Node | undefined, items: object[]) =>
    list?.type === "array"
      ? [
          appended(
            text,
            list,
            items.map((item) => JSON.stringify(item)),
          ),
        ]
      : [];
  const iids = contents.instancesData.map((each) => each.iids);
  return full ? [...add(old, contents.instances), ...add(full, contents.instancesData)] : add(old, iids);
}

/** Nothing is written: the caller saves the files. `art` is from `loadArt`. */
export async function addToProject(level: Level, path: string, art: Art, from: Files): Promise<Added> {
  const files = cached(from);
  const project = await openProject(path, files);
  const theme = art.theme?.ldtk;
  if (!theme || signatureOf(theme.tree) !== signatureOf(project.whole)) {
    const why = theme
      ? `its layers and entities are not those of the theme's project, ${theme.path}`
      : "the recipe's theme does not name it";
    throw new InputError({ file: path, message: `a level cannot be added to this project: ${why}` });
  }
  const iid = firstIidOf(level);
  if (project.levels.some(({ json }) => json.iid === iid)) return { names: [], files: [] };

  const folder = project.whole.externalLevels ? levelFolderOf(path) : undefined;
  const taken = (folder ? await files.list(folder, { shallow: true }) : undefined)?.map((name) =>
    basename(name, extname(name)),
  );
  const { levels, contents, recordFile, worldIndex, nextUid } = levelsFor(
    level,
    art,
    project,
    recordPathOf(path, iid),
    taken,
  );
  const beside: Added["files"] = [recordFile];
  const texts = levels.map((each) => {
    if (!folder) return textOfLevel(each);
    const externalRelPath = `${basename(folder)}/${each.head.identifier}.ldtkl`;
    const text = textOfLevel(each, { __header__: project.whole.__header__ });
    beside.push({ path: join(dirname(path), externalRelPath), bytes: bytesOf(text), was: null });
    return JSON.stringify({ ...each.head, externalRelPath, layerInstances: null });
  });

  const was = await files.read(path);
  const text = textOf(was, path);
  const root = parseTree(text)!;
  const list =
    findNodeAtLocation(root, worldIndex < 0 ? ["levels"] : ["worlds", worldIndex, "levels"]) ??
    project.source.refuse("this project has no list of levels");
  const counter = findNodeAtLocation(root, ["nextUid"])!;
  const bytes = spliced(was, text, [
    { start: counter.offset, end: counter.offset + counter.length, content: [String(nextUid)] },
    appended(text, list, texts),
    ...contents.flatMap((entry) => contentsSplices(text, root, entry)),
  ]);
  return { names: levels.map(({ head }) => head.identifier), files: [...beside, { path, bytes, was }] };
}
