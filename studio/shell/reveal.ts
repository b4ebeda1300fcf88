// How one view sends the person to another. `revealSetting` and `revealLine` of state.ts do so for the editor.
import type { Place } from "undercroft";
import { goToPlace } from "../map/state.ts";
import { importWhenConnected } from "../store/connection.ts";
import { notifyError } from "../ui/messages.tsx";
import { mode, rightPanel, showsExport, showsReport } from "./state.ts";

/** Opens the map, and glides to a cell and selects it. */
export function revealPlace(place: Place): void {
  mode.value = "Map";
  goToPlace(place);
}

/** Opens one of the recipe's drawn rooms in the Rooms tab. */
export function revealRoom(name: string): void {
  mode.value = "Rooms";
  importWhenConnected(() => import("../tools/room-state.ts"))
    .then(({ refresh, openRoom }) => refresh().then(() => openRoom(name)))
    .catch(notifyError);
}

/** Opens one of the tabs on the right of the map. */
export function revealPanel(name: string): void {
  mode.value = "Map";
  rightPanel.value = name;
  showsReport.value = true;
}

export function revealReport(): void {
  showsExport.value = false;
  revealPanel("Report");
}
