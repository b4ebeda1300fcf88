import { Document, isCollection, isPair, visit } from "yaml";
import { bytesOf, type OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { SEAL, seal } from "../../core/seal.ts";
import type { Settings } from "../../recipe/settings.ts";
import { extensionOf } from "../paths.ts";

const LONGEST_INLINE_MAP = 90;

/** Settings as a recipe file for a person to go on editing. `notes` become comments at its top. */
export function recipeFile(settings: Settings, path: string, notes: string[] = []): OutputFile {
  const extension = extensionOf(path);
  const lines = [
    `${SEAL} (lets convert tell whether this file was edited)`,
    ...notes.flatMap((note) => note.split(/[\r\n]+/)),
  ];
  if (extension === ".json")
    return { path, bytes: seal(bytesOf(`${JSON.stringify({ $comment: lines.join("\n"), ...settings }, null, 2)}\n`)) };
  if (extension !== ".yaml" && extension !== ".yml")
    throw new InputError({
      file: path,
      message: "this converts to a recipe, .yaml or .json; `generate` makes its levels",
    });

  const document = new Document(settings, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const flat = node.items.every((item) => !isCollection(isPair(item) ? item.value : item));
      const short = !isPair(node.items[0]) || JSON.stringify(node).length <= LONGEST_INLINE_MAP;
      node.flow = flat && short && node !== document.contents;
    },
  });
  document.commentBefore = lines.map((line) => ` ${line}`).join("\n");
  return { path, bytes: seal(bytesOf(document.toString({ lineWidth: 0 }))) };
}
