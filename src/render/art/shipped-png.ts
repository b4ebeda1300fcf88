/** The bytes of `presets/tiles/undercroft.png`. */
export async function readShippedPng(): Promise<Uint8Array> {
  const text = atob((await import("../generated/sheet-png.ts")).SHEET_PNG);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
