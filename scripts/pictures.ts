// Runs each script of scripts/pictures in a process of its own, and stops at the first that fails.
import { execFileSync } from "node:child_process";
import { filesUnder } from "./packages.ts";

for (const script of filesUnder("scripts/pictures", /\.ts$/))
  execFileSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" });
