// The room tool and the prefab dialog. Needs a built studio, and Chromium.
import { serveStudio } from "../../dist/node/studio.js";
import { launchBrowser } from "../../test/support/browser.ts";

const [studio, browser] = await Promise.all([serveStudio({}), launchBrowser()]);

async function shoot(name: string, recipe: string, colorScheme: "light" | "dark", tab: string, buttons: RegExp[]) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme });
  page.setDefaultTimeout(120_000);
  const settled = () => page.locator("body:has(main):not(:has([aria-busy=true]))").waitFor();
  await page.goto(`${studio.url}#recipe=${recipe}&seed=1`);
  await page.getByRole("tab", { name: tab }).click();
  for (const button of buttons) {
    await page.getByRole("button", { name: button }).first().click();
    await settled();
  }
  const dialog = page.getByRole("dialog");
  if (tab === "Files") await dialog.locator("canvas").waitFor();
  await (tab === "Files" ? dialog : page).screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}

await shoot("room-tool", "crypt", "dark", "Rooms", [/^chapel/, /^south$/]);
await shoot("prefab-dialog", "valley", "light", "Files", [/^farmstead/]);
await Promise.all([browser.close(), studio.close()]);
