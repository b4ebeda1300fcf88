import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The Chromium named by CHROMIUM, or else the one on the PATH. */
export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Erases a field with Backspace and types into it key by key, as a person does. The focus stays in it. */
export async function retype(field, text: string): Promise<void> {
  await field.click();
  const { keyboard } = field.page();
  await keyboard.press("End");
  for (const _ of await field.inputValue()) await keyboard.press("Backspace", { delay: 10 });
  await keyboard.type(text, { delay: 10 });
}
