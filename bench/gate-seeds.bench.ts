// Long sweeps of the gates, which count faults and time nothing.
import { existsSync } from "node:fs";
import { defineRecipe, generate, type Level, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { EVERY_GATE, lockedShare } from "../test/stages/locks/support.ts";
import type { Benchmark } from "./harness.ts";

const SEEDS = 10_000;
const SEEDS_FOR_SHARE = 200;
const DUNGEONS = ["crypt", "great-halls", "keep", "labyrinth", "mines", "temple"];
const BOSS_KEY = "../shared/faults/inputs/boss-key.yaml";
const NAMED = "locks.named=[{ key: boss_key, guards: { template: boss }, in: { template: key-room } }]";

function hasBossKeyRight({ floors }: Level): boolean {
  const { rooms, things } = floors[0]!;
  const roomOf = (name: string) => rooms.find(({ template }) => template === name)!;
  const holder = things.find(({ contents }) => contents?.includes("boss_key"));
  return roomOf("boss").lock === "boss_key" && holder?.room === roomOf("key-room").id;
}

const benchmark: Benchmark = async (record) => {
  const recipes: [string, Recipe][] = [
    ["temple", await loadRecipe("temple")],
    ["offices with every gate", defineRecipe({ extends: "offices", locks: EVERY_GATE })],
    ["great-halls with every gate", defineRecipe({ extends: "great-halls", locks: EVERY_GATE })],
  ];
  for (const [name, recipe] of recipes) {
    let [refused, complete] = [0, 0];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { ok, level } = generate(recipe, { seed });
      if (!level) refused++;
      if (ok) complete++;
    }
    record({ name: `${name}: not proved safe in ${SEEDS} seeds`, value: refused, unit: "", atMost: 0 });
    record({ name: `${name}: meeting every count`, value: (100 * complete) / SEEDS, unit: "%", atLeast: 99 });
  }

  for (const name of DUNGEONS) {
    const recipe = await loadRecipe(name);
    const shares = Array.from({ length: SEEDS_FOR_SHARE }, (_, seed) => lockedShare(generate(recipe, { seed }).level));
    const value = 100 * shares.sort((a, b) => a - b)[SEEDS_FOR_SHARE >> 1]!;
    record({ name: `${name}: median share behind locks`, value, unit: "%", atLeast: 25 });
  }

  if (!existsSync(BOSS_KEY)) return;
  const recipe = await loadRecipe(BOSS_KEY, { set: [NAMED] });
  let wrong = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { ok, level } = generate(recipe, { seed });
    if (!ok || !hasBossKeyRight(level)) wrong++;
  }
  record({ name: `boss-key.yaml with a named lock: wrong in ${SEEDS} seeds`, value: wrong, unit: "", atMost: 0 });
};

export default benchmark;
