import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The Chromium named by CHROMIUM, or else the one on the PATH. */
export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}
