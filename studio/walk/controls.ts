import { isTyping } from "../shell/keys.tsx";

/** What the player asks for in one frame. */
export interface Steering {
  ahead: number;
  right: number;
  up: number;
  /** Radians. */
  turn: number;
  tilt: number;
  hurry: boolean;
}

/** Whoever is steered. */
export interface Listener {
  /** A key other than those that steer, by its code. False if it does nothing. */
  press?(code: string): boolean;
  /** Something is open that the mouse works, so a click must not capture it. */
  readonly needsPointer?: boolean;
}

const RADIANS_A_PIXEL = 0.0025;
const RADIANS_A_SECOND = 2.2;

/** By `code`, so that they lie in the same place on every keyboard. */
const AXES = {
  ahead: [
    ["KeyW", "ArrowUp"],
    ["KeyS", "ArrowDown"],
  ],
  right: [["KeyD"], ["KeyA"]],
  up: [["Space"], ["KeyC"]],
  turn: [["ArrowLeft"], ["ArrowRight"]],
  tilt: [["PageUp"], ["PageDown"]],
};
const STEERING_KEYS = new Set(Object.values(AXES).flat(2));

/** Keys that a button, a tab or a slider has its own use for. */
const isForControl = ({ code, target }: KeyboardEvent) =>
  (target as Element).matches(code === "Space" ? "button, input" : "[role=tab], input[type=range]") &&
  /^(Space|Arrow|Page)/.test(code);

/**
 * The keys that are held, wherever the focus is unless someone is typing there, and the mouse while the canvas has
 * captured it or is dragged.
 */
export class Controls {
  private readonly held = new Set<string>();
  private hurry = false;
  private moved = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, listener: Listener, signal: AbortSignal) {
    const listenTo =
      (target: EventTarget) =>
      <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
        target.addEventListener(type, handle as EventListener, { signal });
    const [on, anywhere] = [listenTo(canvas), listenTo(window)];
    anywhere("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || isForControl(event)) return;
      this.hurry = event.shiftKey;
      if (STEERING_KEYS.has(event.code)) this.held.add(event.code);
      else if (event.repeat || !listener.press?.(event.code)) return;
      event.preventDefault();
    });
    anywhere("keyup", (event) => {
      this.hurry = event.shiftKey;
      this.held.delete(event.code);
    });
    anywhere("blur", () => this.held.clear());
    // A browser refuses for a moment after Escape; dragging still looks around.
    on("click", () => listener.needsPointer || canvas.requestPointerLock()?.catch(() => {}));
    on("pointermove", ({ buttons, movementX, movementY }) => {
      if (document.pointerLockElement !== canvas && !buttons) return;
      this.moved = { x: this.moved.x + movementX, y: this.moved.y + movementY };
    });
  }

  read(seconds: number): Steering {
    const along = (axis: keyof typeof AXES) => {
      const [more, less] = AXES[axis].map((codes) => Number(codes.some((code) => this.held.has(code))));
      return more! - less!;
    };
    const { x, y } = this.moved;
    this.moved = { x: 0, y: 0 };
    return {
      ahead: along("ahead"),
      right: along("right"),
      up: along("up"),
      turn: along("turn") * RADIANS_A_SECOND * seconds - x * RADIANS_A_PIXEL,
      tilt: along("tilt") * RADIANS_A_SECOND * seconds - y * RADIANS_A_PIXEL,
      hurry: this.hurry,
    };
  }
}
