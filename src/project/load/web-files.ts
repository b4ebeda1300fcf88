import { bytesOf, type Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { presetSettings } from "../../recipe/generated/preset-settings.ts";
import { recipePath } from "../paths.ts";

/** Files fetched from under an address, with the presets' recipes to extend. A server does not list its folders. */
export function webFiles(base: string | URL): Files {
  return {
    list: async () => undefined,
    async read(file) {
      const preset = Object.keys(presetSettings).find((name) => recipePath(name) === file);
      if (preset) return bytesOf(JSON.stringify(presetSettings[preset]));
      const response = await fetch(new URL(file.split("/").map(encodeURIComponent).join("/"), base));
      // A development server answers with its own page for a file that it does not have.
      if (response.ok && !response.headers.get("content-type")?.includes("html"))
        return new Uint8Array(await response.arrayBuffer());
      throw new InputError({ file, message: `cannot be read from ${base}` });
    },
  };
}
