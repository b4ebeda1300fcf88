/** A note describes its room first and the surroundings after: "a store behind the chapel". */
const CLAUSE_BREAK = /[,;:.(]|\b(?:of|in|by|near|with|for|behind|beside|under|above|next to|where|that)\b(?!-)/;

const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const wordsIn = (folded: string): string[] => folded.match(/[\p{L}\p{N}]+/gu) ?? [];

function spellingsOf(phrase: string): string[] {
  return [phrase, `${phrase}s`, `${phrase}es`, phrase.replace(/y$/, "ies")];
}

/**
 * Returns a function that gives the kind that a note names, whatever its case, accents and plurals. Where a note has
 * the words of several, the last in the first clause wins ("the chapel store" is a store); where two kinds share a
 * word, the one called by it, and then the one listed first.
 */
export function noteReader(kinds: [id: string, words: string[]][]): (note: string) => string | undefined {
  const kindByPhrase = new Map<string, string>();
  let longest = 1;
  const learn = (id: string, written: string) => {
    const words = wordsIn(fold(written));
    longest = Math.max(longest, words.length);
    for (const phrase of spellingsOf(words.join(" "))) if (!kindByPhrase.has(phrase)) kindByPhrase.set(phrase, id);
  };
  for (const [id] of kinds) learn(id, id);
  for (const [id, words] of kinds) for (const word of words) learn(id, word);

  return (note) => {
    const folded = fold(note);
    const words = wordsIn(folded);
    const clauseEnds = clauseEndsOf(folded);
    let found: string | undefined;
    for (let end = 1; end <= words.length; end++) {
      const named = phraseEndingAt(words, end, longest, kindByPhrase);
      const continues = named !== undefined && named.length > 1;
      if (found !== undefined && clauseEnds.has(end - 1) && !continues) break;
      found = named?.kind ?? found;
    }
    return found;
  };
}

/** How many words come before each break. */
function clauseEndsOf(folded: string): Set<number> {
  const ends = new Set<number>();
  let words = 0;
  for (const [index, part] of folded.split(new RegExp(`(${CLAUSE_BREAK.source})`)).entries()) {
    if (index % 2 === 1) ends.add(words);
    words += wordsIn(part).length;
  }
  return ends;
}

function phraseEndingAt(words: string[], end: number, longest: number, kindByPhrase: Map<string, string>) {
  for (let length = Math.min(longest, end); length > 0; length--) {
    const kind = kindByPhrase.get(words.slice(end - length, end).join(" "));
    if (kind !== undefined) return { kind, length };
  }
  return undefined;
}
