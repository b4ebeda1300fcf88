import { InputError } from "../core/input-error.ts";
import { watchedDisk } from "../node/disk.ts";
import { convertFile } from "../project/export/convert.ts";
import { SEED_MARK } from "../project/export/seed-path.ts";
import { readLevelFile } from "../project/load/read-level.ts";
import { checkEngine } from "./engine-flag.ts";
import { type OutputFlags, save, writeLevel } from "./outputs.ts";
import { noteUnknownSurround } from "./surround-flag.ts";
import { noteUnusedFlags } from "./unused-flags.ts";

export async function convertCommand(input: string, flags: OutputFlags): Promise<void> {
  if (!flags.out) throw new InputError({ message: "convert needs a file to write: --out FILE" });
  checkEngine(flags);
  noteUnusedFlags(flags);
  await noteUnknownSurround(flags);
  const files = watchedDisk();
  const level = await readLevelFile(input, files);
  if (level) return writeLevel(level, flags, files);
  if (flags.engine) throw new InputError({ file: input, message: "this is no level file, so --engine does not apply" });
  const seeded = flags.out.find((path) => path.includes(SEED_MARK));
  if (seeded)
    throw new InputError({ file: seeded, message: `${input} is no level file, so it has no seed for ${SEED_MARK}` });
  await save(await convertFile(input, flags.out, files, flags), flags, files);
}
