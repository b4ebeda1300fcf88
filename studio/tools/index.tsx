import { Dialog } from "../ui/controls.tsx";

/** Fills the window below the top bar. */
export function RoomTool() {
  return <p class="empty">The room tool is not built yet.</p>;
}

/** Opened from a map in the project's tree. */
export function PrefabDialog({ path, onClose }: { path: string; onClose(): void }) {
  return (
    <Dialog title={path} onClose={onClose}>
      The prefab dialog is not built yet.
    </Dialog>
  );
}
