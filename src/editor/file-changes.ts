// What an edit gives back. Nothing is written: the caller saves the changes.
import type { Files } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { ProjectEdit } from "./project-edit.ts";

/** Without `bytes`, the file is taken away. */
export interface FileChange {
  path: string;
  bytes?: Uint8Array;
}

/** The files as they would read once the changes were made. Folders list as before. */
export function withChanges(files: Files, changes: FileChange[]): Files {
  return {
    list: (folder, options) => files.list(folder, options),
    async read(file) {
      const change = changes.findLast(({ path }) => path === file);
      if (change && !change.bytes) throw new InputError({ file, message: "there is no such file" });
      return change?.bytes ?? files.read(file);
    },
  };
}

/** The recipe's file with several settings changed, one after another. Empty when there are none. */
export async function withSettings(first: ProjectEdit, settings: [RecipePath, unknown][]): Promise<FileChange[]> {
  let changes: FileChange[] = [];
  for (const [setting, wanted] of settings) {
    const draft = changes.length ? await ProjectEdit.open(first.file, withChanges(first.files, changes)) : first;
    changes = [await draft.withSetting(setting, wanted)];
  }
  return changes;
}
