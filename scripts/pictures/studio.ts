import { serveStudio } from "../../dist/node/studio.js";
import { launchBrowser } from "../../test/support/browser.ts";

const [studio, browser] = await Promise.all([serveStudio({}), launchBrowser()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme: "dark" });
const settled = () => page.locator("body:has(.counts):not(:has([aria-busy=true]))").waitFor();
await page.goto(`${studio.url}#recipe=lab-wing&seed=7&set=size=60x44`);
await settled();
await page.getByRole("button", { name: "Locks and route" }).click();
await page.getByLabel("Fire doors").hover();
await settled();
await page.screenshot({ path: "docs/pictures/studio.png" });
await Promise.all([browser.close(), studio.close()]);
