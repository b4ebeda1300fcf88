// Every setting of a prefab, in plain words.
import type { ComponentChildren } from "preact";
import { PREFAB_KINDS, PRESET_NAMES, type PrefabValues, type PrefabView } from "undercroft/editor";
import { recipePaths } from "../shell/recipes.ts";
import { recipeFile } from "../store/index.ts";
import { Button, Field } from "../ui/controls.tsx";
import { asOptions, Choice, Section, Tick } from "./fields.tsx";

type Key = keyof PrefabValues;

/** Numbers stay text while they are typed. */
export interface Form {
  view: PrefabView;
  values: PrefabValues;
  errors: Partial<Record<Key, string>>;
  set(key: Key, value: unknown): void;
}

const GROUNDS = [
  [undefined, "What suits its kind"],
  ["land", "Dry land"],
  ["water", "Water"],
  ["shore", "The shore: some of each"],
  ["any", "Anything"],
] as const;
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

/** Switches off a setting that a folder's entry fixes for all its maps. */
export function Setting({ form, name, children }: { form: Form; name: Key; children: ComponentChildren }) {
  const { among } = form.view;
  const isFixed = among?.fixed.includes(name);
  return (
    <fieldset
      class="prefab-setting"
      disabled={isFixed}
      title={isFixed ? `The recipe sets this for all of "${among!.entry}".` : undefined}
    >
      {children}
      {form.errors[name] && (
        <small class="error" role="alert">
          {form.errors[name]}
        </small>
      )}
    </fieldset>
  );
}

function Typed({
  form,
  name,
  label,
  usual,
  hint,
}: {
  form: Form;
  name: Key;
  label: string;
  usual: string;
  hint?: string;
}) {
  return (
    <Setting form={form} name={name}>
      <Field label={label} hint={hint}>
        <input
          placeholder={usual}
          aria-invalid={name in form.errors}
          value={String(form.values[name] ?? "")}
          onInput={(event) => form.set(name, event.currentTarget.value || undefined)}
        />
      </Field>
    </Setting>
  );
}

function Flag({ form, name, children }: { form: Form; name: Key; children: string }) {
  return (
    <Setting form={form} name={name}>
      <Tick checked={form.values[name] === true} onChange={(on) => form.set(name, on)}>
        {children}
      </Tick>
    </Setting>
  );
}

function Crossing({ form }: { form: Form }) {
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
        <Field label="Width of the water crossed">
          <input
            placeholder="any, or such as 1-5"
            disabled={!crossing}
            value={crossing ? (crossing.span ?? "") : ""}
            onInput={(event) => form.set("crossing", { ...crossing, span: event.currentTarget.value || undefined })}
          />
        </Field>
      </div>
    </Setting>
  );
}

function Biomes({ form }: { form: Form }) {
  const weights = new Map<string, unknown>(Object.entries(form.values.biomes ?? {}));
  const set = (biome: string, weight: unknown) => {
    const listed = [...new Map(weights).set(biome, weight)].filter(([, each]) => each !== undefined);
    form.set("biomes", listed.length ? Object.fromEntries(listed) : undefined);
  };
  return (
    <Setting form={form} name="biomes">
      <p class="muted">With none ticked it stands in any. The number multiplies its weight there.</p>
      <div class="biomes">
        {[...new Set([...form.view.biomes, ...weights.keys()])].map((biome) => (
          <div key={biome} class="row">
            <Tick checked={weights.has(biome)} onChange={(on) => set(biome, on ? 1 : undefined)}>
              {biome}
            </Tick>
            {weights.has(biome) && (
              <input
                aria-label={`Weight in ${biome}`}
                value={String(weights.get(biome))}
                onInput={(event) => set(biome, event.currentTarget.value)}
              />
            )}
          </div>
        ))}
      </div>
    </Setting>
  );
}

function Relations({ form }: { form: Form }) {
  const { relations = [] } = form.values;
  const setAll = (next: unknown[]) => form.set("relations", next.length ? next : undefined);
  const named = relations.map(({ near, away }) => (near ?? away)!);
  const targets = [...new Set([...form.view.prefabs, ...PREFAB_KINDS, ...named])].map(
    (name) =>
      [name, PREFAB_KINDS.includes(name as never) && !form.view.prefabs.includes(name) ? `any ${name}` : name] as const,
  );
  return (
    <Setting form={form} name="relations">
      {relations.map(({ near, within }, index) => {
        const [how, what] = [near ? "near" : "away", named[index]!] as const;
        const put = (relation: object) => setAll((relations as object[]).with(index, relation));
        return (
          <div key={index} class="row relation">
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
            <input
              aria-label="Distance"
              value={within}
              onInput={(event) => put({ [how]: what, within: event.currentTarget.value })}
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

function Entrance({ form }: { form: Form }) {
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

export function PrefabForm({ form }: { form: Form }) {
  return (
    <>
      <Section title="How many">
        <div class="columns">
          <Typed form={form} name="weight" label="Weight" usual="100" hint="300 is three times as often" />
          <Typed form={form} name="fewest" label="At least" usual="0" hint="On the whole map" />
          <Typed form={form} name="most" label="At most" usual="no limit" />
        </div>
        <div class="columns">
          <Typed form={form} name="fewestPerArea" label="At least, in each area" usual="0" />
          <Typed form={form} name="mostPerArea" label="At most, in each area" usual="no limit" />
        </div>
      </Section>
      <Section title="The ground under it">
        <div class="columns">
          <Setting form={form} name="ground">
            <Field label="Stands on">
              <Choice value={form.values.ground} options={GROUNDS} onChange={(next) => form.set("ground", next)} />
            </Field>
          </Setting>
          <Typed form={form} name="water" label="Cells to the nearest water" usual="any, or such as <=6" />
        </div>
        <div class="columns">
          <Typed
            form={form}
            name="elevation"
            label="Height of the land"
            usual="any, or such as 0.2-0.6"
            hint="0 is sea level, 1 the highest peak"
          />
          <Typed
            form={form}
            name="slope"
            label="Steepest slope"
            usual="any, or such as 0.05"
            hint="Highest minus lowest ground under it"
          />
        </div>
        <Crossing form={form} />
      </Section>
      <Section title="Biomes">
        <Biomes form={form} />
      </Section>
      <Section title="Space around it, in cells">
        <div class="columns">
          <Typed form={form} name="spacing" label="To other structures" usual="as its kind" />
          <Typed form={form} name="clearing" label="Cleared of trees" usual="1" />
          <Typed form={form} name="edge" label="To the map's border" usual="0" />
        </div>
        <Relations form={form} />
      </Section>
      <Section title="How it is stamped">
        <Flag form={form} name="turn">
          It may be turned by quarters
        </Flag>
        <Flag form={form} name="mirror">
          It may be mirrored
        </Flag>
        <Flag form={form} name="keepTerrain">
          The terrain shows through its empty cells
        </Flag>
        <Flag form={form} name="island">
          It belongs on an island
        </Flag>
        <Entrance form={form} />
        <div class="columns">
          <Typed form={form} name="entranceNeeds" label="Going in needs the items" usual="none" />
          <Typed form={form} name="entranceHolds" label="Its dungeon holds the items" usual="none" />
        </div>
      </Section>
    </>
  );
}
