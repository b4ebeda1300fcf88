import type { GraphParts, RecipePath } from "./report.ts";

/** Lines and columns count from 1. */
export interface Position {
  file?: string;
  line?: number;
  column?: number;
}

export interface Problem extends Position, GraphParts {
  /** The rule of a proof that refused it, such as `stuck`. */
  rule?: string;
  message: string;
  setting?: RecipePath;
}

export function describeProblem({ file, line, column, setting, rule, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return [place, setting?.join("."), rule, message].filter(Boolean).join(": ");
}

/** Bad input or usage: something that the user can put right. The command line exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** The line and column of an offset into a text. */
export function positionIn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}
