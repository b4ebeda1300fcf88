import { serveStudio } from "../node/studio.ts";

export async function studioCommand(folder: string | undefined, { port }: { port?: number }): Promise<void> {
  const { url } = await serveStudio({ folder, port });
  console.log(url);
  console.error(`Open that address to ${folder ? `edit ${folder}` : "try the presets"}. Ctrl+C stops the studio.`);
}
