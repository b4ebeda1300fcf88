import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.ts";
import { CLI, scratchFolder } from "./cli.ts";

let browser: ReturnType<typeof launchBrowser> | undefined;
afterAll(async () => (await browser)?.close());

/** Runs `undercroft studio` on a new folder of these files, until the test ends. */
async function serveProject(files = {}) {
  const folder = scratchFolder();
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  return { folder, ...(await startServer(folder)), write, read: (path) => readFileSync(join(folder, path), "utf8") };
}

/** Runs `undercroft studio` with these arguments, until it is stopped or the test ends. */
export async function startServer(...args) {
  const server = spawn(process.execPath, [CLI, "studio", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, stop: () => Promise.all([once(server, "exit"), server.kill()]) };
}

/** A page at laptop size. The test fails if it throws, or asks any other server for anything. */
export async function openPage(url, options = {}) {
  browser ??= launchBrowser();
  const context = await (await browser).newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(new URL(url).origin)) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await settled(page);
  return page;
}

/** Waits until the level and its picture have caught up with the last edit. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("main") && !document.querySelector("[aria-busy=true]"));
}

/** The studio on a project of these files. `hash` is the address after `#`; the rest goes to the browser's context. */
export async function openStudio(files = {}, { hash = "", ...options } = {}) {
  const project = await serveProject(files);
  return { ...project, page: await openPage(`${project.url}#${hash}`, options) };
}

/** Presses Save, and waits until the files are written. */
export async function saveAll(page) {
  await page.getByRole("banner").getByRole("button", { name: "Save", exact: true }).click();
  await page.locator(".top-bar button:disabled", { hasText: "Save" }).waitFor();
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

/** A digest of the map as it is drawn, once it has settled. */
export async function pictureOf(page) {
  await settled(page);
  const pixels = await page.locator(".map > canvas").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
  return createHash("sha256").update(pixels).digest("hex");
}

export { downloadOf } from "./browser.ts";
