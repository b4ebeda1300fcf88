import type { Files } from "undercroft/project";

/** The workspace as a job sees it, unsaved edits included. The thread fills it in before its first job. */
export const files = {} as Files;
