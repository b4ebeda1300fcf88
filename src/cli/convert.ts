import { InputError } from "../core/input-error.ts";
import { watchedDisk } from "../node/disk.ts";
import { convertFile } from "../project/export/convert.ts";
import { readLevelFile } from "../project/load/read-level.ts";
import { levelOutputs, type OutputFlags, save } from "./outputs.ts";

export async function convertCommand(input: string, flags: OutputFlags): Promise<void> {
  if (!flags.out) throw new InputError({ message: "convert needs a file to write: --out FILE" });
  const files = watchedDisk();
  const level = await readLevelFile(input, files);
  const outputs = level ? levelOutputs(level, flags, files) : convertFile(input, flags.out, files, flags);
  await save(await outputs, flags, files);
}
