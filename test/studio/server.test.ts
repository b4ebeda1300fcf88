import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveStudio } from "../../src/node/studio.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";

/** A project, in a folder that also holds a file which is none of the studio's business. */
async function serve() {
  const around = scratchFolder();
  const folder = join(around, "project");
  mkdirSync(join(folder, ".git"), { recursive: true });
  writeFileSync(join(around, "private.txt"), "private");
  writeFileSync(join(folder, ".git/config"), "private");
  writeFileSync(join(folder, "recipe.yaml"), "first");
  const { url, close } = await serveStudio({ folder });
  onTestFinished(close);
  const file = (path, init?) => fetch(`${url}api/file?${new URLSearchParams({ path })}`, init);
  const put = (path, body, version?) =>
    file(path, { method: "PUT", body, headers: version && { "If-Match": version } });
  const statusOf = (path, headers) =>
    new Promise((resolve) => request(url, { path, headers }, (reply) => resolve(reply.resume().statusCode)).end());
  return { around, folder, url, file, put, statusOf, read: (path) => readFileSync(join(folder, path), "utf8") };
}

test("it listens on 127.0.0.1, and answers only its own Host and Origin", async () => {
  const { url, statusOf } = await serve();
  const { hostname, port, origin } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  for (const path of ["/", "/api/folder", "/api/file?path=recipe.yaml"]) {
    expect(await statusOf(path, { origin })).toBe(200);
    expect(await statusOf(path, { host: `localhost:${port}` })).toBe(200);
    expect(await statusOf(path, { host: `other.example:${port}` })).toBe(403);
    expect(await statusOf(path, { origin: "http://other.example" })).toBe(403);
    expect(await statusOf(path, { origin: "null" })).toBe(403);
  }
  expect(await statusOf("/api/file?path=recipe.yaml", { "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await statusOf("/", { "sec-fetch-site": "cross-site" })).toBe(200);
  expect((await fetch(url)).headers.get("content-security-policy")).toMatch(
    /script-src 'self';.*frame-ancestors 'none'/,
  );
});

test("it reads and writes only inside the folder, with links resolved", async () => {
  const { around, folder, file, put, statusOf } = await serve();
  symlinkSync(around, join(folder, "up"));
  symlinkSync(join(around, "private.txt"), join(folder, "link.txt"));
  symlinkSync(join(around, "absent.txt"), join(folder, "dangling.txt"));
  symlinkSync(join(folder, ".git"), join(folder, "git"));
  const outside = ["../private.txt", "..\\private.txt", join(around, "private.txt"), "a/../../private.txt", ""];
  const linked = ["up/private.txt", "up/new/new.txt", "link.txt", "dangling.txt", "git/config", ".git/config"];
  for (const path of [...outside, ...linked]) {
    expect((await file(path)).status, path).toBe(403);
    expect((await put(path, "changed")).status, path).toBe(403);
    expect((await file(path, { method: "DELETE" })).status, path).toBe(403);
  }
  expect(readdirSync(around)).toEqual(["private.txt", "project"]);
  expect(readFileSync(join(around, "private.txt"), "utf8")).toBe("private");
  expect(await statusOf("/assets/..%2f..%2f..%2fpackage.json")).toBe(404);
});

test("a link that stays inside is followed, and is still a link after a save", async () => {
  const { folder, file, put, read } = await serve();
  symlinkSync("recipe.yaml", join(folder, "alias.yaml"));
  expect((await put("alias.yaml", "second", (await file("alias.yaml")).headers.get("etag"))).status).toBe(204);
  expect(read("recipe.yaml")).toBe("second");
});

test("a stale save is refused, and of two at once one wins whole", async () => {
  const { folder, file, put, read } = await serve();
  const stale = (await file("recipe.yaml")).headers.get("etag");
  writeFileSync(join(folder, "recipe.yaml"), "from Tiled");
  expect((await put("recipe.yaml", "mine", stale)).status).toBe(412);
  expect((await put("recipe.yaml", "mine")).status).toBe(412);
  expect(read("recipe.yaml")).toBe("from Tiled");

  const version = (await file("recipe.yaml")).headers.get("etag");
  const bodies = ["a", "b"].map((letter) => letter.repeat(1 << 20));
  const statuses = (await Promise.all(bodies.map((body) => put("recipe.yaml", body, version)))).map((r) => r.status);
  expect(statuses.toSorted()).toEqual([204, 412]);
  expect(read("recipe.yaml") === bodies[statuses.indexOf(204)]).toBe(true);
  expect(readdirSync(folder)).toEqual([".git", "recipe.yaml"]);
});

test("a file is removed only at the version that was seen, and a link without its file", async () => {
  const { folder, file } = await serve();
  symlinkSync("recipe.yaml", join(folder, "alias.yaml"));
  const version = (await file("recipe.yaml")).headers.get("etag");
  const remove = async (path, seen) => (await file(path, { method: "DELETE", headers: { "If-Match": seen } })).status;
  expect([await remove("recipe.yaml", '"older"'), await remove("alias.yaml", version)]).toEqual([412, 204]);
  expect(readdirSync(folder)).toEqual([".git", "recipe.yaml"]);
  expect(await remove("recipe.yaml", version)).toBe(204);
  expect(readdirSync(folder)).toEqual([".git"]);
});

test("a second studio on a folder takes another port, and a page of another folder is refused", async () => {
  const [{ url, folder }, other] = [await serve(), await serve()];
  const second = await serveStudio({ folder });
  onTestFinished(second.close);
  expect(second.url).not.toBe(url);
  const [, id] = /data-folder="(\w+)"/.exec(await (await fetch(url)).text());
  const statusAt = async (at) => (await fetch(`${at}api/folder?folder=${id}`)).status;
  expect([await statusAt(second.url), await statusAt(other.url)]).toEqual([200, 409]);
});

test("a new file is saved in a new folder, and listed; hidden ones are not", async () => {
  const { url, put, read } = await serve();
  expect((await put("salles/été #1.tmx", "map")).status).toBe(204);
  expect(read("salles/été #1.tmx")).toBe("map");
  expect((await (await fetch(`${url}api/folder`)).json()).paths).toEqual(["recipe.yaml", "salles/été #1.tmx"]);
});

test("a missing folder and a port in use are bad input", async () => {
  const { url, folder } = await serve();
  expect(undercroft(["studio", "nowhere"], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^nowhere: /),
  });
  const { status, stderr } = undercroft(["studio", folder, "--port", new URL(url).port], folder);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^port \d+: .*in use/)]);
});
