export type Rgb = [red: number, green: number, blue: number];

const CATEGORIES = [
  0x4e9bf5, 0xf59a38, 0x4fc46a, 0xee5d6c, 0xb283f0, 0x35c6c9, 0xf0d43c, 0xf48cc8, 0xa5d44a, 0xb9835a, 0x6f74f2,
  0xd9dde3, 0x2e9478, 0xffc4a0, 0xc23fa8, 0xa8dcff, 0x98962e, 0xc6452a,
];
/** Rises in lightness, so that it reads without telling hues apart. */
const RAMP = [0x3b2a86, 0x2f6fb0, 0x22a79a, 0x7fd05a, 0xfbe73c];

export const SELECTED = "#ffb45e";
export const ALARM = "#ff7a70";

export const CATEGORY_COUNT = CATEGORIES.length;

const rgbOf = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

export const categoryColor = (index: number): Rgb => rgbOf(CATEGORIES[index % CATEGORY_COUNT]!);

const mixed = (a: Rgb, b: Rgb, share: number): Rgb =>
  a.map((channel, index) => Math.round(channel + (b[index]! - channel) * share)) as Rgb;

export function rampColor(share: number): Rgb {
  const at = share * (RAMP.length - 1);
  return mixed(rgbOf(RAMP[Math.floor(at)]!), rgbOf(RAMP[Math.ceil(at)]!), at % 1);
}

export const css = (color: Rgb, alpha = 1): string => `rgb(${color.join(" ")} / ${alpha})`;

/** As one pixel of an `ImageData`. */
export const pixelOf = ([red, green, blue]: Rgb): number => red | (green << 8) | (blue << 16) | (255 << 24);
