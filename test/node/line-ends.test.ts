import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bytesOf } from "../../src/core/files.ts";
import { withCrlf, withLf } from "../../src/core/line-ends.ts";
import { disk } from "../../src/node/disk.ts";
import { objectionTo } from "../../src/node/save.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readLevelFile } from "../../src/project/load/read-level.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";

/** Its levels and copies were written by version 0.1; for `mixed-line-ends.json`, hut.tmx alone had CRLF. */
function releasedProject() {
  const folder = scratchFolder();
  cpSync(new URL("../fixtures/release-0.1/files", import.meta.url), folder, { recursive: true });
  return folder;
}

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

function checkOutOnWindows(folder) {
  for (const name of readdirSync(folder).filter((each) => !/\.(png|glb)$/.test(each)))
    edit(join(folder, name), (text) => text.replaceAll("\n", "\r\n"));
}

test("only the line ends of text are changed", () => {
  expect(withLf(bytesOf("a\r\nb\rc\n"))).toEqual(bytesOf("a\nb\rc\n"));
  expect(withCrlf(bytesOf("\na\r\nb\n"))).toEqual(bytesOf("\r\na\r\nb\r\n"));
  expect(withLf(bytesOf("\0a\r\n"))).toEqual(bytesOf("\0a\r\n"));
});

test.each(["LF", "CRLF"])("the seals and hashes of version 0.1 hold with %s, until there is an edit", async (ends) => {
  const folder = releasedProject();
  if (ends === "CRLF") checkOutOnWindows(folder);
  const levels = await Promise.all(
    ["level.json", "mixed-line-ends.json"].map((name) => readLevelFile(join(folder, name), disk)),
  );
  expect(levels[0].assets[0].hash).not.toBe(levels[1].assets[0].hash);
  for (const level of levels) expect((await loadArt(level, disk)).drawings).toHaveLength(1);
  edit(join(folder, "tiles.tsx"), (text) => text.replace("mine", "ours"));
  for (const level of levels) await expect(loadArt(level, disk)).rejects.toThrow(/has changed/);

  for (const path of ["level.json", "copy.tmx", "copy.tmj"].map((name) => join(folder, name))) {
    expect(await objectionTo(path, {})).toBeUndefined();
    edit(path, (text) => text.replace("width", "Width"));
    expect((await objectionTo(path, {})).message).toMatch(/edited/);
  }
});

test("a project that is checked out with CRLF gives the same level, and its exports count as untouched", () => {
  const folder = releasedProject();
  const outputs = ["json", "tmx", "tmj", "ldtk", "uvtt"].flatMap((extension) => ["-o", `new.${extension}`]);
  const generate = (...args) => undercroft(["generate", "recipe.yaml", "--scale", "4", ...args], folder).status;
  expect(generate("-s", "1", "-o", "new.txt", ...outputs)).toBe(0);
  checkOutOnWindows(folder);
  expect(generate("-s", "1", "-o", "new.txt", "-o", "again.json")).toBe(0);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect(read("again.json")).toBe(read("new.json").replace("\r", ""));
  expect(undercroft(["convert", "new.json", "-o", "converted.tmj"], folder).status).toBe(0);
  expect(generate("-s", "2", ...outputs)).toBe(0);
});

test("init adds a .gitattributes, and leaves one that is there", () => {
  const folder = scratchFolder();
  const path = join(folder, ".gitattributes");
  undercroft(["init", "."], folder);
  expect(readFileSync(path, "utf8")).toContain("*.tmx text eol=lf");
  writeFileSync(path, "mine");
  expect(undercroft(["init", ".", "--force"], folder).status).toBe(0);
  expect(readFileSync(path, "utf8")).toBe("mine");
});

test.each(['"format"', '"source"', '"seed"'])(
  "a note that is put before %s in a level file is an edit",
  async (key) => {
    const path = join(releasedProject(), "level.json");
    edit(path, (text) => text.replace(key, `"note":"mine",${key}`));
    expect((await objectionTo(path, {})).message).toMatch(/edited/);
  },
);
