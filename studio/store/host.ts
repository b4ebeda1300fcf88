// Where saved files come from: the presets in this build, and the server's folder or else this tab's own store.
import { effect, signal } from "@preact/signals";
import { InputError } from "undercroft";
import { readShippedPng } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { openShelf } from "./browser-shelf.ts";
import { folderId, importWhenConnected, isCutOff, serverAnswers, waitForServer } from "./connection.ts";
import { type Disk, isShipped, type Stored } from "./doc.ts";
import { diskOn } from "./shelf.ts";

export { isShipped };

const urlByPreset = new Map(
  Object.entries(
    import.meta.glob<string>(["../../presets/**/*", "!**/tiles/undercroft.png"], {
      query: "?url",
      import: "default",
      eager: true,
    }),
  ).map(([path, url]) => [path.replace("../../presets", SHIPPED), url]),
);

/** The library holds this picture already. */
const SHEET = `${SHIPPED}/tiles/undercroft.png`;

export const SHIPPED_PATHS = [...urlByPreset.keys(), SHEET].sort();
export const hasFolder = folderId !== undefined;
export const folderName = signal<string>();
export const CUT_OFF = "the studio's server does not answer";

const CHANGED = 412;
const OTHER_FOLDER = 409;

/** A read waits for a server that has stopped, which is no fault of the file. A write fails at once. */
async function request(file: string, url: string, write?: RequestInit): Promise<Response> {
  const response = await fetch(url, write).catch(() => undefined);
  if (response?.ok || response?.status === CHANGED) return response;
  if (response && response.status !== OTHER_FOLDER) throw new InputError({ file, message: await response.text() });
  if (write) {
    void serverAnswers();
    throw new InputError({ file, message: CUT_OFF });
  }
  if (!(await waitForServer())) await new Promise((resolve) => setTimeout(resolve, 500));
  return request(file, url);
}

const api = (name: string, query = {}) => `api/${name}?${new URLSearchParams({ folder: folderId!, ...query })}`;

async function fetchStored(path: string, url: string | undefined): Promise<Stored> {
  const response = url && (await request(path, url));
  if (!response || response.status === 204) return {};
  return { bytes: new Uint8Array(await response.arrayBuffer()), version: response.headers.get("ETag") ?? undefined };
}

const folder: Disk = {
  read: (path) => fetchStored(path, api("file", { path })),
  async write(path, bytes, version) {
    const headers: HeadersInit = version ? { "If-Match": version } : {};
    const init = { method: bytes ? "PUT" : "DELETE", headers, body: bytes as BodyInit };
    const response = await request(path, api("file", { path }), init);
    return response.ok ? { bytes, version: response.headers.get("ETag") ?? undefined } : undefined;
  },
  async list() {
    const { name, paths } = await (await request("the folder", api("folder"))).json();
    folderName.value = name;
    return paths;
  },
};

const own = hasFolder ? Promise.resolve(folder) : openShelf<Stored>("files").then(diskOn);

export const disk: Disk = {
  async read(path) {
    if (path === SHEET) return { bytes: await importWhenConnected(readShippedPng) };
    return isShipped(path) ? fetchStored(path, urlByPreset.get(path)) : (await own).read(path);
  },
  write: async (path, bytes, version) => (await own).write(path, bytes, version),
  list: async () => (await own).list(),
};

/** Calls back with a path that changed, or with none when changes may have been missed. */
export function watchFolder(onChange: (path?: string) => void): void {
  const isHidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));
  effect(() => {
    // A browser opens six connections to a server at most, so a tab in the background gives its own up.
    if (isHidden.value || isCutOff.value) return;
    const events = new EventSource(api("changes"));
    events.onopen = () => onChange();
    events.onmessage = ({ data }) => onChange(JSON.parse(data));
    events.onerror = () => void serverAnswers();
    return () => events.close();
  });
}
