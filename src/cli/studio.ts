export async function studioCommand(_folder: string | undefined, _flags: { port?: number }): Promise<void> {
  throw new Error("The studio is not built yet.");
}
