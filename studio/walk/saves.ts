// The browser keeps a save for each recipe, seed and shape of level.
import type { Level } from "undercroft";
import { Game, InputError, type Save } from "undercroft/play";
import type { Art } from "undercroft/render";
import type { Pose } from "./pose.ts";
import { Walker } from "./walker.ts";

const PREFIX = "undercroft-walk ";
/** Every edit of a recipe makes another level, so the oldest saves are dropped. */
const MOST_SAVES = 200;

interface Kept extends Save {
  pose?: Pose;
  hasWon?: boolean;
  /** What the player holds, for the world above. */
  held?: string[];
  time?: number;
}

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

function parse(text: string | null): Kept | undefined {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** One level's save, as one tab knows it. */
export class Slot {
  private readonly level: Level;
  private readonly art: Art;
  private readonly store: Store;
  private readonly key: string;
  private readonly fingerprint: string;
  /** What this tab last read or wrote, and how its walker stood then. */
  private seen: string | null = null;
  private stood = "";
  private walker?: Walker;

  constructor(level: Level, art: Art, store: Store) {
    const { recipe, seed, fingerprint } = new Game(level).save().level;
    this.level = level;
    this.art = art;
    this.store = store;
    this.fingerprint = fingerprint;
    this.key = PREFIX + JSON.stringify([recipe, seed, fingerprint]);
  }

  /** Another tab has saved since this one looked. */
  get isOvertaken(): boolean {
    return this.store.getItem(this.key) !== this.seen;
  }

  /** Where the last walk of this level left off, or else at its start. */
  resume(): Walker {
    this.seen = this.store.getItem(this.key);
    const { recipe, seed } = this.level.source;
    const others = this.all().filter(({ kept }) => kept?.level?.recipe === recipe && kept.level.seed === seed);
    const saved = this.seen ?? others.find(({ kept }) => kept!.level.fingerprint === this.fingerprint)?.kept;
    let walker: Walker | undefined;
    try {
      if (saved) walker = this.load(typeof saved === "string" ? parse(saved) : saved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (!walker) {
      walker = new Walker(new Game(this.level), this.art);
      if (saved || others.length)
        walker.say("The level has changed since your last walk, so this one begins at the start.");
    }
    return this.adopt(walker);
  }

  /** Begins again from a save, or from the start: a world's dungeons too. */
  restart(from?: Save): Walker {
    if (!from) for (const { key } of this.below()) this.store.removeItem(key);
    const walker = this.adopt(new Walker(from ? Game.load(this.level, from) : new Game(this.level), this.art));
    this.write(walker);
    return walker;
  }

  /** Saves the latest walker if it has moved or turned, unless that would replace what another tab saved. */
  keep(): void {
    const { walker } = this;
    if (walker && stanceOf(walker) !== this.stood && !this.isOvertaken) this.write(walker);
  }

  /** Saves for the last time. A later save would pass for another tab's with whoever resumes the walk. */
  close(): void {
    this.keep();
    this.walker = undefined;
  }

  /** How many of a world's dungeons have been won. */
  get wonBelow(): number {
    return new Set(this.below().flatMap(({ kept }) => (kept?.hasWon ? kept.level.seed : []))).size;
  }

  private load(kept: Kept | undefined): Walker {
    const walker = new Walker(Game.load(this.level, kept), this.art);
    const { pose, hasWon } = kept!;
    if (hasWon) walker.fate.state.value = "won";
    if (!pose || ![pose.eye?.[0], pose.eye?.[2], pose.yaw, pose.pitch].every(Number.isFinite)) return walker;
    const [east, south] = [pose.eye[0] - walker.pose.eye[0], pose.eye[2] - walker.pose.eye[2]];
    if (Math.hypot(east, south) < 1) walker.move(east, south);
    Object.assign(walker.pose, { yaw: pose.yaw, pitch: pose.pitch });
    return walker;
  }

  private adopt(walker: Walker): Walker {
    const below = this.below();
    walker.broughtUp = this.entrances.flatMap(({ seed, holds = [] }) =>
      holds.filter((item) => below.some(({ kept }) => kept!.level.seed === seed && kept!.held?.includes(item))),
    );
    this.walker = walker;
    this.stood = stanceOf(walker);
    return walker;
  }

  private write(walker: Walker): void {
    const { game, pose, fate } = walker;
    const kept: Kept = {
      ...game.save(),
      pose,
      hasWon: fate.state.peek() === "won",
      held: game.inventory,
      time: Date.now(),
    };
    this.stood = stanceOf(walker);
    if (this.seen === null) {
      const newestFirst = this.all().sort((a, b) => (b.kept?.time ?? 0) - (a.kept?.time ?? 0));
      for (const { key } of newestFirst.slice(MOST_SAVES)) this.store.removeItem(key);
    }
    try {
      const text = JSON.stringify(kept);
      this.store.setItem(this.key, text);
      this.seen = text;
    } catch {
      walker.say("The browser's storage is full, so this walk is not being saved.");
    }
  }

  private get entrances() {
    return this.level.floors.flatMap(({ structures }) => structures.flatMap(({ entrance }) => entrance ?? []));
  }

  /** An entrance's seed is its own, whatever path its recipe was opened by. */
  private below() {
    const seeds = new Set(this.entrances.map(({ seed }) => seed));
    return seeds.size ? this.all().filter(({ kept }) => seeds.has(kept?.level?.seed ?? "")) : [];
  }

  private all() {
    const keys = Array.from({ length: this.store.length }, (_, index) => this.store.key(index)!);
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => ({ key, kept: parse(this.store.getItem(key)) }));
  }
}

const stanceOf = ({ pose, deeds, game }: Walker) =>
  [game.at.floor, pose.eye[0], pose.eye[2], pose.yaw, pose.pitch, deeds].join();
