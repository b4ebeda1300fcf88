const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/**
 * A leap by which `(at + leap) % count` visits every index once. However early the visits stop, they are spread over
 * the whole list, where steps of 1 would leave them in a heap.
 */
export function leapThrough(count: number): number {
  let leap = Math.max(1, Math.round(count * GOLDEN_SECTION));
  while (count > 0 && commonFactor(count, leap) > 1) leap++;
  return leap;
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));
