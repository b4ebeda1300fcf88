import "./board.css";
import "./tools.css";
import "./rooms/rooms.css";
import "./prefabs/prefabs.css";

export { PrefabDialog } from "./prefabs/prefab-dialog.tsx";
export { RoomTool } from "./rooms/room-tool.tsx";
