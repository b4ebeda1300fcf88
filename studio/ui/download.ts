import type { OutputFile } from "undercroft/project";
import { importWhenConnected } from "../store/connection.ts";

const KEEP_URL_MS = 60_000;
/** `unzip` garbles the accents in a zip that says it was made on DOS, and a level then cannot find its maps. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** One file as it is; several as `name.zip`, in which they keep their folders. */
export async function download(files: OutputFile[], name = "undercroft"): Promise<void> {
  let { path, bytes } = files[0]!;
  if (files.length > 1) {
    const { zipSync } = await importWhenConnected(() => import("fflate"));
    path = `${name}.zip`;
    bytes = zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes])), AS_ON_UNIX);
  }
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
