// An anchor shares one value among several places, and a change in one of them must leave the others as they are.
import { type Alias, type Document, isAlias, isNode, isPair, type Node, visit } from "yaml";
import type { RecipePath } from "../core/report.ts";
import { type Collection, type Item, itemOf, nodeOf, parseYaml } from "./yaml-places.ts";
import { replace } from "./yaml-splice.ts";

interface Use {
  alias: Alias;
  source: Node;
  parent: Collection;
  item: Item;
}

/** Moves every anchor on the way to a setting, and unless told otherwise within it, to the first place that uses it. */
export function unshare(text: string, setting: RecipePath, within = true): string {
  if (!text.includes("&") || !text.includes("*")) return text;
  const document = parseYaml(text);
  const way: unknown[] = [document.contents];
  for (const key of setting) way.push(nodeOf(itemOf(way.at(-1), key)));
  const target = way.at(-1);
  const isWithin = ({ range }: Node) =>
    within && isNode(target) && range![0] >= target.range![0] && range![0] < target.range![1];
  const uses = usesIn(document).filter(
    ({ alias, source }) => (way.includes(source) || isWithin(source)) && !isWithin(alias),
  );
  if (uses.length === 0) return text;

  const { source, parent, item } = uses[0]!;
  const isStillShared = uses.filter((use) => use.source === source).length > 1;
  const moved = replace(text, parent, item, source.toJS(document), isStillShared ? source.anchor : undefined);
  // What is about to be replaced may still use the anchor itself.
  const isUsedWithin = usesIn(document).some((use) => use.source === source && isWithin(use.alias));
  return unshare(isUsedWithin ? moved : withoutAnchor(moved, source), setting, within);
}

/** In the order of the text. An alias stands for the last anchor of its name above it. */
function usesIn(document: Document): Use[] {
  const sourceByName = new Map<string, Node>();
  const uses: Use[] = [];
  visit(document, {
    Node(_, node, ancestors) {
      if (!isAlias(node)) return void (node.anchor && sourceByName.set(node.anchor, node));
      const pair = isPair(ancestors.at(-1)) ? (ancestors.at(-1) as Item) : undefined;
      const parent = ancestors.at(pair ? -2 : -1) as Collection;
      uses.push({ alias: node, source: sourceByName.get(node.source)!, parent, item: pair ?? node });
    },
  });
  return uses;
}

function withoutAnchor(text: string, { anchor, range }: Node): string {
  const from = text.lastIndexOf(`&${anchor}`, range![0]);
  const [before, after] = [text.slice(0, from), text.slice(from + anchor!.length + 1)];
  return after.startsWith("\n") ? before.replace(/ +$/, "") + after : before + after.trimStart();
}
