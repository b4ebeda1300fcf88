import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { launchBrowser } from "../test/support/browser.ts";
import type { Benchmark } from "./harness.ts";

const WARM_UP = 10;
const RUNS = 20;

/** Each slider is given a new value for every run. `within` is a section that must be opened to reach it. */
const EDITS = [
  { recipe: "lab-wing", slider: "floorplan.loops", valueAt: (run: number) => run / 100 },
  { recipe: "temple", slider: "dig.mutation", valueAt: (run: number) => run % 20 },
  { recipe: "caverns", slider: "cave.winding", valueAt: (run: number) => 0.2 + run / 100 },
  {
    recipe: "gauntlet",
    slider: "templates.barracks.weight",
    within: "barracks",
    valueAt: (run: number) => 1 + (run % 20),
  },
];

/** In the page: from a slider's move to the frame in which the whole new map is drawn, with its diagram if that is open. */
const TIME_AN_EDIT = `(name, value) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("Setting " + name + " to " + value + " drew no new map.")), 30000);
  const slider = document.querySelector('input[type=range][aria-label="' + name + '"]');
  const began = performance.now();
  const observer = new PerformanceObserver((marks) => {
    const drawn = marks.getEntriesByName("map drawn").find(({ startTime }) => startTime > began);
    if (!drawn) return;
    observer.disconnect();
    setTimeout(() => resolve(drawn.startTime - began), 50);
  });
  observer.observe({ type: "mark" });
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
})`;

const benchmark: Benchmark = async (record) => {
  const server = spawn(process.execPath, ["dist/cli/main.js", "studio"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[url], browser] = await Promise.all([once(createInterface(server.stdout), "line"), launchBrowser()]);
  try {
    for (const { recipe, slider, within, valueAt } of EDITS) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      const settled = () => page.locator("body:has(.settings):not(:has([aria-busy=true]))").waitFor();
      await page.goto(`${url}#recipe=${recipe}`);
      await settled();
      if (within) await page.locator(".settings summary", { hasText: within }).click();
      let run = 0;
      for (const tab of ["Report", "Story"]) {
        await page.getByRole("tab", { name: tab }).click();
        await settled();
        const times: number[] = [];
        while (times.length < WARM_UP + RUNS)
          times.push(await page.evaluate(`(${TIME_AN_EDIT})("${slider}", ${valueAt(run++)})`));
        if (await page.getByText("The recipe has an error").count()) throw new Error(`${slider} broke ${recipe}.`);
        const median = times.slice(WARM_UP).sort((a, b) => a - b)[RUNS / 2]!;
        const name = `studio, edit to new picture, ${recipe}${tab === "Story" ? " with its diagram" : ""}`;
        record({ name, value: median, unit: "ms", atMost: 100 });
      }
      await page.close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
};

export default benchmark;
