// Every setting of a prefab, in plain words.
import { Field } from "../../ui/controls.tsx";
import { asText } from "../../ui/readers.ts";
import { asItems, Choice, Section } from "../controls.tsx";
import type { PrefabDraft } from "./prefab-draft.ts";
import {
  asCount,
  asWeight,
  Biomes,
  Crossing,
  Entrance,
  Flag,
  Relations,
  Setting,
  Towns,
  Typed,
} from "./prefab-fields.tsx";

const GROUNDS = [
  [undefined, "What suits its kind"],
  ["land", "Dry land"],
  ["water", "Water"],
  ["shore", "The shore: some of each"],
  ["any", "Anything"],
] as const;

function HowMany({ form }: { form: PrefabDraft }) {
  const isInTown = Object.values(form.values.towns ?? {}).some(({ part }) => part);
  const { area } = form.view;
  return (
    <Section title="How many">
      <div class="columns">
        <Typed
          form={form}
          name="weight"
          read={asWeight}
          label="Weight"
          usual={isInTown ? "only in towns" : "100"}
          hint="At 300, it is picked three times as often."
        />
        <Typed form={form} name="fewest" read={asCount} label="At least" usual="0" hint="This counts the whole map." />
        <Typed form={form} name="most" read={asCount} label="At most" usual="no limit" />
      </div>
      <div class="columns">
        <Typed
          form={form}
          name="fewestPerArea"
          read={asCount}
          label="At least, in each area"
          usual="0"
          hint={`A larger map has more areas${area ? ` of ${area}` : ""}.`}
        />
        <Typed form={form} name="mostPerArea" read={asCount} label="At most, in each area" usual="no limit" />
      </div>
    </Section>
  );
}

function Ground({ form }: { form: PrefabDraft }) {
  return (
    <Section title="The ground under it">
      <div class="columns">
        <Setting form={form} name="ground">
          <Field label="Stands on">
            <Choice value={form.values.ground} options={GROUNDS} onChange={(next) => form.set("ground", next)} />
          </Field>
        </Setting>
        <Typed form={form} name="water" read={asText} label="Cells to the nearest water" usual="any, or such as <=6" />
      </div>
      <div class="columns">
        <Typed
          form={form}
          name="elevation"
          read={asText}
          label="Height of the land"
          usual="any, or such as 0.2-0.6"
          hint="Sea level is 0, and the highest peak is 1."
        />
        <Typed
          form={form}
          name="slope"
          read={asText}
          label="Steepest slope"
          usual="any, or such as 0.05"
          hint="This is how much the height may vary under it."
        />
      </div>
      <Crossing form={form} />
      <Flag form={form} name="island">
        It belongs on an island, which cannot be walked to from the start
      </Flag>
    </Section>
  );
}

export function PrefabForm({ form }: { form: PrefabDraft }) {
  return (
    <>
      <HowMany form={form} />
      <Section title="Towns">
        <Towns form={form} />
      </Section>
      <Ground form={form} />
      <Section title="Biomes">
        <Biomes form={form} />
      </Section>
      <Section title="Space around it, in cells">
        <div class="columns">
          <Typed form={form} name="spacing" read={asCount} label="To other structures" usual="set by its kind" />
          <Typed form={form} name="clearing" read={asCount} label="Cleared of trees" usual="1" />
          <Typed form={form} name="edge" read={asCount} label="To the map's border" usual="0" />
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
      </Section>
      <Section title="Its dungeon">
        <Entrance form={form} />
        <div class="columns">
          <Typed form={form} name="entranceNeeds" read={asItems} label="Going in needs the items" usual="none" />
          <Typed form={form} name="entranceHolds" read={asItems} label="Its dungeon holds the items" usual="none" />
        </div>
      </Section>
    </>
  );
}
