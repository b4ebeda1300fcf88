// The icon and the colour of each kind of gate, and of what opens it.
import type { ComponentChildren } from "preact";
import "./signs.css";

const PATHS = {
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5M8 10v1",
  key: "M5 5.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6M7.8 8H14v2.5M11.3 8v2",
  smallLock: "M8 2.5a2.8 2.8 0 0 0-1.4 5.2L5.5 13.5h5L9.4 7.7A2.8 2.8 0 0 0 8 2.5",
  smallKey: "M8 2.5a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4M8 7v6.5h2.5M8 11h2",
  boss: "M2.5 4.5l3 3L8 3l2.5 4.5 3-3-1 8h-9z",
  bomb: "M7 5.5a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 0 0 0-8.4M10 6.5l1.5-2L13.5 5M12.5 2v.1",
  seal: "M5 3h6l3 4-6 7-6-7zM2 7h12",
  portcullis: "M4 2.5v11M8 2.5v11M12 2.5v11M2 5.5h12M2 10h12",
  lever: "M3 13.5h10M5 13.5a3 3 0 0 1 6 0M8.5 10.5 11 5M11.7 2a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3",
  switch: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  shortcut: "M6 2.5 2.5 6 6 9.5M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  oneWay: "M2 8h11.5M9.5 4l4 4-4 4",
  secret: "M1.5 8S4 3.8 8 3.8 14.5 8 14.5 8 12 12.2 8 12.2 1.5 8 1.5 8M3 13.5l10-11",
  stairs: "M2 3.5h4V7h4v3.5h4V14",
  pit: "M8 2v7.5M5 6.8l3 3 3-3M2 11h2v3h8v-3h2",
  entrance: "M3 14V7.5a5 5 0 0 1 10 0V14zM6.5 14V9h3v5",
  door: "M4 2.5h8v11H4zM9.5 8v.5",
  start: "m5 3 8 5-8 5z",
  goal: "M4 14V2.5h8.5L10.5 5.5l2 3H4",
};

export type SignName = keyof typeof PATHS;

interface SignProps {
  name: SignName;
  /** The colour that pairs a lock with its key. Without one, a sign has the colour of its kind. */
  color?: string;
  /** A few words beside the icon. */
  children?: ComponentChildren;
}

/** A count, or the state of a switch, is never the part that is cut short. */
const TAIL = / (×\d+|on|off)$/;

export function Sign({ name, color, children }: SignProps) {
  const [words, tail] = typeof children === "string" ? children.split(TAIL) : [children];
  return (
    <span class={color ? "sign paired" : "sign"} data-sign={name} style={color && { "--sign": color }}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      {words && <span class="clip">{words}</span>}
      {tail && `\u2009${tail}`}
    </span>
  );
}

/** For a canvas, in a box of 16 by 16. */
export const signPath = (name: SignName): Path2D => new Path2D(PATHS[name]);
