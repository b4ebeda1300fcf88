import { signal } from "@preact/signals";
import { type Game, outlookOf, type Save } from "undercroft/play";

/** Watches whether a game is won, or can no longer be. */
export class Fate {
  readonly state = signal<"playing" | "won" | "lost">("playing");
  /** Once it is lost: the game as it stood before the step that lost it. */
  lastChance?: Save;
  private readonly game: Game;
  private mayBeLost: boolean;
  /** A step has been made that is not judged yet, since the player stands in a gate. */
  private isOwed: boolean;

  constructor(game: Game) {
    const { goal, floors, links } = game.level;
    const doors = floors.flatMap((floor) => floor.doors);
    this.game = game;
    this.mayBeLost =
      goal !== null && (links.some(({ oneWay }) => oneWay) || doors.some((door) => door.spends || door.oneWay));
    this.isOwed = this.mayBeLost;
    this.judge();
  }

  /** Comes before a step that cannot be taken back: spending a key, a one-way door or a pit. */
  risk(): void {
    if (!this.mayBeLost || this.state.peek() !== "playing" || this.isOwed) return;
    this.lastChance = this.game.save();
    this.isOwed = true;
  }

  judge(): void {
    const { game, state } = this;
    if (game.atGoal) state.value = "won";
    if (!this.isOwed || game.isInGate || state.peek() !== "playing") return;
    this.isOwed = false;
    const { verdict } = outlookOf(game);
    // A game that is safe stays safe, so most levels are judged once.
    this.mayBeLost = verdict !== "safe";
    if (verdict === "lost") state.value = "lost";
  }
}
