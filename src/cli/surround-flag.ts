import type { OutputFlags } from "./outputs.ts";

/** Only a note, since a later version of the game may have the block. */
export async function noteUnknownSurround({ surround }: OutputFlags): Promise<void> {
  if (surround === undefined) return;
  const [{ idDoubter }, { parseState }] = await Promise.all([
    import("../content/game-ids.ts"),
    import("../level/laying/states.ts"),
  ]);
  const doubt = idDoubter("block")(parseState(surround).name);
  if (doubt) console.error(`note: --surround: ${doubt}`);
}
