export interface ConnectPlan {
  /** How many layouts to try, each from a derived seed, while this stage refuses them. */
  attempts: number;
  /** The least share of each floor that is walkable. */
  coverage: number;
  /** Absent when the stage only checks the coverage. */
  repair?: {
    /** An empty pocket of at most this many cells is filled instead of linked. */
    fill: number;
  };
}
