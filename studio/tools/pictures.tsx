// A room or a map as a picture, with its connectors and its spawn point over it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "undercroft";
import type { ConnectorView, RoomView } from "undercroft/editor";
import type { Picture } from "undercroft/render";
import { cellsStyle } from "./board.tsx";
import { isOnStorey, mainStoreyOf } from "./room-state.ts";
import { jobs, useJob } from "./work.ts";

const TURN_BY_SIDE = { north: 0, east: 90, south: 180, west: 270 };
const SYMBOLS_BY_CLASS = { wall: "#+", floor: ".O@<>", deck: "=" };

export function Pixels({ picture }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixels } = picture;
  useLayoutEffect(() => {
    canvas.current!.getContext("2d")!.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  }, [picture]);
  return <canvas ref={canvas} class="layer" width={width} height={height} />;
}

function FilePicture({ room, storey }: { room: RoomView; storey: number }) {
  const { value, busy } = useJob(() => jobs.mapPicture(room.file!, storey), [room.file, room.version, storey]);
  return <div aria-busy={busy}>{value && <Pixels picture={value.picture} />}</div>;
}

/** One path for all the runs of these symbols. */
function pathOf(rows: string[], symbols: string, shape = (length: number) => `h${length}v1h-${length}z`): string {
  const runs = rows.flatMap((row, y) => [...row.matchAll(new RegExp(`[${symbols}]+`, "g"))].map((run) => ({ run, y })));
  return runs.map(({ run, y }) => `M${run.index} ${y}${shape(run[0].length)}`).join("");
}

function TextPicture({ rows }: { rows: string[] }) {
  const discs = (length: number) => "m.2 .5a.3 .3 0 0 0 .6 0a.3 .3 0 0 0-.6 0m.8-.5".repeat(length);
  return (
    <>
      {Object.entries(SYMBOLS_BY_CLASS).map(([name, symbols]) => (
        <path key={name} class={`cell ${name}`} d={pathOf(rows, symbols)} />
      ))}
      <path class="wall" d={pathOf(rows, "O", discs)} />
      {/* It shows wherever no connector covers it. */}
      <path class="stray" d={pathOf(rows, "+")} />
    </>
  );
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

/** Fills its parent, which has the room's proportions. */
export function RoomPicture({ room, storey, selected }: { room: RoomView; storey: number; selected?: string }) {
  const { spawn } = room;
  return (
    <>
      {room.file && <FilePicture key={room.file} room={room} storey={storey} />}
      <svg class={`layer plan ${room.source}`} viewBox={`0 0 ${room.width} ${room.height}`} aria-hidden="true">
        {room.rows && <TextPicture rows={room.rows} />}
        {room.connectors.map((each) => (
          <ConnectorMark key={each.name} connector={each} storey={storey} selected={each.name === selected} />
        ))}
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
    </>
  );
}

/** The style of something of `size` cells that fits a box of pixels. */
export function fitting(size: Size, box: Size, largestCell: number) {
  return cellsStyle(size, Math.min(largestCell, box.width / size.width, box.height / size.height));
}

export function Thumbnail({ room, box, largestCell }: { room: RoomView; box: Size; largestCell: number }) {
  return (
    <span class="thumbnail" style={{ width: `${box.width}px`, height: `${box.height}px` }}>
      {room.width > 0 && (
        <span class="cells" style={fitting(room, box, largestCell)}>
          <RoomPicture room={room} storey={mainStoreyOf(room)} />
        </span>
      )}
    </span>
  );
}
