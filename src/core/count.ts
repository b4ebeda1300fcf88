/** Whether a text holds more than `most` of some characters. A parser spends memory on each, and they are quickly counted. */
export function holdsMoreThan(text: string, characters: string, most: number): boolean {
  if (text.length <= most) return false;
  let count = 0;
  for (const character of characters)
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1))
      if (++count > most) return true;
  return false;
}
