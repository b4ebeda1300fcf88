import type { Theme } from "../content/theme.ts";
import type { Files } from "../core/files.ts";

export async function readTheme(_path: string, _files: Files): Promise<Theme> {
  throw new Error("Themes are not built yet.");
}
