import type { Files } from "../core/files.ts";
import { digest } from "../core/hash.ts";

type Probe = (files: Files) => Promise<string>;

/** What readers have made of files, so that an editor need not parse every map again after each edit. */
export type ReadMemory = Map<string, { value: unknown; looks: Probe[]; version: string }>;

const digestByBytes = new WeakMap<Uint8Array, string>();

function digestOnce(bytes: Uint8Array): string {
  if (!digestByBytes.has(bytes)) digestByBytes.set(bytes, digest(bytes));
  return digestByBytes.get(bytes)!;
}

/** What `read` gave before under this key, unless a file or a folder that it looked at has changed; and its version. */
export async function recall<T>(
  memory: ReadMemory,
  key: string,
  files: Files,
  read: (files: Files) => Promise<T>,
): Promise<[T, string]> {
  const versionOf = async (looks: Probe[]) =>
    digest((await Promise.all(looks.map((look) => look(files).catch(() => "")))).join("\n"));
  const known = memory.get(key);
  if (known && known.version === (await versionOf(known.looks))) return [known.value as T, known.version];
  const looks: Probe[] = [];
  const value = await read({
    read(path) {
      looks.push((now) => now.read(path).then(digestOnce));
      return files.read(path);
    },
    list(folder, options) {
      looks.push((now) => now.list(folder, options).then(String));
      return files.list(folder, options);
    },
  });
  const version = await versionOf(looks);
  memory.set(key, { value, looks, version });
  return [value, version];
}
