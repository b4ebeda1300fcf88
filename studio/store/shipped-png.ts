// Stands in for the library's module of this name, which holds a second copy of the picture: see vite.config.ts.
import url from "../../presets/tiles/undercroft.png?url";

export async function readShippedPng(): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the default tileset could not be fetched: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
