import { unzipSync } from "fflate";
import { InputError } from "../../core/input-error.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";

/** The entries of a zip that `wanted` picks, by name. */
export function unzip(bytes: Uint8Array, file: string, wanted: (name: string) => boolean): Map<string, Uint8Array> {
  // Some Windows programs write backslashes.
  const slashed = (name: string) => name.replaceAll("\\", "/");
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!wanted(slashed(name))) return false;
        total += originalSize;
        if (total > MAX_FILE_BYTES) throw new Error(`it unpacks to over the limit of ${MAX_FILE_BYTES >> 20} MB`);
        return true;
      },
    });
    return new Map(Object.entries(entries).map(([name, content]) => [slashed(name), content]));
  } catch (error) {
    throw new InputError({ file, message: `this cannot be read as a zip: ${(error as Error).message}` });
  }
}
