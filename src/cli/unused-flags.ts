import { extensionOf } from "../project/paths.ts";
import type { OutputFlags } from "./outputs.ts";

const PICTURES = [".png", ".uvtt", ".dd2vtt"];
const GROUPS: [flags: string[], extensions: string[]][] = [
  [["scale", "flat", "lighting", "captions", "walkthrough", "gates", "refused"], PICTURES],
  [["surround"], [".schem", ".nbt"]],
  [["schemVersion"], [".schem"]],
];

/** Only a note, since a script may give the same flags for every format. */
export function noteUnusedFlags(flags: OutputFlags): void {
  const written = (flags.out ?? []).map(extensionOf);
  for (const [names, extensions] of GROUPS) {
    if (extensions.some((extension) => written.includes(extension))) continue;
    for (const name of names.filter((each) => each in flags)) {
      const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
      console.error(`note: --${flag} has no effect without an --out that ends in ${extensions.join(" or ")}`);
    }
  }
}
