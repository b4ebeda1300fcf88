export const GOAL_FIELDS = ["template", "kind", "room", "note"] as const;

export interface GoalPlan {
  /** Which rooms may hold the goal. Without it, any. */
  match?: { field: (typeof GOAL_FIELDS)[number]; value: string };
  /** Nobody asked for a goal, but locks need one: the layout's own stands, if it has one. */
  implied: boolean;
}

/** Notes are compared as people type them: whatever the letter case and spacing. */
export const foldNote = (note: string): string => note.normalize().trim().toLowerCase().replace(/\s+/g, " ");
