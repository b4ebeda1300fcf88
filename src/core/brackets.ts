const OPENER: Record<string, string> = { "}": "{", "]": "[" };

/**
 * The offset of a `{` or `[` that is never closed, given the offsets of all the brackets that are syntax. A parser
 * pairs it with the closer of the one around it and complains much later, so the indents decide which one it is.
 */
export function unclosedBracket(text: string, brackets: Iterable<number>): number | undefined {
  const open: { offset: number; indent: number }[] = [];
  const surplus: Record<string, number> = { "{": 0, "[": 0 };
  const suspects: Record<string, number> = {};
  const lines = text.matchAll(/(?<=^|[\r\n])([ \t]*)[^\r\n]*/g);
  let line = lines.next().value!;
  for (const offset of brackets) {
    while (offset >= line.index + line[0].length) line = lines.next().value!;
    const indent = line[1]!.length;
    const opener = OPENER[text[offset]!];
    surplus[opener ?? text[offset]!]! += opener ? -1 : 1;
    if (!opener) {
      open.push({ offset, indent });
      continue;
    }
    const paired = open.pop();
    if (!paired) continue;
    const outdented = offset === line.index + indent && indent < paired.indent;
    if (outdented || text[paired.offset] !== opener) suspects[text[paired.offset]!] ??= paired.offset;
  }
  const lacking = Object.keys(surplus).filter((opener) => surplus[opener]! > 0);
  const found = lacking.flatMap(
    (opener) => suspects[opener] ?? open.findLast(({ offset }) => text[offset] === opener)?.offset ?? [],
  );
  return found.length ? Math.min(...found) : undefined;
}

export const neverClosed = (opener: string): string => `this ${opener} is never closed`;
