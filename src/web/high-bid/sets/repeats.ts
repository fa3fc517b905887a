import type { Entry } from './draft.js';

/** The same for names that differ only in case, spacing, punctuation or accents. */
export function comparable(name: string): string {
  return (
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\s\p{P}\p{Cf}\u0300-\u036f]/gu, '') || name.trim()
  );
}

/** Maps each entry whose name has been used before to the first that used it. */
export function repeatsIn<Named extends Entry>(entries: readonly Named[]): Map<Named, Named> {
  const firsts = new Map<string, Named>();
  const repeats = new Map<Named, Named>();
  for (const entry of entries) {
    const key = comparable(entry.name);
    const first = firsts.get(key);
    if (first) repeats.set(entry, first);
    else if (key) firsts.set(key, entry);
  }
  return repeats;
}
