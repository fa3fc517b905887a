const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const LIST = new Intl.ListFormat('en-GB');
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

/** The blocks of right-to-left scripts, and the marks that set a direction. */
const CHANGES_DIRECTION =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: readonly (string | number)[]): string {
  return LIST.format(items.map(String));
}

export function ordinal(rank: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = {
    one: 'st',
    two: 'nd',
    few: 'rd',
  };
  return `${rank}${suffixes[ORDINALS.select(rank)] ?? 'th'}`;
}

/** Keeps a user's right-to-left text from reordering the sentence round it. */
export function isolated(text: string): string {
  return CHANGES_DIRECTION.test(text) ? `\u2068${text}\u2069` : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** In the largest unit that it is a whole number of. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

export const CHOSEN_SEED_WARNING =
  'The creator of this game chose how the cards are shuffled, and so can work out every hand.';
