// Checks furniture rules, and turns the ones in use into steps of plain numbers.
import type { Planning } from "../../content/planning.ts";
import { SHIPPED_PROPS } from "../../content/shipped.ts";
import { UNLIMITED } from "../../core/range.ts";
import type { RecipePath } from "../../core/report.ts";
import { unknownName } from "../../core/suggest.ts";
import { claimOf } from "../../pipeline/clearance.ts";
import { type FurnishPlan, PLACEMENTS, type Placement, type Prop, STEP_FACINGS, type Step } from "./plan.ts";
import type { PropOptions, StepOptions } from "./rule-options.ts";

interface Content {
  rules: Map<string, StepOptions[]>;
  props: Map<string, PropOptions>;
}

const WITH_ANOTHER: Placement[] = ["around", "beside", "before"];
const FILLING: Placement[] = ["run", "rows", "axis", "aisle", "around", "beside"];
const SIZED: Placement[] = ["focus", "rows", "axis"];
const ON_A_WALL: Placement[] = ["wall", "run", "corner", "focus", "beside"];

/** In metres: things may hang on the wall above a prop that is no taller. */
const LOW = 1;

const propsOf = (step: StepOptions) => [step.prop].flat();
const everyPropOf = (step: StepOptions) => [step.prop, step.or ?? []].flat();
const hangsOnWall = (prop: string, { props }: Content) => props.get(prop)?.mount === "wall";
const placementOf = (step: StepOptions, content: Content): Placement =>
  step.at ?? (propsOf(step).some((prop) => hangsOnWall(prop, content)) ? "wall" : "scatter");

/** Refuses what is wrong in any rule or prop, used or not. True when nothing is. */
export function checkRules(content: Content, planning: Planning): boolean {
  let sound = true;
  const refuse = (setting: RecipePath, message: string) => {
    sound = false;
    planning.refuse(setting, message);
  };
  for (const [name, { mount, solid }] of content.props) {
    if (solid && mount !== "floor") refuse(["props", name, "solid"], `a prop on the ${mount} cannot be solid`);
  }
  for (const [rule, steps] of content.rules) {
    const earlier = new Set<string>();
    steps.forEach((step, index) => {
      checkStep(step, earlier, content, (key, message) => refuse(["furniture", rule, index, key], message));
      for (const prop of everyPropOf(step)) earlier.add(prop);
    });
  }
  return sound;
}

function checkStep(
  step: StepOptions,
  earlier: Set<string>,
  content: Content,
  refuse: (key: keyof StepOptions, message: string) => void,
): void {
  const at = placementOf(step, content);
  for (const prop of everyPropOf(step)) {
    if (!content.props.has(prop))
      refuse(prop === step.or ? "or" : "prop", unknownName("prop", prop, content.props.keys()));
    else if (hangsOnWall(prop, content) && !ON_A_WALL.includes(at))
      refuse("at", `"${prop}" hangs on a wall, so it goes at one of ${ON_A_WALL.join(", ")}`);
  }
  if (WITH_ANOTHER.includes(at) !== (step.of !== undefined)) {
    if (step.of === undefined) refuse("at", `"at: ${at}" needs "of", the prop that it goes with`);
    else refuse("of", `"of" is for a step at one of ${WITH_ANOTHER.join(", ")}`);
  }
  for (const key of ["of", "unless"] as const) {
    const prop = step[key];
    if (prop !== undefined && !earlier.has(prop))
      refuse(key, `no earlier step of this rule places it: ${unknownName("prop", prop, earlier)}`);
  }
  if (step.or !== undefined && !SIZED.includes(at)) refuse("or", `"or" is for a step at one of ${SIZED.join(", ")}`);
  if (step.group.min < 1) refuse("group", "a group holds at least one prop");
}

export function compileRules(
  names: string[],
  content: Content,
  density: number,
  planning: Planning,
): Pick<FurnishPlan, "props" | "rules"> {
  const used = [...new Set(names.flatMap((rule) => content.rules.get(rule)!.flatMap(everyPropOf)))].sort();
  const indexByProp = new Map<string | undefined, number>(used.map((prop, index) => [prop, index]));
  const indexOf = (prop: string | undefined) => indexByProp.get(prop) ?? -1;

  const compileStep = (step: StepOptions): Step => {
    const { area, chance, symmetric, group, spacing, gap, aisle, margin, per } = step;
    const at = placementOf(step, content);
    const filling = { min: UNLIMITED, max: UNLIMITED };
    const count = per ? { min: 0, max: UNLIMITED } : FILLING.includes(at) ? filling : { min: 1, max: 1 };
    return {
      props: propsOf(step).map(indexOf),
      at: PLACEMENTS.indexOf(at),
      facing: STEP_FACINGS.indexOf(step.facing),
      or: indexOf(step.or),
      of: indexOf(step.of),
      unless: indexOf(step.unless),
      count: per && density === 0 ? { min: step.count?.min ?? 0, max: step.count?.min ?? 0 } : (step.count ?? count),
      least: step.optional || step.of !== undefined ? 0 : (step.count?.min ?? 0),
      rate: per ? density / per : 0,
      ...{ area, chance, symmetric, group, spacing, gap, aisle, margin },
    };
  };
  for (const prop of used) planning.wantArt("things", prop, standInsFor(prop, content));
  return {
    props: used.map((prop) => compileProp(prop, content.props.get(prop)!)),
    rules: names.map((name) => ({
      name,
      subject: `furniture.${name}`,
      steps: content.rules.get(name)!.map(compileStep),
    })),
  };
}

function compileProp(name: string, options: PropOptions): Prop {
  const { size, mount, solid = mount === "floor", holds, light, height } = options;
  const ownHeight = SHIPPED_PROPS[name]?.height === height ? 0 : height;
  const claim = claimOf(mount, solid, holds, height <= LOW);
  return {
    name,
    idStem: `/props/${name}-`,
    width: size.width,
    depth: size.height,
    mount,
    solid,
    claim,
    holds,
    light,
    ownHeight,
  };
}

const MAX_STAND_INS = 16;

/** A prop's fallbacks, then theirs, and so on. */
function standInsFor(prop: string, { props }: Content): string[] {
  const found = new Set([prop]);
  for (const next of found) {
    if (found.size > MAX_STAND_INS) break;
    for (const fallback of props.get(next)?.fallbacks ?? []) found.add(fallback);
  }
  return [...found].slice(1, MAX_STAND_INS + 1);
}
