#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { InputError } from "../core/input-error.ts";
import { BAD_INPUT } from "./status.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("undercroft").description(description).version(version).exitOverride();

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const wholeNumber = (least: number, most: number) => (written: string) => {
  if (/^\d+$/.test(written) && Number(written) >= least && Number(written) <= most) return Number(written);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

const recipeCommand = (name: string, summary: string) =>
  program
    .command(name)
    .description(summary)
    .argument("<recipe>", "a preset's name, or the path of a recipe or a DungeonMaker design")
    .option("--set <a.b=value>", "override a setting; may be repeated", collect);

const withOutputs = (command: Command) =>
  command
    .option("-o, --out <file>", "write a file, in the format that its extension names; may be repeated", collect)
    .option("--force", "overwrite an input, or a file that was edited by hand")
    .option("--scale <pixels>", "pictures: pixels to a cell", wholeNumber(1, 256))
    .option("--flat", "pictures: flat colours in place of the art")
    .option("--lighting", "pictures: light and shade from the lamps")
    .option("--captions", "pictures: the names of the rooms");

// Each command's code is imported when it runs, so that none pays for another's libraries.
withOutputs(recipeCommand("generate", "make a level; without --out, print its map"))
  .option("-s, --seed <seed>", "an integer or any text (default: the recipe's, or a random one)")
  .action(async (recipe, options) => (await import("./generate.ts")).generateCommand(recipe, options));

recipeCommand("check", "find every error and doubtful rule without generating").action(async (recipe, options) =>
  (await import("./check.ts")).checkCommand(recipe, options),
);

withOutputs(program.command("convert").description("turn a level, a drawn map or a design into another format"))
  .argument("<file>")
  .action(async (file, options) => (await import("./convert.ts")).convertCommand(file, options));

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
