// Saves the studio's contact sheet of every shipped kind. Needs a built studio, and Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { decode } from "fast-png";
import jpeg from "jpeg-js";
import { standard } from "../../src/content/generated/standard.ts";
import { launchBrowser } from "../../test/support/browser.ts";

const [out = "docs/pictures/contact-sheet.jpg", flag] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
const mix = Object.fromEntries(Object.keys(standard.kinds!).map((kind) => [kind, 5]));
writeFileSync(join(folder, "all.yaml"), JSON.stringify({ extends: "lab-wing", mix }));
const server = spawn(process.execPath, ["dist/cli/main.js", "studio", folder], { stdio: ["ignore", "pipe", "ignore"] });
const browser = await launchBrowser();
try {
  const [url] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 800, height: 450 } });
  page.setDefaultTimeout(180_000);
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(`${url}#recipe=all.yaml&seed=1`);
  await page.getByRole("tab", { name: "Walk" }).click();
  await page.getByLabel("Captions").setChecked(flag !== "--no-captions");
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Contact sheet" }).click();
  const { width, height, data } = decode(readFileSync(await (await saved).path()));
  // As a PNG it is several megabytes.
  writeFileSync(out, jpeg.encode({ width, height, data: data as Uint8Array }, 78).data);
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true });
}
