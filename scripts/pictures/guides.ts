// Makes docs/pictures/guide-*.png from the files that the guides tell their readers to write.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchBrowser } from "../../test/support/browser.ts";
import { serveGuideGame } from "../../test/support/guide-game.ts";
import { saveFilesOf } from "../snippets.ts";

const cwd = mkdtempSync(join(tmpdir(), "undercroft-"));
const pictureOf = (guide: string) => resolve(`docs/pictures/guide-${guide}.png`);
function draw(guide: string, line: string): void {
  saveFilesOf(`docs/guide-${guide}.md`, cwd);
  const command = [resolve("dist/bin/undercroft.js"), "generate", ...line.split(" ")];
  execFileSync(process.execPath, [...command, "--seed", "1", "--force", "--out", pictureOf(guide)], {
    cwd,
    stdio: "ignore",
  });
}

draw("rooms", "mended.yaml --gates --scale 32");
cpSync("examples/ink", join(cwd, "art"), { recursive: true });
draw("art", "caverns --set theme=my-game/theme.yaml --scale 16");

const [server, browser] = await Promise.all([serveGuideGame(cwd), launchBrowser()]);
const page = await browser.newPage({ viewport: { width: 790, height: 580 } });
await page.goto(`${server.resolvedUrls!.local[0]}?seed=1`);
await page.getByText("Move with the arrow keys").waitFor();
await page.screenshot({ path: pictureOf("roguelike") });
await Promise.all([browser.close(), server.close()]);
rmSync(cwd, { recursive: true });
