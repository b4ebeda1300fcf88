import type { Files } from "undercroft/project";

/** The workspace as a job sees it, unsaved edits included. The thread fills it in before its first job. */
export const files = {} as Files;

let kept = { othersRevision: -1, bytesByPath: new Map<string, Uint8Array>() };

/**
 * Most edits change only the recipe, and the page is too busy just then to be asked for every other file again. `own` is
 * the recipe's file, with its bytes if they came with the job.
 */
export function keptFiles(own: { path: string; bytes?: Uint8Array }, othersRevision: number): Files {
  if (kept.othersRevision !== othersRevision) kept = { othersRevision, bytesByPath: new Map() };
  const { bytesByPath } = kept;
  return {
    list: files.list,
    async read(path) {
      if (path === own.path) return own.bytes ?? files.read(path);
      if (!bytesByPath.has(path)) bytesByPath.set(path, await files.read(path));
      return bytesByPath.get(path)!;
    },
  };
}
