import type { Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import type { Finding } from "../../core/report.ts";
import { composeBlocks } from "../../formats/minecraft/compose.ts";
import type { Level } from "../../level/level.ts";
import { type Verdict, verify } from "../../play/index.ts";
import { proveBlocks } from "../../play/prove-blocks.ts";
import { loadArt } from "../load/assets.ts";

/** `verify` for a dungeon of Minecraft blocks: its geometry, and then the walk, for which it reads the rooms' files. */
export async function verifyBlocks(level: Level, files: Files): Promise<Verdict> {
  const verdict = verify(level);
  if (!verdict.ok) return verdict;
  const findings = [...verdict.findings, ...(await walk(level, files))];
  return { ...verdict, ok: findings.every(({ severity }) => severity === "note"), findings };
}

async function walk(level: Level, files: Files): Promise<Finding[]> {
  const finding = (severity: Finding["severity"], message: string) => [
    { severity, rule: "walk", subject: "level", message },
  ];
  let art: Awaited<ReturnType<typeof loadArt>> | undefined;
  try {
    art = await loadArt(level, files);
    return proveBlocks(level, composeBlocks(level, art), art.blocks!);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [cause] = error.message.split("\n");
    if (art?.blocks) return finding("error", `The blocks cannot be put together: ${cause}.`);
    return finding("note", `Only the geometry was proved, since the rooms' blocks could not be read: ${cause}`);
  }
}
