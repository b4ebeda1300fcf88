import { useState } from "preact/hooks";
import type { Box } from "undercroft";
import { kindOf } from "../shell/recipes.ts";
import { projectPaths } from "../store/index.ts";
import { Button, Dialog, Field, Tabs } from "../ui/controls.tsx";
import { asOptions, Choice } from "./fields.tsx";
import { describeBox, MapBoard, useMapPicture } from "./map-board.tsx";
import { addRoom, roomSet } from "./room-state.ts";
import { jobs, messageOf, useJob } from "./work.ts";

const WAYS = ["Paint it", "Cut it from a map"] as const;

/** The project's maps and LDtk levels, with those that are rooms already last. */
async function mapsToCutFrom(): Promise<string[]> {
  const maps = projectPaths.peek().filter((path) => kindOf(path) === "map");
  const paths = (await Promise.all(maps.map((path) => jobs.mapPathsOf(path).catch(() => [path])))).flat();
  const isRoom = (path: string) => Number(roomSet.peek()?.rooms.some(({ file }) => file === path));
  return paths.sort((a, b) => isRoom(a) - isRoom(b));
}

export function NewRoomDialog({ onClose }: { onClose(): void }) {
  const [way, setWay] = useState<(typeof WAYS)[number]>("Paint it");
  const [name, setName] = useState("");
  const [size, setSize] = useState({ width: "5", height: "5" });
  const [chosen, setChosen] = useState<string>();
  const [box, setBox] = useState<Box>();
  const [error, setError] = useState<string>();
  const cuts = way === "Cut it from a map";
  const maps = useJob(mapsToCutFrom, []).value ?? [];
  const path = cuts ? (chosen ?? maps[0]) : undefined;
  const map = useMapPicture(path);

  function submit(event: Event): void {
    event.preventDefault();
    const shape = cuts ? path && box && { map: path, box } : { width: Number(size.width), height: Number(size.height) };
    if (shape) addRoom(name.trim(), shape).then(onClose, (reason) => setError(messageOf(reason)));
    else setError("Mark two opposite corners of the room on the map, walls included.");
  }

  const side = (label: string, key: "width" | "height") => (
    <Field label={label}>
      <input
        inputMode="numeric"
        value={size[key]}
        onInput={(event) => setSize({ ...size, [key]: event.currentTarget.value })}
      />
    </Field>
  );
  const actions = (
    <>
      <p class="grow error" role="alert">
        {error}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" type="submit" form="new-room">
        Add the room
      </Button>
    </>
  );
  return (
    <Dialog title="New room" wide={cuts} actions={actions} onClose={onClose}>
      <form id="new-room" class="stack" aria-busy={map.busy} onSubmit={submit} onInput={() => setError(undefined)}>
        <Tabs label="How to make it" tabs={WAYS} value={way} onChange={(next) => setWay(next)} />
        <div class="columns">
          <Field label="Name">
            <input autofocus spellcheck={false} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </Field>
          {!cuts && side("Floor across", "width")}
          {!cuts && side("Floor down", "height")}
          {path && (
            <Field label="Map">
              <Choice
                value={path}
                options={asOptions(maps)}
                onChange={(next) => {
                  setChosen(next);
                  setBox(undefined);
                }}
              />
            </Field>
          )}
        </div>
        {!cuts && <p class="muted">It starts as a walled floor, which you then paint to any shape.</p>}
        {cuts && !path && <p class="muted">The project has no Tiled or LDtk map yet. Drop one on this page.</p>}
        {map.error && <p class="error">{map.error}</p>}
        {map.value && (
          <>
            <MapBoard
              key={path}
              map={map.value}
              box={box}
              onMark={(marked) => {
                setBox(marked);
                setError(undefined);
              }}
            />
            <p class="muted">
              {box
                ? `${describeBox(box)} become a map of their own. This one stays as it is.`
                : "Click two opposite corners of the room, walls included."}
            </p>
          </>
        )}
      </form>
    </Dialog>
  );
}
