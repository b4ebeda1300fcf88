import type { Files } from "../../core/files.ts";
import type { Level } from "../../level/level.ts";
import { type Verdict, verify } from "../../play/index.ts";
import { prove } from "../../play/prove.ts";
import { readExported } from "./read-exported.ts";

/** An exported level is playable only if it is so however a game reads its maps. Undefined for any other drawing. */
export async function verifyExported(path: string, files: Files): Promise<(Verdict & { level: Level }) | undefined> {
  const exported = await readExported(path, files);
  if (!exported) return undefined;
  const { level, findings: ofMaps, byProperties } = exported;
  const verdict = verify(level);
  const hasNoStart = ofMaps.some(({ rule }) => rule === "start");
  const findings = [...verdict.findings.filter(({ rule }) => !hasNoStart || rule !== "start"), ...ofMaps];
  if (verdict.ok && byProperties) {
    // A tile that stops nobody may leave a pocket in the rock, which harms nobody either.
    const errors = prove(byProperties).filter(({ severity, rule }) => severity === "error" && rule !== "reachable");
    for (const error of errors)
      findings.push({ ...error, message: `In a game that goes by the map's properties: ${error.message}` });
  }
  const ok = findings.every(({ severity }) => severity !== "error");
  return { level, ok, findings, walkthrough: ok ? verdict.walkthrough : [] };
}
