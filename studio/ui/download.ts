import type { OutputFile } from "undercroft/project";
import { importWhenConnected } from "../store/connection.ts";

const KEEP_URL_MS = 60_000;

/** One file as it is; several as `name.zip`, in which they keep their folders. */
export async function download(files: OutputFile[], name = "undercroft"): Promise<void> {
  let { path, bytes } = files[0]!;
  if (files.length > 1) {
    const { zipSync } = await importWhenConnected(() => import("fflate"));
    path = `${name}.zip`;
    bytes = zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes])));
  }
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
