import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Finding, Frequency, Level, Problem } from "undercroft";
import { marked, revealNamed } from "../map/marked.ts";
import { refused } from "../map/state.ts";
import { keepPainting } from "../map/tiles.ts";
import { revealPlace } from "../shell/reveal.ts";
import { revealLine, revealSetting } from "../shell/state.ts";
import { outOfDate, problems, scene } from "../store/index.ts";
import { beatIndex, listsWalkthrough, plays, startTour, tour } from "../story/state.ts";
import { hasWalkthrough } from "../story/tour.tsx";
import { Icon } from "../ui/icons.tsx";
import { SubjectLinks, settingOf, showRefused } from "./subject-links.tsx";

const MAX_LINES = 200;
const OPEN_GROUPS = ["kinds", "templates", "prefabs"];
const SEVERITIES = ["error", "shortfall", "note"];

export function Verdict({ ok, playable }: { ok: boolean; playable: boolean }) {
  const [icon, text] = ok
    ? (["check", "Playable"] as const)
    : playable
      ? (["shortfall", "Shortfall"] as const)
      : (["error", "Refused"] as const);
  return (
    <b class={`row tone-${icon}`}>
      <Icon name={icon} />
      {text}
    </b>
  );
}

export function ReportHeading() {
  const result = scene.value?.result;
  if (problems.value.length) return <b class="error">The recipe has an error</b>;
  if (!result) return <b>Report</b>;
  return (
    <>
      <Verdict ok={result.ok} playable={Boolean(result.level)} />
      {outOfDate.value && <span class="muted making-note">out of date</span>}
    </>
  );
}

export function Report() {
  if (problems.value.length) return <ul class="panel-body">{problems.value.map(ProblemLine)}</ul>;
  if (!scene.value) return null;
  const { result, streamed } = scene.value;
  const { findings, refusals, frequencies, workList } = result.report;
  const bySeverity = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const refusalLines = Object.entries(refusals)
    .flatMap(([subject, byRule]) => Object.entries(byRule).map(([rule, count]) => ({ subject, rule, count })))
    .sort((a, b) => b.count - a.count);
  return (
    <div class="panel-body sections" data-out-of-date={outOfDate.value}>
      {streamed ? (
        <p class="muted">
          {streamed.width} by {streamed.height} cells, made region by region as you move.
        </p>
      ) : (
        <Counts level={result.level ?? result.partial!} />
      )}
      <Section title="Findings" open items={bySeverity} line={FindingLine} />
      {!streamed && hasWalkthrough(result.level) && <Walkthrough />}
      <Section title="Refused attempts" items={refusalLines} line={RefusalLine} />
      {Object.entries(frequencies).map(([group, byName]) => (
        <Frequencies key={group} group={group} byName={byName} />
      ))}
      <Section
        title="Missing art"
        items={workList}
        line={({ wanted, standIn, count }) => (
          <li class="line">
            {wanted} <span class="muted">{`×${count}, drawn as ${standIn}`}</span>
          </li>
        )}
      />
    </div>
  );
}

function Counts({ level: { floors, pieces } }: { level: Level }) {
  const things = floors.flatMap((floor) => floor.things);
  const ofType = (type: string) => things.filter((thing) => thing.type === type).length;
  const decorations = pieces.filter(({ decoration }) => decoration).length;
  const counts = Object.entries({
    floors: floors.length > 1 ? floors.length : 0,
    rooms: floors.reduce((sum, { rooms }) => sum + rooms.length, 0) || pieces.length - decorations,
    decorations: floors.length ? 0 : decorations,
    structures: floors.reduce((sum, { structures }) => sum + structures.length, 0),
    doors: floors.reduce((sum, { doors }) => sum + doors.length, 0),
    keys: ofType("key"),
    props: ofType("prop"),
    monsters: ofType("monster"),
    chests: ofType("chest"),
  });
  return (
    <ul class="counts" aria-label="Counts">
      {counts.map(
        ([name, count]) =>
          count > 0 && (
            <li key={name}>
              <b>{count}</b> <span class="muted">{count === 1 ? name.slice(0, -1) : name}</span>
            </li>
          ),
      )}
    </ul>
  );
}

interface SectionProps<Item> {
  title: string;
  open?: boolean;
  aside?: string;
  items: Item[];
  line(item: Item): ComponentChildren;
}

function Section<Item>({ title, open, aside, items, line }: SectionProps<Item>) {
  const isOpen = useSignal(Boolean(open));
  if (items.length === 0) return null;
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>
        <h3 class="grow">{title}</h3>
        <span class="muted">{(isOpen.value && aside) || items.length}</span>
      </summary>
      {isOpen.value && (
        <ul>
          {items.slice(0, MAX_LINES).map(line)}
          {items.length > MAX_LINES && <li class="line muted">and {items.length - MAX_LINES} more</li>}
        </ul>
      )}
    </details>
  );
}

function ProblemLine({ file, line, column, setting, message }: Problem) {
  const reveal = () => (file && line ? revealLine({ file, line, column }) : setting && revealSetting(setting));
  return (
    <li>
      <button type="button" class="line finding" onClick={reveal}>
        <span class="tone-error">
          <Icon name="error" />
        </span>
        <span>
          {[setting?.join("."), message].filter(Boolean).join(": ")}
          <small class="muted">{[file, line].filter(Boolean).join(":")}</small>
        </span>
      </button>
    </li>
  );
}

function FindingLine({ severity, subject, message, at, setting, order }: Finding) {
  return (
    <li class="line finding">
      <span class={`tone-${severity}`} title={severity}>
        <Icon name={severity} />
      </span>
      <span>
        {message}
        <SubjectLinks subject={subject} setting={setting}>
          {order && (
            <button type="button" onClick={() => startTour("loss")}>
              Step through it
            </button>
          )}
          {at && (
            <button type="button" onClick={() => revealPlace(at)}>
              Show the place
            </button>
          )}
        </SubjectLinks>
      </span>
    </li>
  );
}

function RefusalLine({ subject, rule, count }: { subject: string; rule: string; count: number }) {
  const isShown = refused.value?.subject === subject && refused.value.rule === rule;
  return (
    <li>
      <button type="button" class="line row" aria-current={isShown} onClick={() => showRefused({ subject, rule })}>
        <span class="grow clip">
          {subject} <span class="muted">{rule}</span>
        </span>
        {count}
      </button>
      {isShown && <SubjectLinks subject={subject} isUnderLine />}
    </li>
  );
}

function Frequencies({ group, byName }: { group: string; byName: Record<string, Frequency> }) {
  const rows = Object.entries(byName).sort(([, a], [, b]) => b.asked - a.asked);
  const most = Math.max(1, ...rows.map(([, { asked, placed }]) => Math.max(asked, placed)));
  const share = (count: number) => `${(100 * count) / most}%`;
  const line = ([name, { asked, placed }]: [string, Frequency]) => {
    const isShown = marked.value?.name === name;
    return (
      <li key={name}>
        <button type="button" class="line frequency" aria-current={isShown} onClick={() => revealNamed(name)}>
          <span class="clip" title={name}>
            {name}
          </span>
          <span class="bar" style={{ "--placed": share(placed), "--asked": share(asked) }} />
          <span>
            {placed} <span class="muted">/ {asked < 10 ? asked.toFixed(1) : Math.round(asked)}</span>
          </span>
        </button>
        {isShown && <SubjectLinks subject={name} setting={settingOf(group, name)} isUnderLine />}
      </li>
    );
  };
  return <Section title={group} open={OPEN_GROUPS.includes(group)} aside="placed / asked" items={rows} line={line} />;
}

/** Its steps are worked out by the painter, and only while it is open. */
function Walkthrough() {
  useLayoutEffect(() => (listsWalkthrough.value ? keepPainting() : undefined), [listsWalkthrough.value]);
  const beats = (listsWalkthrough.value && plays.value?.walkthrough) || [];
  const current = tour.value?.play === "walkthrough" ? beatIndex.value : -1;
  return (
    <details open={listsWalkthrough.value} onToggle={(event) => (listsWalkthrough.value = event.currentTarget.open)}>
      <summary>
        <h3>Walkthrough</h3>
      </summary>
      <ul>
        {beats.slice(0, MAX_LINES).map(({ text }, index) => (
          <li key={index}>
            <button
              type="button"
              class="line"
              aria-current={index === current}
              onClick={() => startTour("walkthrough", index)}
            >
              {text}
            </button>
          </li>
        ))}
        {beats.length > MAX_LINES && <li class="line muted">and {beats.length - MAX_LINES} more</li>}
      </ul>
    </details>
  );
}
