// What npm would publish. test/clients/install.test.ts installs it.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesUnder, isInstalled, librariesIn, manifestOf, packageOf } from "../scripts/packages.ts";

const { dependencies } = manifestOf(".");
const importedUnder = (folder, pattern) =>
  new Set(filesUnder(folder, pattern).flatMap((path) => librariesIn(readFileSync(path, "utf8")).map(packageOf)));

test("the tarball is under 3 MB, without the docs' pictures or the command line's modules", () => {
  const [{ size, files }] = JSON.parse(execSync("npm pack --dry-run --ignore-scripts --json", { encoding: "utf8" }));
  const paths = files.map(({ path }) => path);
  expect(size).toBeLessThan(3_000_000);
  expect(paths.filter((path) => /^(docs\/pictures|dist\/cli)\//.test(path))).toEqual([]);
  expect(paths).toContain("dist/THIRD-PARTY-NOTICES.md");
});

test("a user installs at most ten libraries, each by a caret range", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(Object.entries(packages).filter(([path, { dev }]) => path && !dev).length).toBeLessThanOrEqual(10);
  for (const range of Object.values(dependencies)) expect(range).toMatch(/^\^/);
});

test("the built library imports its dependencies and nothing else", () => {
  const MINIFIED_IMPORT = /(?:\} ?from ?|\bimport\()["`](?!node:)([@a-z][\w@/.-]*)["`][;)]/g;
  const texts = filesUnder("dist", /^dist\/((lib|bin)\/.*\.js|.*\.d\.ts)$/).map((path) => readFileSync(path, "utf8"));
  const imported = new Set(
    texts.flatMap((text) => [...text.matchAll(MINIFIED_IMPORT)].map(([, name]) => packageOf(name))),
  );
  expect([...imported].sort()).toEqual(Object.keys(dependencies));
});

test("a game compiles against our types without Node's", () => {
  expect(filesUnder("dist", /\.d\.ts$/).filter((path) => readFileSync(path, "utf8").includes('"node:'))).toEqual([]);
});

test("every bundled library's licence is passed on", () => {
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.md", "utf8");
  const bundled = [...importedUnder("src", /\.ts$/)].filter((name) => !isInstalled(name));
  for (const name of [...bundled, "commander", "readdirp", "three"]) expect(notices).toContain(`## ${name} `);
});
