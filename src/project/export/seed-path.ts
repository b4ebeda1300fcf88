export const SEED_MARK = "{seed}";

/** What a file's name cannot hold on some system, dots that could lead to another folder, and the escape itself. */
const UNSAFE = /[<>:"/\\|?*%\p{Cc}]|^\.|[. ]$/gu;

/** A path with a seed in place of `{seed}`. A seed is any text, so `a/b` is written `a%2Fb`. */
export function withSeed(path: string, seed: string): string {
  const escaped = (unsafe: string) => `%${unsafe.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return path.split(SEED_MARK).join(seed.replace(UNSAFE, escaped));
}
