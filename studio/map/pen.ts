import type { Box, Point } from "undercroft";

const INK = "#14161a";

/** Draws in cells, with lines and letters that keep their size on the screen. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly zoom: number;
  private readonly view: Box;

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

  /** Strokes the current path over a dark casing, which shows on any art. */
  stroke(color: string, width = 2): void {
    for (const [strokeStyle, lineWidth] of [[INK, width + 2] as const, [color, width] as const])
      Object.assign(this.context, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" }).stroke();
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

  /** A pill centred on a point: white on dark, or dark on `color`. It is left out when wider than `room` cells. */
  label(text: string, { x, y }: Point, { color = "", room = Infinity, lift = 0 } = {}): void {
    const { context } = this;
    Object.assign(context, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    const width = context.measureText(text).width + 10;
    if (width > room * this.zoom) return;
    const [left, top] = this.pixel(x, y);
    context.beginPath();
    context.roundRect(left - width / 2, top - lift - 8, width, 16, 8);
    context.fillStyle = color || `${INK}d0`;
    context.fill();
    context.fillStyle = color ? INK : "#fff";
    context.fillText(text, left, top - lift + 0.5);
  }
}

export const cellBox = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });
export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const topOf = (box: Box): Point => ({ x: middleOf(box).x, y: box.y });
