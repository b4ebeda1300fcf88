import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Box, Size } from "undercroft";
import { clamp, visible } from "../map/state.ts";
import { OutOfDate } from "../shell/out-of-date.tsx";
import { showsExport } from "../shell/state.ts";
import { inWorker, level, outOfDate, projectName, scene } from "../store/index.ts";
import { Dialog } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Icon } from "../ui/icons.tsx";
import { notifyError } from "../ui/messages.tsx";
import type * as Jobs from "./jobs.ts";
import "./export.css";

const FORMATS: Record<string, string> = {
  ".json": "Level file, for your game",
  ".png": "Picture",
  ".txt": "Text map",
  ".dot": "Graph of rooms and gates, for Graphviz",
  ".tmj": "Tiled map as JSON, for Phaser and Godot",
  ".tmx": "Tiled map as XML, for Unity and Godot",
  ".ldtk": "LDtk project",
  ".uvtt": "Universal VTT",
  ".dd2vtt": "Universal VTT, as Dungeondraft names it",
  ".glb": "3D model",
  ".schem": "Minecraft schematic",
  ".nbt": "Minecraft structure",
};
const FOR_BLOCKS_ONLY = [".schem", ".nbt"];
const FOR_ANY_LEVEL = [".json", ".txt", ".dot", ".png", ".glb"];
const PICTURE_OPTIONS = {
  lighting: "Lighting",
  captions: "Names",
  walkthrough: "Walkthrough",
  gates: "Gates",
  flat: "Flat colours",
};
const MAX_REGION_SIDE = 512;

const jobs = inWorker<typeof Jobs>("export");
const extensions = signal<string[]>([]);
const picture = signal<Record<string, boolean>>({});

function regionInView(world: Size): Box {
  const side = (start: number, length: number, limit: number) => {
    const size = Math.min(Math.ceil(length), MAX_REGION_SIDE, limit);
    return [clamp(Math.round(start + (length - size) / 2), 0, limit - size), size] as const;
  };
  const view = visible.value;
  const [[x, width], [y, height]] = [side(view.x, view.width, world.width), side(view.y, view.height, world.height)];
  return { x, y, width, height };
}

async function exportAs(extension: string, region: Box | undefined): Promise<void> {
  const { recipe, seed, result, art } = scene.peek()!;
  const name = `${projectName.peek()}-${seed}`.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 80);
  const options = { art, picture: picture.value };
  const files = region
    ? await jobs.exportRegion(recipe, seed, region, name + extension, options)
    : await jobs.exportLevel(result.level!, name + extension, options);
  await download(files, name);
}

export function ExportDialog() {
  const working = useSignal<string>();
  useEffect(() => void jobs.extensions().then((all) => (extensions.value = all), notifyError), []);
  const region = scene.value?.streamed && regionInView(scene.value.streamed);
  const ofBlocks = level.value?.floors.length === 0;
  const suits = (extension: string) =>
    FOR_ANY_LEVEL.includes(extension) || FOR_BLOCKS_ONLY.includes(extension) === ofBlocks;
  const isReady = !outOfDate.value && Boolean(scene.value?.result.level);
  const run = async (extension: string) => {
    working.value = extension;
    await exportAs(extension, region).catch(notifyError);
    working.value = undefined;
  };
  return (
    <Dialog title="Export this level" onClose={() => (showsExport.value = false)}>
      <OutOfDate />
      {region && (
        <p class="muted">{`The part in view: ${region.width} by ${region.height} cells from ${region.x}, ${region.y}.`}</p>
      )}
      <ul class="formats">
        {extensions.value.filter(suits).map((extension) => (
          <li key={extension}>
            <button
              type="button"
              class="line row"
              disabled={!isReady}
              aria-busy={working.value === extension}
              onClick={() => run(extension)}
            >
              <code>{extension}</code>
              <span class="grow">{FORMATS[extension]}</span>
              {working.value === extension ? <span class="muted">Working…</span> : <Icon name="download" />}
            </button>
          </li>
        ))}
      </ul>
      <p class="muted">A level that needs pictures or maps beside it comes as a zip with all of them.</p>
      {!ofBlocks && (
        <fieldset class="row picture-options">
          <legend class="muted">In pictures</legend>
          {Object.entries(PICTURE_OPTIONS).map(([key, label]) => (
            <label key={key} class="row">
              <input
                type="checkbox"
                checked={picture.value[key]}
                onChange={(event) => (picture.value = { ...picture.value, [key]: event.currentTarget.checked })}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
