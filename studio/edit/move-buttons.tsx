// The buttons that move an item of a list, such as a floor, up and down.
import { Button } from "../ui/controls.tsx";
import { idOf } from "./form-state.ts";
import type { Setting } from "./json-schema.ts";
import { swap } from "./put.ts";
import { stack } from "./schema.ts";

const STEP_BY_WAY = { up: -1, down: 1 };

export function MoveButtons({ setting, label }: { setting: Setting; label: string }) {
  const [list, index] = [setting.slice(0, -1), setting.at(-1)];
  const items = typeof index === "number" && stack.value?.shown(list);
  if (!Array.isArray(items) || items.length < 2) return null;
  const button = (way: keyof typeof STEP_BY_WAY) => {
    const to = Number(index) + STEP_BY_WAY[way];
    const isAtEnd = to < 0 || to >= items.length;
    const move = () => {
      swap(list, Math.min(Number(index), to));
      // Rows stay and their values move, so the focus is sent after the item. A disabled button could not take it.
      const row = `[data-setting="${CSS.escape(idOf([...list, to]))}"]`;
      document.querySelector<HTMLElement>(`${row} > [data-move=${way}]`)?.focus();
    };
    return (
      <Button
        look="quiet"
        icon={way}
        data-move={way}
        title={`Move ${label} ${way}`}
        aria-disabled={isAtEnd}
        onClick={isAtEnd ? undefined : move}
      />
    );
  };
  return (
    <>
      {button("up")}
      {button("down")}
    </>
  );
}
