/** A list of names may be written as one text. */
export const splitAtCommas = (text: string): string[] => text.split(/[,\n]/).flatMap((part) => part.trim() || []);
