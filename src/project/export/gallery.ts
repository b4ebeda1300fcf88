import { base64Of } from "../../core/base64.ts";
import type { Files } from "../../core/files.ts";
import { generate } from "../../recipe/generate.ts";
import type { Recipe } from "../../recipe/recipe.ts";
import { gallerySeeds } from "../../sweep/gallery.ts";
import type { GalleryPicture } from "../../sweep/html.ts";
import type { SweepReport } from "../../sweep/tally.ts";
import { loadArt } from "../load/assets.ts";
import { exportLevel } from "./outputs.ts";

const PICTURE_WIDTH = 640;

/** The first floor of each typical and extreme seed, in flat colours: the art is lost at this size. */
export async function galleryOf(report: SweepReport, recipe: Recipe, files: Files): Promise<GalleryPicture[]> {
  const art = await loadArt(recipe, files);
  const pictures: GalleryPicture[] = [];
  for (const shown of gallerySeeds(report)) {
    const { level } = generate(recipe, shown);
    if (!level) continue;
    const scale = level.floors[0] && Math.ceil(PICTURE_WIDTH / level.floors[0].width);
    const [png] = await exportLevel(level, "seed.png", { art, picture: { flat: true, scale } });
    pictures.push({ ...shown, source: `data:image/png;base64,${base64Of(png!.bytes)}` });
  }
  return pictures;
}
