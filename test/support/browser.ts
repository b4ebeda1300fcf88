import { execFileSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";

export const isFirefox = process.env.TEST_BROWSER === "firefox";

const onPath = (name: string) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** The Chromium named by CHROMIUM, or else the one on the PATH. In `npm run test:firefox`, likewise for FIREFOX. */
export async function launchBrowser(): Promise<Browser> {
  if (!isFirefox) return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
  // From 1.65 on, Playwright opens no page without emulation.setMediaFeaturesOverride, which Firefox ESR 153 lacks.
  const { firefox } = await import("playwright-for-firefox");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox"),
    // On Linux it has WebGL only in a window, so run the tests under xvfb-run where there is no screen.
    headless: !process.env.DISPLAY,
    firefoxUserPrefs: { "webgl.force-enabled": true },
  });
  return browser as unknown as Browser;
}

/** Erases a field with Backspace and types into it key by key, as a person does. The focus stays in it. */
export async function retype(field, text: string): Promise<void> {
  await field.click();
  const { keyboard } = field.page();
  await keyboard.press("End");
  for (const _ of await field.inputValue()) await keyboard.press("Backspace", { delay: 10 });
  await keyboard.type(text, { delay: 10 });
}
