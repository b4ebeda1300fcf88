#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { InputError } from "../core/input-error.ts";
import { BAD_INPUT } from "./status.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("undercroft").description(description).version(version).exitOverride();

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const wholeNumber = (least: number, most: number) => (written: string) => {
  if (/^\d+$/.test(written) && Number(written) >= least && Number(written) <= most) return Number(written);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

const recipeCommand = (name: string, summary: string, parent = program) =>
  parent
    .command(name)
    .description(summary)
    .argument("<recipe>", "a preset's name, or the path of a recipe or a DungeonMaker design")
    .option("--set <a.b=value>", "override a setting; may be repeated", collect);

const withOutputs = (command: Command) =>
  command
    .option("-o, --out <file>", "write a file, in the format that its extension names; may be repeated", collect)
    .option("--force", "overwrite an input, a text map, or a file that is read-only or was edited by hand")
    .option("--scale <pixels>", "pictures: pixels to a cell", wholeNumber(1, 256))
    .option("--flat", "pictures: flat colours in place of the art")
    .option("--lighting", "pictures: light and shade from the lamps")
    .option("--captions", "pictures: the names of the rooms")
    .option("--walkthrough", "pictures: the way to every key and the goal")
    .option("--gates", "pictures: name every gate and what opens it, and show secret doors")
    .addOption(
      new Option(
        "--engine <name>",
        "maps: the engine to make it for (default: that of the project that holds it)",
      ).choices(["godot", "unity"]),
    )
    .option("--surround <block>", "Minecraft: the block for every cell that no piece sets")
    .option("--schem-version <2|3>", "Minecraft: the version of a .schem (default: 2)", wholeNumber(2, 3));

const withReport = (command: Command) =>
  command
    .option("--json", "print the report as data")
    .option("--html <file>", "write one page with histograms and a gallery")
    .option("--force", "overwrite a file that is not ours");

const workers = new Option("--workers <count>", "threads to use (default: up to one a core)").argParser(
  wholeNumber(1, 256),
);
const catalogueFile = new Option("--file <file>", "the catalogue").default("catalogue.json");

// Each command's code is imported when it runs, so that none pays for another's libraries.
withOutputs(recipeCommand("generate", "make a level; without --out, print its map"))
  .option("-s, --seed <seed>", "an integer or any text (default: the recipe's, or a random one)")
  .addOption(
    new Option("--seeds <a..b>", 'bake a batch on every core, to --out "levels/{seed}.json"').conflicts("seed"),
  )
  .addOption(workers)
  .addOption(new Option("--refused", "pictures: the refused sites, coloured by rule").conflicts(["seeds", "region"]))
  .addOption(new Option("--floor <n>", "make only this floor, counted from 1").conflicts(["seeds", "region", "into"]))
  .addOption(new Option("--region <x,y,w,h>", "worlds: only this part").conflicts("seeds"))
  .addOption(
    new Option(
      "--into <map>",
      "add the level to the theme's LDtk project; worlds: fill a Tiled map that you are working on",
    ).conflicts(["seeds", "out"]),
  )
  .option("--work-list", "list all the art that the theme lacks, and not only the most wanted")
  .option("--erase", "with --into: start afresh, over what was placed by hand too")
  .action(async (recipe, options) => (await import("./generate.ts")).generateCommand(recipe, options));

recipeCommand("check", "find every error and doubtful rule without generating").action(async (recipe, options) =>
  (await import("./check.ts")).checkCommand(recipe, options),
);

program
  .command("verify")
  .description("check saved or edited levels, and print the walkthrough")
  .argument("<file...>", "level files, or maps that were exported for Tiled or LDtk")
  .option("--recipe <recipe>", "the recipe to compare with, if it has moved since the level was made")
  .action(async (paths, options) => (await import("./verify.ts")).verifyCommand(paths, options));

withOutputs(program.command("convert").description("turn a level, a drawn map or a design into another format"))
  .argument("<file>")
  .action(async (file, options) => (await import("./convert.ts")).convertCommand(file, options));

withReport(recipeCommand("sweep", "try many seeds: failures, frequencies and spreads"))
  .option("--seeds <a..b>", "the seeds to try", "1..1000")
  .option("--where <conditions>", 'list the seeds that meet conditions, such as "loops>=2,rooms>30"')
  .addOption(workers)
  .action(async (recipe, options) => (await import("./sweep.ts")).sweepCommand(recipe, options));

withReport(program.command("merge").description("join the --json reports of sweeps over separate seeds"))
  .argument("<report...>")
  .action(async (paths, options) => (await import("./sweep.ts")).mergeCommand(paths, options));

const catalogue = program.command("catalogue").description("pin seeds, and see which an edit or an upgrade changes");

recipeCommand("add", "pin seeds of a recipe", catalogue)
  .requiredOption("--seeds <list>", "seeds and ranges, such as 1..5,42,boss")
  .addOption(catalogueFile)
  .action(async (recipe, options) => (await import("./catalogue.ts")).addCommand(recipe, options));

for (const [name, summary, accept] of [
  ["check", "say which pinned seeds have changed, and in what", false],
  ["accept", "pin them again as they are now", true],
] as const) {
  catalogue
    .command(name)
    .description(summary)
    .addOption(catalogueFile)
    .action(async (options) => (await import("./catalogue.ts")).compareCommand(options, { accept }));
}

program
  .command("presets")
  .description("list the presets")
  .action(async () => (await import("./presets.ts")).presetsCommand());

program
  .command("init")
  .description("start a project of editable files")
  .argument("<folder>")
  .option("--from <preset>", "the preset to copy", "lab-wing")
  .option("--art <file>", "a Tiled tileset, a Tiled map or an LDtk project, from whose names a theme is written")
  .option("--force", "overwrite files that are already there")
  .action(async (folder, options) => (await import("./init.ts")).initCommand(folder, options));

recipeCommand("sheet", "draw one room of each kind")
  .requiredOption("-o, --out <file>", "the .png to write")
  .option("-s, --seed <seed>", "an integer or any text", "1")
  .option("--scale <pixels>", "pixels to a cell", wholeNumber(4, 256))
  .option("--lighting", "light and shade from the lamps")
  .option("--no-captions", "leave out the names, to test whether the rooms speak for themselves")
  .option("--force", "overwrite an input")
  .action(async (recipe, options) => (await import("./sheet.ts")).sheetCommand(recipe, options));

program
  .command("studio")
  .description("design, watch and fix a generator in the browser")
  .argument("[folder]", "your project; without it, the presets")
  .option("--port <number>", "the port on 127.0.0.1; 0 picks a free one", wholeNumber(0, 65535))
  .action(async (folder, options) => (await import("./studio.ts")).studioCommand(folder, options));

// A reader that has had enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
