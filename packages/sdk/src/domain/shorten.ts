// Three dots, because one "…" would put a whole SMS into the alphabet that holds half as much.
const mark = '...'

/** A text cut to at most so many characters, ending in `...` if it was longer. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text
  // A character takes at most two units, so the rest of a huge text need not be looked at.
  const characters = [...text.slice(0, 2 * most + 1)]
  if (characters.length <= most) return text
  return characters.slice(0, most - mark.length).join('') + mark
}
