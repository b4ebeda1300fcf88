// The browser keeps one save for each recipe and seed.
import type { Level } from "undercroft";
import { Game, InputError } from "undercroft/play";
import type { Art } from "undercroft/render";
import { Walker } from "./walker.ts";

const slotOf = ({ source }: Level) => `undercroft-walk ${JSON.stringify([source.recipe, source.seed])}`;

export function keep({ game, pose }: Walker): void {
  localStorage.setItem(slotOf(game.level), JSON.stringify({ ...game.save(), pose }));
}

/** Where the last walk of this level left off, or else at its start. */
export function resume(level: Level, art: Art): Walker {
  const saved = localStorage.getItem(slotOf(level));
  if (saved === null) return new Walker(new Game(level), art);
  try {
    const walker = new Walker(Game.load(level, saved), art);
    const { pose } = JSON.parse(saved) as Partial<Walker>;
    if (!pose) return walker;
    walker.move(pose.eye[0] - walker.pose.eye[0], pose.eye[2] - walker.pose.eye[2]);
    Object.assign(walker.pose, { yaw: pose.yaw, pitch: pose.pitch });
    return walker;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const walker = new Walker(new Game(level), art);
    walker.say("The level has changed since your last walk, so this one begins at the start.");
    return walker;
  }
}
