export { cropDrawing } from "./crop.ts";
