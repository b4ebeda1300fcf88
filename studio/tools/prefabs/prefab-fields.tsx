// The controls of the prefab form, each bound to one setting.
import type { ComponentChildren } from "preact";
import { PREFAB_KINDS, PRESET_NAMES, type PrefabValues, type TownShare } from "undercroft/editor";
import { recipePaths } from "../../shell/recipes.ts";
import { recipeFile } from "../../store/index.ts";
import { Button, Field, Tick } from "../../ui/controls.tsx";
import { DraftField } from "../../ui/draft-field.tsx";
import { asNumber, asText, type Reader } from "../../ui/readers.ts";
import { asOptions, Choice, Optional } from "../controls.tsx";
import type { Key, PrefabDraft } from "./prefab-draft.ts";

export const asCount = asNumber({ min: 0, whole: true });
export const asWeight = asNumber({ min: 0 });

const CROSSINGS = [
  ["kind", "Only if it is a bridge"],
  ["never", "No"],
  ["longer", "Along its longer side"],
  ["east-west", "East to west"],
  ["north-south", "North to south"],
] as const;
const RELATIONS = [
  ["near", "Near"],
  ["away", "Away from"],
] as const;
const PARTS = [
  [undefined, "Not there"],
  ["buildings", "Along its streets"],
  ["fields", "Among its fields"],
  ["centre", "At its centre"],
] as const;

interface Props {
  form: PrefabDraft;
}

export function Setting({ form, name, children }: Props & { name: Key; children: ComponentChildren }) {
  const error = form.errors.value[name];
  return (
    <div class={error ? "prefab-setting at-fault" : "prefab-setting"}>
      {children}
      {error && (
        <small class="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

interface TypedProps<Name extends Key> extends Props {
  name: Name;
  read: Reader<NonNullable<PrefabValues[Name]>>;
  label: string;
  usual: string;
  hint?: string;
}

export function Typed<Name extends Key>({ form, name, ...rest }: TypedProps<Name>) {
  const value = form.values[name];
  return (
    <Setting form={form} name={name}>
      <Optional
        value={Array.isArray(value) ? value.join(", ") : value?.toString()}
        live
        onCommit={(now) => form.set(name, now)}
        {...rest}
      />
    </Setting>
  );
}

export function Flag({ form, name, children }: Props & { name: Key; children: string }) {
  return (
    <Setting form={form} name={name}>
      <Tick checked={form.values[name] === true} onChange={(on) => form.set(name, on)}>
        {children}
      </Tick>
    </Setting>
  );
}

export function Crossing({ form }: Props) {
  const { crossing } = form.values;
  const way = crossing ? (crossing.axis ?? "longer") : crossing === false ? "never" : "kind";
  const setWay = (next: typeof way) => {
    if (next === "kind" || next === "never") form.set("crossing", next === "never" ? false : undefined);
    else form.set("crossing", { ...crossing, axis: next === "longer" ? undefined : next });
  };
  return (
    <Setting form={form} name="crossing">
      <div class="columns">
        <Field label="Crosses from bank to bank">
          <Choice value={way} options={CROSSINGS} onChange={setWay} />
        </Field>
        <Optional
          label="Width of the water crossed"
          usual="any, or such as 1-5"
          disabled={!crossing}
          value={crossing ? crossing.span : undefined}
          read={asText}
          live
          onCommit={(span) => form.set("crossing", { ...crossing, span })}
        />
      </div>
    </Setting>
  );
}

export function Biomes({ form }: Props) {
  const weights = new Map(Object.entries(form.values.biomes ?? {}));
  const set = (biome: string, weight: number | undefined) => {
    const now = new Map(Object.entries(form.values.biomes ?? {}));
    if (weight === undefined) now.delete(biome);
    else now.set(biome, weight);
    form.set("biomes", now.size ? Object.fromEntries(now) : undefined);
  };
  return (
    <Setting form={form} name="biomes">
      <p class="muted">If none is ticked, it may stand in any biome. The number multiplies its weight in that biome.</p>
      <div class="biomes">
        {[...new Set([...form.view.biomes, ...weights.keys()])].map((biome) => (
          <div key={biome} class="row">
            <Tick checked={weights.has(biome)} onChange={(on) => set(biome, on ? 1 : undefined)}>
              {biome}
            </Tick>
            {weights.has(biome) && (
              <DraftField
                aria-label={`Weight in ${biome}`}
                value={weights.get(biome)}
                read={asWeight}
                live
                onCommit={(weight) => set(biome, weight)}
              />
            )}
          </div>
        ))}
      </div>
    </Setting>
  );
}

export function Relations({ form }: Props) {
  const { relations = [] } = form.values;
  const { prefabs } = form.view;
  const setAll = (next: typeof relations) => form.set("relations", next.length ? next : undefined);
  const named = relations.map(({ near, away }) => (near ?? away)!);
  const isKind = (name: string) => PREFAB_KINDS.includes(name as never) && !prefabs.includes(name);
  const targets = [...new Set([...prefabs, ...PREFAB_KINDS, ...named])].map(
    (name) => [name, isKind(name) ? `any ${name}` : name] as const,
  );
  return (
    <Setting form={form} name="relations">
      {relations.map(({ near, within }, index) => {
        const [how, what] = [near ? "near" : "away", named[index]!] as const;
        const put = (relation: (typeof relations)[number]) => setAll(relations.with(index, relation));
        return (
          <div key={`${index} of ${relations.length}`} class="row relation">
            <Choice
              label="Near or away"
              value={how}
              options={RELATIONS}
              onChange={(next) => put({ [next]: what, within })}
            />
            <Choice
              label="Neighbour"
              value={what}
              options={targets}
              onChange={(next) => put({ [how]: next, within })}
            />
            <DraftField
              aria-label="Distance"
              value={within}
              read={asCount}
              live
              onCommit={(cells) => put({ [how]: what, within: cells })}
            />
            <span class="muted">cells</span>
            <Button
              look="quiet"
              icon="close"
              title="Remove this rule"
              onClick={() => setAll(relations.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button icon="plus" onClick={() => setAll([...relations, { near: "building", within: 30 }])}>
        Near or away from another
      </Button>
    </Setting>
  );
}

export function Entrance({ form }: Props) {
  const { entrance } = form.values;
  const own = recipePaths.value.filter((path) => path !== recipeFile.value);
  const recipes = [...new Set([...own, ...PRESET_NAMES, ...(entrance ? [entrance] : [])])];
  return (
    <Setting form={form} name="entrance">
      <Field label="Leads down to the dungeon">
        <Choice
          value={entrance}
          options={[[undefined, "None"], ...asOptions(recipes)]}
          onChange={(next) => form.set("entrance", next)}
        />
      </Field>
    </Setting>
  );
}

function Town({ form, kind, share }: Props & { kind: string; share: TownShare }) {
  const put = (next: TownShare) => form.set("towns", { ...form.values.towns, [kind]: next });
  const isPooled = share.part === "buildings" || share.part === "fields";
  // A town cannot be without a centre, so it is replaced from the dialog of the next one.
  const isCentre = form.view.values.towns![kind]!.part === "centre";
  const number = (key: "weight" | "fewest" | "most", label: string, usual: string) => (
    <Optional
      label={label}
      usual={usual}
      value={share[key]}
      read={key === "weight" ? asWeight : asCount}
      live
      onCommit={(value) => put({ ...share, [key]: value })}
    />
  );
  return (
    <fieldset class="columns town" aria-label={`In each ${kind}`}>
      <Field label={`In each ${kind}`}>
        <Choice
          value={share.part}
          options={PARTS}
          disabled={isCentre}
          onChange={(part) => put(isPooled && part && part !== "centre" ? { ...share, part } : { part })}
        />
      </Field>
      {isPooled && number("weight", "Weight there", "100")}
      {isPooled && number("fewest", "At least there", "0")}
      {isPooled && number("most", "At most there", "no limit")}
    </fieldset>
  );
}

export function Towns({ form }: Props) {
  const towns = Object.entries(form.values.towns ?? {});
  return (
    <Setting form={form} name="towns">
      {towns.length === 0 && <p class="muted">This world has no towns. Add a kind of town under Settings.</p>}
      {towns.map(([kind, share]) => (
        <Town key={kind} form={form} kind={kind} share={share} />
      ))}
    </Setting>
  );
}
