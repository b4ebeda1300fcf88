// Where saved files come from: the presets in this build, and the server's folder when there is one.
import { InputError } from "undercroft";
import { SHIPPED } from "undercroft/project";

export interface Stored {
  /** Undefined when there is no such file. */
  bytes?: Uint8Array;
  version?: string;
}

const urlByPreset = new Map(
  Object.entries(import.meta.glob<string>("../../presets/**/*", { query: "?url", import: "default", eager: true })).map(
    ([path, url]) => [path.replace("../../presets", SHIPPED), url],
  ),
);

export const SHIPPED_PATHS = [...urlByPreset.keys()].sort();
export const isShipped = (path: string): boolean => path.startsWith(SHIPPED);

/** False on a static site, where files are dropped in and downloaded. */
export const hasFolder = document.documentElement.hasAttribute("data-folder");

async function request(file: string, url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new InputError({ file, message: "the studio's server does not answer; start it again on the same port" });
  });
  if (response.ok || response.status === 412) return response;
  throw new InputError({ file, message: await response.text() });
}

const urlOf = (path: string) => `api/file?${new URLSearchParams({ path })}`;

export async function fetchStored(path: string): Promise<Stored> {
  const url = isShipped(path) ? urlByPreset.get(path) : hasFolder && urlOf(path);
  const response = url && (await request(path, url));
  if (!response || response.status === 204) return {};
  return { bytes: new Uint8Array(await response.arrayBuffer()), version: response.headers.get("ETag") ?? undefined };
}

/** Gives the new version, or undefined when the file is no longer at `version` and so was left alone. */
export async function store(path: string, bytes: Uint8Array, version?: string): Promise<string | undefined> {
  const headers: HeadersInit = version ? { "If-Match": version } : {};
  const response = await request(path, urlOf(path), { method: "PUT", headers, body: bytes as BodyInit });
  return response.headers.get("ETag") ?? undefined;
}

export const fetchFolder = async (): Promise<{ name: string; paths: string[] }> =>
  (await request("the folder", "api/folder")).json();

/** Calls back with a path that changed, or with none when changes may have been missed. */
export function watchFolder(onChange: (path?: string) => void): void {
  let events: EventSource | undefined;
  // A browser opens six connections to a server at most, so a tab in the background gives its own up.
  const connect = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("api/changes");
    events.onopen = () => onChange();
    events.onmessage = ({ data }) => onChange(JSON.parse(data));
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
