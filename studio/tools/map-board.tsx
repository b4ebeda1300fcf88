// A drawn map on which a box is marked by its two corners.
import type { Box } from "undercroft";
import type { MapPicture } from "undercroft/editor";
import { revision } from "../store/index.ts";
import { Board, over } from "./board.tsx";
import { Pixels } from "./pictures.tsx";
import { jobs, useJob } from "./work.ts";

export const useMapPicture = (path: string | undefined) =>
  useJob(() => (path ? jobs.mapPicture(path, 0) : undefined), [path, revision.value]);

export const describeBox = ({ x, y, width, height }: Box): string => `${width} × ${height} cells from ${x}, ${y}`;

export function MapBoard({ map, box, onMark }: { map: MapPicture; box?: Box; onMark(box: Box): void }) {
  if (map.width === 0) return <p class="board empty">This map is still empty.</p>;
  return (
    <Board
      label="The map. Arrows move, and Enter marks a corner."
      width={map.width}
      height={map.height}
      twoClicks
      onPick={onMark}
    >
      <Pixels picture={map.picture} />
      {box && (
        <div class="layer shade">
          <div style={over(box, map)} />
        </div>
      )}
    </Board>
  );
}
