import { serveStudio } from "../../dist/node/studio.js";
import { launchBrowser } from "../../test/support/browser.ts";

const [studio, browser] = await Promise.all([serveStudio({}), launchBrowser()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 680 }, colorScheme: "dark" });
const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
await page.goto(studio.url);
await page.getByRole("tab", { name: "Graph" }).click();
await press("Start with a small dungeon");
for (const [before, name] of Object.entries({ hall: "cellar", cellar: "vault" })) {
  await page.getByTitle(`Add a room after ${before}`).click();
  await page.keyboard.type(`${name}\n`);
}
await page.getByLabel("Add a door to").selectOption("armoury");
await press("Door from vault to armoury");
await page.getByLabel("Shortcut").check();
await press("Door from cellar to vault");
await page.getByRole("combobox", { name: "Lock" }).selectOption("A small key, used up");
await page.locator("body:not(:has([aria-busy=true], .notice))").waitFor();
await page.screenshot({ path: "docs/pictures/studio-graph.png" });
await Promise.all([browser.close(), studio.close()]);
