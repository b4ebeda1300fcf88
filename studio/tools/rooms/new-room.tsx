import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Box } from "undercroft";
import { kindOf } from "../../shell/recipes.ts";
import { projectPaths } from "../../store/index.ts";
import { Button, Dialog, Field, Tabs } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { commitDrafts } from "../../ui/drafts.ts";
import { ask } from "../../ui/messages.tsx";
import { asNumber, optional } from "../../ui/readers.ts";
import { asName, asOptions, Choice } from "../controls.tsx";
import { describeBox, MapBoard, useMapPicture } from "../map-board.tsx";
import { addRoom, roomSet } from "../room-state.ts";
import { jobs, messageOf, useJob } from "../work.ts";

const WAYS = ["Paint it", "Cut it from a map"] as const;

/** The project's maps and LDtk levels, with those that are rooms already last. */
async function mapsToCutFrom(): Promise<string[]> {
  const maps = projectPaths.peek().filter((path) => kindOf(path) === "map");
  const paths = (await Promise.all(maps.map((path) => jobs.mapPathsOf(path).catch(() => [path])))).flat();
  const isRoom = (path: string) => Number(roomSet.peek()?.rooms.some(({ file }) => file === path));
  return paths.sort((a, b) => isRoom(a) - isRoom(b));
}

export function NewRoomDialog({ noun, onClose }: { noun: string; onClose(): void }) {
  const [way, setWay] = useState<(typeof WAYS)[number]>("Paint it");
  const name = useSignal("");
  const size = useSignal({ width: 5, height: 5 });
  const isAdding = useSignal(false);
  const [chosen, setChosen] = useState<string>();
  const [box, setBox] = useState<Box>();
  const [error, setError] = useState<string>();
  const cuts = way === "Cut it from a map";
  const maps = useJob(mapsToCutFrom, []).value ?? [];
  const path = cuts ? (chosen ?? maps[0]) : undefined;
  const map = useMapPicture(path);

  async function submit(): Promise<void> {
    const shape = cuts ? path && box && { map: path, box } : size.value;
    if (!shape) return setError("Mark two opposite corners of the room on the map, walls included.");
    if (isAdding.value) return;
    isAdding.value = true;
    await addRoom(name.value, shape).then(onClose, (reason) => setError(messageOf(reason)));
    isAdding.value = false;
  }

  async function close(): Promise<void> {
    const question = {
      title: `Leave without adding the ${noun}?`,
      message: "What you typed or marked here is dropped.",
      answers: ["Go back", "Leave"],
    };
    if ((!name.value && !box) || (await ask(question)) === "Leave") onClose();
  }

  const side = (label: string, key: "width" | "height") => (
    <Field label={label}>
      <DraftField
        aria-label={label}
        inputMode="numeric"
        value={size.value[key]}
        read={asNumber({ min: 1, whole: true })}
        live
        onCommit={(cells) => (size.value = { ...size.value, [key]: cells })}
      />
    </Field>
  );
  const actions = (
    <>
      <p class="grow error" role="alert">
        {error}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        look="primary"
        disabled={isAdding.value}
        onClick={async () => (await commitDrafts()).length === 0 && submit()}
      >
        Add the {noun}
      </Button>
    </>
  );
  return (
    <Dialog title={`New ${noun}`} wide={cuts} actions={actions} onClose={close} onSubmit={submit}>
      <div class="stack" aria-busy={map.busy} onInput={() => setError(undefined)}>
        <Tabs label="How to make it" tabs={WAYS} value={way} onChange={(next) => setWay(next)} />
        <div class="columns">
          <Field label="Name">
            <DraftField<string | undefined>
              autofocus
              aria-label="Name"
              value={name.value}
              read={optional(asName)}
              live
              onCommit={(typed) => (name.value = typed ?? "")}
            />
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
      </div>
    </Dialog>
  );
}
