import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium } from "playwright-core";

const isFirefox = process.env.TEST_BROWSER === "firefox";
const DOWNLOAD_MS = 60_000;

let firefoxFolder = "";

const onPath = (name: string) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** The Chromium named by CHROMIUM, or else the one on the PATH. In `npm run test:firefox`, likewise for FIREFOX. */
export async function launchBrowser(): Promise<Browser> {
  if (!isFirefox) return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
  // From 1.65 on, Playwright opens no page without emulation.setMediaFeaturesOverride, which Firefox ESR 153 lacks.
  const { firefox } = await import("playwright-for-firefox");
  firefoxFolder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const browser = await firefox.launch({
    downloadsPath: firefoxFolder,
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox"),
    // On Linux it has WebGL only in a window, so run the tests under xvfb-run where there is no screen.
    headless: !process.env.DISPLAY,
    // Its guard against fingerprinting makes a canvas read back differently in each context.
    firefoxUserPrefs: { "webgl.force-enabled": true, "privacy.baselineFingerprintingProtection": false },
  });
  browser.on("disconnected", () => rmSync(firefoxFolder, { recursive: true, force: true }));
  return browser as unknown as Browser;
}

/** Clicks a button, and gives the `name` and the `path` of what it downloads. */
export async function downloadOf(page, button): Promise<{ name: string; path: string }> {
  if (isFirefox) return button.click().then(nextInFolder);
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: DOWNLOAD_MS }), button.click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** Playwright hears nothing of a link's download in Firefox. The file is empty, beside a .part, until it is whole. */
async function nextInFolder() {
  for (const began = Date.now(); Date.now() - began < DOWNLOAD_MS; await setTimeout(50)) {
    const [name, ...others] = readdirSync(firefoxFolder).filter((each) => !each.startsWith("taken-"));
    if (!name || others.length || name.endsWith(".part") || !statSync(join(firefoxFolder, name)).size) continue;
    const path = join(mkdtempSync(join(firefoxFolder, "taken-")), name);
    renameSync(join(firefoxFolder, name), path);
    return { name, path };
  }
  throw new Error("Nothing was downloaded.");
}

/** Erases a field with Backspace and types into it key by key, as a person does. The focus stays in it. */
export async function retype(field, text: string): Promise<void> {
  await field.click();
  const { keyboard } = field.page();
  await keyboard.press("End");
  for (const _ of await field.inputValue()) await keyboard.press("Backspace", { delay: 10 });
  await keyboard.type(text, { delay: 10 });
}
