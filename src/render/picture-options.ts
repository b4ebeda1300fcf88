export interface PictureOptions {
  /** Pixels to a cell. Without it, the theme's own tile size, or flat colours where that would be too large. */
  scale?: number;
  /** Flat colours in place of the art. */
  flat?: boolean;
  lighting?: boolean;
  captions?: boolean;
  /** Draws this route. */
  route?: { floor: number; x: number; y: number }[];
  /** Outlines and names every gate, secret doors too, with what opens it. By default it comes with a route. */
  gates?: boolean;
  /** Outlines these sites, coloured by rule. */
  refusals?: { floor: number; x: number; y: number; width: number; height: number; rule: string }[];
}
