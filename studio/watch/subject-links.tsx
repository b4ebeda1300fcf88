// From a name in the report to what it stands for: on the map, in the Rooms tab and in the recipe.
import type { ComponentChildren } from "preact";
import { revealNamed } from "../map/marked.ts";
import { refused } from "../map/state.ts";
import { revealRoom } from "../shell/reveal.ts";
import { mode, revealSetting } from "../shell/state.ts";
import { scene } from "../store/index.ts";

type Setting = (string | number)[];

const SETTING_BY_GROUP = new Map([
  ["kinds", ["mix"]],
  ["things", ["tables"]],
  ["vaults", ["vaults", "from"]],
  ["counts", ["populate", "counts"]],
  ["dungeon rooms", ["dig", "rooms", "dungeon"]],
  ["labyrinth rooms", ["dig", "rooms", "labyrinth"]],
]);

export const settingOf = (group: string, name: string): Setting => [...(SETTING_BY_GROUP.get(group) ?? [group]), name];

export function showRefused(which: typeof refused.value): void {
  if (mode.value !== "Replay") mode.value = "Map";
  refused.value = which;
}

interface SubjectLinksProps {
  subject: string;
  setting?: Setting;
  isUnderLine?: boolean;
  children?: ComponentChildren;
}

export function SubjectLinks({ subject, setting, isUnderLine, children }: SubjectLinksProps) {
  const { result, settings } = scene.value!;
  const { refusals, frequencies } = result.report;
  const groups = Object.entries(frequencies).filter(([, byName]) => Object.hasOwn(byName, subject));
  const isPlaced = groups.some(([, byName]) => byName[subject]!.placed > 0);
  const hasTemplates = settings.layout === "assemble" && !settings.datapack;
  const isRoom = groups.some(([group]) => group === (hasTemplates ? "templates" : "vaults"));
  const path = setting ?? (isUnderLine && groups[0] && settingOf(groups[0][0], subject));
  const link = (label: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <small class={isUnderLine ? "links under-line" : "links"}>
      {children}
      {isPlaced && link("Find on the map", () => revealNamed(subject))}
      {isRoom && link("Open the room", () => revealRoom(subject))}
      {Object.hasOwn(refusals, subject) && link("Refused sites", () => showRefused({ subject }))}
      {path && link(path.join("."), () => revealSetting(path))}
    </small>
  );
}
