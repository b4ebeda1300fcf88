import type { BlockRoom } from "../../content/block-rooms.ts";
import type { Problem } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import type { Settings } from "../../recipe/settings.ts";
import type { DraftMap, ProjectEdit } from "../project-edit.ts";
import type { RoomView } from "./room-view.ts";

/** The settings of a room or a vault, and the file that they are about. */
export interface RoomParts {
  draft: ProjectEdit;
  name: string;
  /** Where its entry stands, or would. The vaults of one folder share theirs. */
  setting: RecipePath;
  /** That entry, as it is written. */
  written: Settings;
  map?: DraftMap;
  blocks?: BlockRoom;
  inFolder?: boolean;
  /** A file of the folder that has its name, and that its entry has put something else in the place of. */
  hidden?: string;
  /** Its weight in a data pack's pool. */
  usualWeight?: number;
  /** Why its file could not be read. */
  unread?: Problem[];
}

export interface Room extends RoomParts {
  view: RoomView;
}

export const isVault = ({ setting }: RoomParts): boolean => setting.at(-3) === "vaults";
