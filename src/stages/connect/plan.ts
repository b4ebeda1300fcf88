export interface ConnectPlan {
  /** How many layouts to try, each from a derived seed, while this stage refuses them. */
  attempts: number;
}
