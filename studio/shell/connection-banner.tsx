import { isCutOff, needsReload } from "../store/connection.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icons.tsx";

export function ConnectionBanner() {
  if (!isCutOff.value && !needsReload.value) return null;
  return (
    <div class="connection row" role="alert">
      <Icon name="shortfall" />
      {isCutOff.value ? (
        <span>
          <b>The studio's server has stopped.</b> Start it again as you did before, and this page carries on. Your
          unsaved work is kept.
        </span>
      ) : (
        <>
          <span>
            <b>A part of the studio did not load.</b> Your unsaved work is kept when you reload.
          </span>
          <Button onClick={() => location.reload()}>Reload</Button>
        </>
      )}
    </div>
  );
}
