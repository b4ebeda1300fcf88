import type { Art } from "../content/art.ts";
import type { OutputFile } from "../core/files.ts";
import type { Level } from "../level/level.ts";
import type { PictureOptions } from "./picture-options.ts";
import type { Zlib } from "./png/chunks.ts";

export type Engine = "godot" | "unity";

/** What a format's writer is asked for. A format that does not suit the level throws an `InputError` saying why. */
export interface Export {
  level: Level;
  art: Art;
  path: string;
  picture: PictureOptions;
  engine?: Engine;
  /** For pictures of the level. An image beside a map is named by its bytes, so it is packed alike everywhere. */
  zlib?: Zlib;
}

/** Gives the file at `path` first, and then any that go beside it. */
export type LevelWriter = (request: Export) => OutputFile[] | Promise<OutputFile[]>;

/** The writer of a format that holds one floor. */
export type FloorWriter = (request: Export, floor: number) => OutputFile[] | Promise<OutputFile[]>;
