export interface GoalPlan {
  template?: string;
}
