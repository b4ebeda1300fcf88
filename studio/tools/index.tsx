import "./board.css";
import "./tools.css";

export { PrefabDialog } from "./prefab-dialog.tsx";
export { RoomTool } from "./room-tool.tsx";
