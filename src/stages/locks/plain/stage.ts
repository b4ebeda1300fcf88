// The stage for floors of cells, and a plan with no items, named locks, shortcuts or one-way doors.
export { lockLevel as default } from "../stage.ts";
