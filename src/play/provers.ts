export { proveEntrances } from "./entrance-order.ts";
export { provePieces } from "./prove-pieces.ts";
export { reportLoss } from "./prove-safe.ts";
export { solve } from "./puzzle/solve.ts";
