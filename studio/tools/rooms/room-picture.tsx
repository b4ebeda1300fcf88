// A room as a picture, with its connectors, marks and spawn point over it.
import type { Box, Size } from "undercroft";
import type { ConnectorView, RoomView } from "undercroft/editor";
import { fitting, Pixels } from "../pictures.tsx";
import { isOnStorey, mainStoreyOf, type Selection } from "../room-state.ts";
import { jobs, useJob } from "../work.ts";
import { MarkSigns } from "./mark-signs.tsx";
import { TextPicture } from "./text-picture.tsx";

const TURN_BY_SIDE = { north: 0, east: 90, south: 180, west: 270 };

const pathOver = (boxes: Box[] = []) =>
  boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h-${width}z`).join("");

function FilePicture({ room, storey }: { room: RoomView; storey: number }) {
  const { value, busy } = useJob(() => jobs.mapPicture(room.file!, storey), [room.file, room.version, storey]);
  return <div aria-busy={busy}>{value && <Pixels picture={value.picture} />}</div>;
}

function ConnectorMark({
  connector,
  storey,
  selected,
}: {
  connector: ConnectorView;
  storey: number;
  selected: boolean;
}) {
  const { x, y, width, height, side } = connector;
  const middle = `translate(${x + width / 2} ${y + height / 2})`;
  const doorCells = connector.door.filter((spot) => spot.storey === storey);
  return (
    <g class={`connector ${selected ? "selected" : ""} ${isOnStorey(connector, storey) ? "" : "elsewhere"}`}>
      <path class="door" d={doorCells.map((spot) => `M${spot.x} ${spot.y}h1v1h-1z`).join("")} />
      <rect {...{ x, y, width, height }} />
      {side === "up" || side === "down" ? (
        <path
          class="glyph"
          transform={`${middle} scale(${side === "up" ? 1 : -1} 1)`}
          d="M-.3 .28v-.18h.2v-.18h.2v-.18h.2"
        />
      ) : (
        <path class="glyph" transform={`${middle} rotate(${TURN_BY_SIDE[side]})`} d="M-.2 .1 0-.12.2 .1" />
      )}
    </g>
  );
}

interface PictureProps {
  room: RoomView;
  storey: number;
  selected?: Selection;
  /** It is too small for signs and characters. */
  small?: boolean;
}

/** Fills its parent, which has the room's proportions. */
export function RoomPicture({ room, storey, selected, small }: PictureProps) {
  const { spawn, slide, marks } = room;
  const idOf = (kind: Selection["kind"]) => (selected?.kind === kind ? selected.id : undefined);
  return (
    <>
      {room.file && <FilePicture key={room.file} room={room} storey={storey} />}
      <svg class={`layer plan ${room.source}`} viewBox={`0 0 ${room.width} ${room.height}`} aria-hidden="true">
        {room.rows && <TextPicture room={room} selected={idOf("symbol")} small={small} />}
        <path class={room.decorative ? "pocket meant" : "pocket"} d={pathOver(room.pockets)} />
        <g class={selected?.kind === "slide" ? "slide selected" : "slide"}>
          <path class="stretch" d={pathOver(slide?.stretches)} />
          <path class="marked" d={pathOver(slide?.marked)} />
        </g>
        {room.connectors.map((each) => (
          <ConnectorMark key={each.name} connector={each} storey={storey} selected={each.name === idOf("connector")} />
        ))}
        {!small && <path class="mark" d={pathOver(marks.filter(({ meaning }) => room.file && meaning.thing))} />}
        <path class="mark gate" d={pathOver(marks.filter(({ meaning }) => room.file && meaning.door))} />
        <path class="mark selected" d={pathOver(marks.filter(({ id }) => id === idOf("mark")))} />
        {spawn && (
          <g
            class={spawn.storey === storey ? "spawn" : "spawn elsewhere"}
            transform={`translate(${spawn.x + 0.5} ${spawn.y + 0.5}) rotate(${TURN_BY_SIDE[spawn.facing]})`}
          >
            <circle r="0.4" />
            <path d="M0-.27.2 .2 0 .09-.2 .2z" />
          </g>
        )}
      </svg>
      {!small && <MarkSigns room={room} />}
    </>
  );
}

export function Thumbnail({ room, box, largestCell }: { room: RoomView; box: Size; largestCell: number }) {
  return (
    <span class="thumbnail" style={{ width: `${box.width}px`, height: `${box.height}px` }}>
      {room.width > 0 && (
        <span class="cells" style={fitting(room, box, largestCell)}>
          <RoomPicture room={room} storey={mainStoreyOf(room)} small />
        </span>
      )}
    </span>
  );
}
