import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "undercroft";
import type { Picture } from "undercroft/render";
import { cellsStyle } from "./board.tsx";

export function Pixels({ picture }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixels } = picture;
  useLayoutEffect(() => {
    canvas.current!.getContext("2d")!.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  }, [picture]);
  return <canvas ref={canvas} class="layer" width={width} height={height} />;
}

/** The style of something of `size` cells that fits a box of pixels. */
export function fitting(size: Size, box: Size, largestCell: number) {
  return cellsStyle(size, Math.min(largestCell, box.width / size.width, box.height / size.height));
}
