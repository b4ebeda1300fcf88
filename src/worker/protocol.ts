import { type GenerateOptions, generate, type Progress, type Result } from "../recipe/generate.ts";
import type { RecipeData } from "../recipe/recipe.ts";
import { withCode } from "../recipe/with-code.ts";

export interface Request {
  recipe: RecipeData;
  seed: GenerateOptions["seed"];
  onlyFloor?: number;
}

export type Reply = { progress: Progress } | { result: Result };

/** The thread's side. Whatever is thrown here reaches the caller as the thread's error. */
export function answer({ recipe, ...options }: Request, post: (reply: Reply, transfer: ArrayBuffer[]) => void): void {
  const result = generate(withCode(recipe), { ...options, onProgress: (progress) => post({ progress }, []) });
  const buffers = result.level?.floors.map(({ cells }) => cells.buffer as ArrayBuffer);
  post({ result }, [...new Set(buffers)]);
}
