import { outOfDate, scene } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";
import { revealReport } from "./reveal.ts";

/** Says that the level on show is not that of the present recipe and seed. It is nothing while it is. */
export function OutOfDate() {
  const [why, shown] = [outOfDate.value, scene.value];
  if (!why || !shown) return null;
  return (
    <div class={`out-of-date card row ${why}-level`} role="status">
      <Icon name="shortfall" />
      <span class="grow">
        <b>Out of date.</b>{" "}
        {why === "error"
          ? `The recipe has an error. This is the last level that it made, with seed ${shown.seed}.`
          : "The new level is being made."}
      </span>
      {why === "error" && <Button onClick={revealReport}>Show the error</Button>}
    </div>
  );
}
