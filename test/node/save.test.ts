import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { bytesOf } from "../../src/core/files.ts";
import { saveFiles, untilSaved } from "../../src/node/save.ts";
import { temporaryName } from "../../src/node/write/leftovers.ts";
import { lockFolderOf } from "../../src/node/write/lock.ts";
import { ChangedMeanwhile } from "../../src/node/write/replace.ts";
import { withSeed } from "../../src/project/export/seed-path.ts";
import { scratchFolder } from "../support/cli.ts";

const onUnix = test.skipIf(process.platform === "win32");
const LIBRARY = new URL("../../dist/node/save.js", import.meta.url).href;

afterEach(() => vi.restoreAllMocks());

function folderWith(contents = {}) {
  const folder = fs.realpathSync(scratchFolder());
  const at = (name) => join(folder, name);
  for (const [name, text] of Object.entries(contents)) fs.writeFileSync(at(name), text);
  return {
    at,
    file: (name, text, more) => ({ path: at(name), bytes: bytesOf(text), ...more }),
    read: (name) => fs.readFileSync(at(name), "utf8"),
    names: () => fs.readdirSync(folder).sort(),
    start: (code) =>
      spawn(
        process.execPath,
        ["--input-type=module", "-e", `import { saveFiles, untilSaved } from "${LIBRARY}"; ${code}`],
        { cwd: folder },
      ),
  };
}

function failRenames(code, isFailing) {
  const rename = fs.renameSync;
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (isFailing(to)) throw Object.assign(new Error(code), { code });
    rename(from, to);
  });
}

const deadName = () => temporaryName().replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ["-v"]).pid}-`);

test("a person's file is kept whatever its extension, unless it already says the same", async () => {
  const { file, read } = folderWith({ "notes.txt": "mine\r\n", notes: "mine\r\n" });
  for (const name of ["notes.txt", "notes"]) {
    await expect(saveFiles([file(name, "ours")])).rejects.toThrow(/--force/);
    await saveFiles([file(name, "mine\n")]);
    expect(read(name)).toBe("mine\r\n");
    await saveFiles([file(name, "ours")], { force: true });
    expect(read(name)).toBe("ours");
  }
});

test("when one file cannot be written, the others are not, and no folder is left", async () => {
  const { file, at, names, read } = folderWith({ old: "old" });
  fs.mkdirSync(at("folder"));
  const first = [file("old", "new"), file("a/b/new", "new")];
  for (const last of ["folder", "old/inside", "x".repeat(300), "old"])
    await expect(saveFiles([...first, file(last, "last")], { force: true })).rejects.toThrow(/be written/);
  failRenames("EIO", (to) => to.endsWith("last"));
  await expect(saveFiles([...first, file("last", "last")], { force: true })).rejects.toThrow(/last: cannot be written/);
  expect([names(), read("old")]).toEqual([["folder", "old"], "old"]);
});

test("a rename that is briefly refused is tried again, but not over a save made in the pause", async () => {
  const { file, read, at } = folderWith();
  let refusals = 3;
  failRenames("EPERM", () => refusals-- > 0);
  await saveFiles([file("a", "ours")]);
  expect(read("a")).toBe("ours");
  vi.restoreAllMocks();
  failRenames("EBUSY", () => !fs.writeFileSync(at("b"), "theirs"));
  await expect(saveFiles([file("b", "ours")])).rejects.toThrow(ChangedMeanwhile);
  expect(read("b")).toBe("theirs");
});

onUnix("links are followed, even to what is not there yet, and a mode is kept", async () => {
  const { file, at, read } = folderWith({ shared: "old", locked: "old" });
  fs.symlinkSync("far/target", at("link"));
  fs.symlinkSync("elsewhere", at("folder"));
  fs.symlinkSync("loop", at("loop"));
  await saveFiles([file("link", "a"), file("folder/b", "b")]);
  expect([read("far/target"), read("elsewhere/b"), fs.readlinkSync(at("link"))]).toEqual(["a", "b", "far/target"]);
  await expect(saveFiles([file("loop", "a")])).rejects.toThrow(/cannot be written/);

  fs.chmodSync(at("shared"), 0o640);
  fs.chmodSync(at("locked"), 0o444);
  const was = bytesOf("old");
  await saveFiles([file("shared", "new", { was })]);
  expect(fs.statSync(at("shared")).mode & 0o777).toBe(0o640);
  await expect(saveFiles([file("locked", "new", { was })])).rejects.toThrow(/read-only/);
});

test("a file that has changed since it was read is kept, even when forced", async () => {
  const { file, read, names } = folderWith({ map: "theirs" });
  for (const was of [bytesOf("before"), null])
    await expect(saveFiles([file("image", "new"), file("map", "ours", { was })], { force: true })).rejects.toThrow(
      ChangedMeanwhile,
    );
  expect([names(), read("map")]).toEqual([["map"], "theirs"]);
  let rounds = 0;
  await untilSaved(() => saveFiles([file("map", "ours", { was: bytesOf(rounds++ ? "theirs" : "before") })]));
  expect(read("map")).toBe("ours");
});

test("a save waits for a live process's lock, and clears what a dead one left", async () => {
  const { file, at, read, names } = folderWith({ map: "old", [deadName()]: "half a draft" });
  const lock = lockFolderOf(at("map"));
  const live = join(lock, temporaryName());
  fs.mkdirSync(lock);
  for (const claim of [live, join(lock, deadName())]) fs.writeFileSync(claim, "");
  const saving = saveFiles([file("map", "new", { was: bytesOf("old") })]);
  await setTimeout(150);
  expect(read("map")).toBe("old");
  fs.rmSync(live);
  await saving;
  expect([names(), read("map")]).toEqual([["map"], "new"]);
});

test("processes that change one file at once lose nothing", async () => {
  const { start, read, names } = folderWith({ list: "" });
  const append = (letter) => `import { readFileSync } from "node:fs";
    for (let done = 0; done < 20; done++) await untilSaved(() => {
      const was = readFileSync("list");
      return saveFiles([{ path: "list", bytes: Buffer.from(was + "${letter}"), was }]);
    }).catch(() => done--);`;
  await Promise.all([..."abc"].map((letter) => once(start(append(letter)), "exit")));
  expect([...read("list")].sort().join("")).toBe([..."abc"].map((letter) => letter.repeat(20)).join(""));
  expect(names()).toEqual(["list"]);
});

onUnix.each(["SIGINT", "SIGTERM"])("%s during a write ends the process and leaves nothing", async (signal) => {
  const { start, at, names, read } = folderWith({ map: "old" });
  // The lock holds the write at its last step, with the draft on the disk.
  fs.mkdirSync(lockFolderOf(at("map")));
  fs.writeFileSync(join(lockFolderOf(at("map")), temporaryName()), "");
  const before = names();
  const child = start('await saveFiles([{ path: "map", bytes: Buffer.from("new"), was: Buffer.from("old") }]);');
  await expect.poll(() => names().length, { timeout: 20_000 }).toBe(before.length + 1);
  child.kill(signal);
  expect((await once(child, "exit"))[1]).toBe(signal);
  expect([names(), read("map")]).toEqual([before, "old"]);
});

test("a seed in a path stays a name", () => {
  const names = ["7", "boss fight", "$&", "../up", "a:b", "%"].map((seed) => withSeed("in/{seed}.json", seed));
  expect(names).toEqual(["7", "boss fight", "$&", "%2E.%2Fup", "a%3Ab", "%25"].map((name) => `in/${name}.json`));
});
