// The licences of the libraries whose code the package carries: in dist/vendor, and in the studio's pages.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { filesUnder, librariesIn, manifestOf, packageOf } from "./packages.ts";

export function writeNotices(): void {
  const sources = ["src", "studio"].flatMap((folder) => filesUnder(folder, /(?<!\.config)\.tsx?$/));
  const imported = sources.flatMap((path) => librariesIn(readFileSync(path, "utf8")).map(packageOf));
  const folders = new Set(imported.filter((name) => name !== "undercroft").map((name) => `node_modules/${name}`));
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      folders.add(existsSync(nested) ? nested : `node_modules/${name}`);
    }
  }
  const heading =
    "# Third-party notices\n\nThis package carries code from the libraries below, under their licences.\n";
  writeFileSync("dist/THIRD-PARTY-NOTICES.md", [heading, ...[...folders].sort().map(noticeOf)].join("\n"));
}

function noticeOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} has no licence file to pass on`);
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return `## ${name} ${version} (${license})\n\n${texts.join("\n\n")}\n`;
}
