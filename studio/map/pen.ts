import type { Box, Point } from "undercroft";
import { gapBetween } from "undercroft/editor";
import type { Shape } from "./shape.ts";

const INK = "#14161a";
const MIN_OUTLINE_ZOOM = 5;

interface Badge {
  color: string;
  radius: number;
  lift: number;
  isSquare: boolean;
}

/** Draws in cells, with lines and letters that keep their size on the screen. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly zoom: number;
  private readonly view: Box;
  /** The pixels that labels and badges have taken. */
  private readonly written: Box[] = [];

  constructor(context: CanvasRenderingContext2D, view: Box, zoom: number) {
    this.context = context;
    this.view = view;
    this.zoom = zoom;
  }

  sees({ x, y, width, height }: Box): boolean {
    const { view } = this;
    return x < view.x + view.width && y < view.y + view.height && x + width > view.x && y + height > view.y;
  }

  /** On whole pixels of the device, so that neighbours meet without a seam. */
  pixel(x: number, y: number): [number, number] {
    const snap = (cells: number) => Math.round(cells * this.zoom * devicePixelRatio) / devicePixelRatio;
    return [snap(x - this.view.x), snap(y - this.view.y)];
  }

  rect({ x, y, width, height }: Box): [number, number, number, number] {
    const [[left, top], [right, bottom]] = [this.pixel(x, y), this.pixel(x + width, y + height)];
    return [left, top, right - left, bottom - top];
  }

  image(image: ImageBitmap | OffscreenCanvas, box: Box, alpha = 1): void {
    const { context } = this;
    context.imageSmoothingEnabled = image.width * 2 > box.width * this.zoom * devicePixelRatio;
    context.globalAlpha = alpha;
    if (alpha === 1) context.clearRect(...this.rect(box));
    context.drawImage(image, ...this.rect(box));
    context.globalAlpha = 1;
  }

  /** Dulls what is drawn in a box, so that blue water is not taken for a blue overlay. */
  veil(box: Box): void {
    const { context } = this;
    Object.assign(context, { fillStyle: "#2c2e3399", globalCompositeOperation: "source-atop" }).fillRect(
      ...this.rect(box),
    );
    context.globalCompositeOperation = "source-over";
  }

  /** Strokes the current path over a dark casing, which shows on any art. */
  stroke(color: string, width = 2, path?: Path2D): void {
    for (const [strokeStyle, lineWidth] of [[INK, width + 2] as const, [color, width] as const]) {
      Object.assign(this.context, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
      if (path) this.context.stroke(path);
      else this.context.stroke();
    }
  }

  shape({ inside, edge }: Shape, color: string, dimsTheRest = false): void {
    const { context, view, zoom } = this;
    const [around, outline] = [new Path2D(), new Path2D()];
    const toPixels = new DOMMatrix().scale(zoom).translate(-view.x, -view.y);
    outline.addPath(edge, toPixels);
    if (dimsTheRest) {
      around.rect(...this.rect(view));
      around.addPath(inside, toPixels);
      Object.assign(context, { fillStyle: `${INK}99`, globalCompositeOperation: "source-atop" }).fill(
        around,
        "evenodd",
      );
      context.globalCompositeOperation = "source-over";
    }
    // From afar an outline would hide what it goes round.
    if (!dimsTheRest || zoom >= MIN_OUTLINE_ZOOM) this.stroke(color, 1.5, outline);
  }

  /** A dotted line, which says that two things belong together. */
  tie(from: Point, to: Point): void {
    this.context.beginPath();
    for (const { x, y } of [from, to]) this.context.lineTo(...this.pixel(x, y));
    this.context.setLineDash([1, 7]);
    this.stroke("#fff", 2.5);
    this.context.setLineDash([]);
  }

  ring({ x, y }: Point, color: string): void {
    this.context.beginPath();
    this.context.arc(...this.pixel(x, y), Math.max(7, this.zoom * 0.55), 0, 2 * Math.PI);
    this.stroke(color, 3);
  }

  /** An icon of 16 by 16, dark on a disc or a square. */
  badge(icon: Path2D, { x, y }: Point, { color, radius, lift, isSquare }: Badge): void {
    const { context } = this;
    const [left, top] = this.pixel(x, y - lift / this.zoom);
    this.written.push({ x: left - radius, y: top - radius, width: 2 * radius, height: 2 * radius });
    context.save();
    context.translate(left, top);
    context.scale(radius / 10.5, radius / 10.5);
    context.beginPath();
    context.roundRect(-10.5, -10.5, 21, 21, isSquare ? 4 : 10.5);
    Object.assign(context, { fillStyle: color, strokeStyle: INK, lineWidth: 1.7, lineCap: "round" }).fill();
    context.stroke();
    context.translate(-8, -8);
    context.stroke(icon);
    context.restore();
  }

  outline(box: Box, color: string, width = 2): void {
    this.context.beginPath();
    this.context.rect(...this.rect(box));
    this.stroke(color, width);
  }

  /** Through the middles of the cells. */
  line(cells: Point[], color: string): void {
    this.context.beginPath();
    for (const { x, y } of cells) this.context.lineTo(...this.pixel(x + 0.5, y + 0.5));
    this.stroke(color);
  }

  /**
   * A pill centred on a point: white on dark, or dark on `color`. It is left out, giving false, when it is wider than
   * `room` cells, or when it `yields` and would cover another.
   */
  label(text: string, { x, y }: Point, { color = "", room = Infinity, lift = 0, yields = false } = {}): boolean {
    const { context } = this;
    Object.assign(context, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    const width = context.measureText(text).width + 10;
    const [left, top] = this.pixel(x, y);
    const edge = this.view.width * this.zoom;
    // One whose point is in view is kept whole.
    const west = left < 0 || left > edge ? left - width / 2 : Math.max(0, Math.min(edge - width, left - width / 2));
    const box = { x: west, y: top - lift - 8, width, height: 16 };
    if (width > room * this.zoom || (yields && this.written.some((each) => gapBetween(each, box) < 0))) return false;
    this.written.push(box);
    context.beginPath();
    context.roundRect(box.x, box.y, width, 16, 8);
    context.fillStyle = color || `${INK}d0`;
    context.fill();
    context.fillStyle = color ? INK : "#fff";
    context.fillText(text, west + width / 2, top - lift + 0.5);
    return true;
  }
}

export const cellBox = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });
export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const topOf = (box: Box): Point => ({ x: middleOf(box).x, y: box.y });
