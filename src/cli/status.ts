/** Exit status of a shortfall or a refusal. */
export const BROKEN_PROMISE = 1;
/** Exit status of bad input or usage. */
export const BAD_INPUT = 2;
