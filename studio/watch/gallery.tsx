import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { floor } from "../map/state.ts";
import { mode } from "../shell/state.ts";
import { inWorker, scene, setSeed } from "../store/index.ts";
import { notifyError } from "../ui/messages.tsx";
import type * as Jobs from "./jobs.ts";
import { Verdict } from "./report.tsx";

const SEEDS = 12;

type Thumbnail = Awaited<ReturnType<typeof Jobs.thumbnail>>;

const seedsFrom = (seed: string) =>
  Array.from({ length: SEEDS }, (_, index) =>
    !index ? seed : /^\d+$/.test(seed) ? String(BigInt(seed) + BigInt(index)) : `${seed}-${index + 1}`,
  );

export function Gallery() {
  const shown = scene.value;
  const thumbnails = useSignal<Thumbnail[]>([]);
  const fresh = useSignal(0);
  const seeds = shown ? seedsFrom(shown.seed) : [];
  useLayoutEffect(() => {
    let overtaken = false;
    const fill = async () => {
      fresh.value = 0;
      for (const [index, seed] of seeds.entries()) {
        const art = index ? undefined : shown!.art;
        const thumbnail = await inWorker<typeof Jobs>("watch").thumbnail(shown!.recipe, seed, floor.peek(), art);
        if (overtaken) return;
        thumbnails.value = thumbnails.value.toSpliced(index, 1, thumbnail);
        fresh.value = index + 1;
      }
    };
    fill().catch(notifyError);
    return () => {
      overtaken = true;
    };
  }, [shown]);
  return (
    <ul class="gallery" aria-label="Seeds" aria-busy={fresh.value < seeds.length}>
      {seeds.map((seed, index) => (
        <li key={index} class={index < fresh.value ? "" : "stale"}>
          <Card seed={seed} current={index === 0} {...thumbnails.value[index]} />
        </li>
      ))}
    </ul>
  );
}

function Card({ seed, current, ok, measures, picture }: { seed: string; current: boolean } & Partial<Thumbnail>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { width = 1, height = 1 } = picture ?? {};
    const context = Object.assign(canvas.current!, { width, height }).getContext("2d")!;
    if (picture) context.drawImage(picture, 0, 0);
    return () => picture?.close();
  }, [picture]);
  const open = () => {
    setSeed(seed);
    mode.value = "Map";
  };
  const counts = (["rooms", "structures", "loops"] as const).filter((name) => measures?.[name] !== undefined);
  return (
    <button type="button" aria-current={current} onClick={open}>
      <canvas ref={canvas} />
      <span class="row">
        <b class="clip">{seed}</b>
        <span class="grow clip muted">{counts.map((name) => `${measures![name]} ${name}`).join(", ")}</span>
        {ok === false && <Verdict ok={ok} playable={Boolean(measures)} />}
      </span>
    </button>
  );
}
