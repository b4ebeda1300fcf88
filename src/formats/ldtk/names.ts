import { digest } from "../../core/hash.ts";

/** A name in the letters that LDtk accepts: ASCII letters, digits and `_`. */
export function identifierFor(name: string, fallback: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[A-Za-z0-9_]+/g);
  return (words?.join("_") ?? fallback).replace(/^(?=\d)/, "_");
}

/** Gives each key an identifier that no other key has. */
export function identifiers(fallback: string): (name: string, key?: string) => string {
  const identifierByKey = new Map<string, string>();
  const taken = new Set<string>();
  return (name, key = name) => {
    if (!identifierByKey.has(key)) {
      const stem = identifierFor(name, fallback);
      let identifier = stem;
      for (let copy = 2; taken.has(identifier); copy++) identifier = `${stem}_${copy}`;
      taken.add(identifier);
      identifierByKey.set(key, identifier);
    }
    return identifierByKey.get(key)!;
  };
}

/** The ids of one project. An iid has the form of a UUID, and is the same each time that a level is exported. */
export function idsFor(seed: string) {
  let lastUid = 0;
  return {
    nextUid: () => ++lastUid,
    iidOf(label: string): string {
      const hex = digest(`${seed} ${label}`) + digest(`${label} ${seed}`);
      return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/, "$1-$2-4$3-8$4-$5");
    },
  };
}

export type Ids = ReturnType<typeof idsFor>;
