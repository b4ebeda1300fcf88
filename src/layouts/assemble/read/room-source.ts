// What the readers of a room's parts are given, and what they all make of it.
import type { z } from "zod";
import type { LoadedMap } from "../../../content/planning.ts";
import type { RecipePath } from "../../../core/report.ts";
import type { Properties } from "../../../level/level.ts";
import type { Sketch } from "../../../level/sketch.ts";
import type { ConnectorOptions, RoomRules, TemplateOptions } from "./template-options.ts";

/** One room being read. */
export interface RoomSource {
  name: string;
  sketch: Sketch;
  map?: LoadedMap;
  options: TemplateOptions;
  /** Refuses something under this room's own setting. */
  refuse(setting: RecipePath, message: string): void;
  /** The settings among a drawing's properties, in any letter case, and the properties that are left. */
  read<Schema extends z.ZodObject>(schema: Schema, properties: Properties): [Partial<z.output<Schema>>, Properties];
}

/** What the rules see of a room, whether it is drawn or made of blocks. */
export interface RuledRoom {
  name: string;
  rules: RoomRules;
  hasSpawn: boolean;
  connectors: { name: string; rules: ConnectorOptions; slides?: boolean }[];
}
