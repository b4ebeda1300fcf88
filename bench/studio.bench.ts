import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { launchBrowser } from "../test/support/browser.ts";
import type { Benchmark } from "./harness.ts";

const WARM_UP = 10;
const RUNS = 40;

/** In the page: from a slider's move to the frame in which the whole new map is drawn. */
const TIME_AN_EDIT = `(value) => new Promise((resolve) => {
  const slider = document.querySelector('[aria-label="floorplan.loops"]');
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
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${url}#recipe=lab-wing`);
    await page.locator("body:has(.settings):not(:has([aria-busy=true]))").waitFor();
    const times: number[] = [];
    for (let run = 0; run < WARM_UP + RUNS; run++) times.push(await page.evaluate(`(${TIME_AN_EDIT})(${run / 100})`));
    const median = times.slice(WARM_UP).sort((a, b) => a - b)[RUNS / 2]!;
    record({ name: "studio, edit to new picture, 80x50 furnished", value: median, unit: "ms", atMost: 100 });
  } finally {
    await browser.close();
    server.kill();
  }
};

export default benchmark;
