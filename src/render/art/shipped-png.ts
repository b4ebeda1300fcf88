/** The bytes of `presets/tiles/undercroft.png`. The studio, which serves that file, swaps in a module that fetches it. */
export async function readShippedPng(): Promise<Uint8Array> {
  const text = atob((await import("../generated/sheet-png.ts")).SHEET_PNG);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
