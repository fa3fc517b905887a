import { rulesOf } from '../engine/registry.js';
import type { Terms } from './events.js';

// The text in a game's terms that can be erased. A seed and entropy cannot: the deal follows from them.

export function withTitle({ ...terms }: Terms, name: string | null): Terms {
  if (name === null) delete terms.name;
  else terms.name = name;
  return terms;
}

export function withoutTypedText(terms: Terms): Terms {
  return withoutTypedNames(withTitle(terms, null));
}

export function withoutTypedNames(terms: Terms): Terms {
  return { ...terms, options: optionsWithoutTypedText(terms) };
}

/** The card names that `withoutTypedNames` would replace. */
export function typedNamesIn({ type, options }: Pick<Terms, 'type' | 'options'>): string[] {
  return rulesOf(type).words.typedNames?.(options) ?? [];
}

/** Whether they have any text that the standard ones lack, even an id, which cannot be erased. */
export function optionsHoldTypedText({ type, options }: Pick<Terms, 'type' | 'options'>): boolean {
  return addsTypedText({ options: {} }, { type, options });
}

/** Whether new options have text that neither the old nor the standard ones have. */
export function addsTypedText(
  old: Pick<Terms, 'options'>,
  { type, options }: Pick<Terms, 'type' | 'options'>,
): boolean {
  const rules = rulesOf(type);
  if (!rules.withoutTypedText) return false;
  const known = new Set(stringsIn([old.options, rules.resolveOptions({})]));
  return stringsIn(options).some((text) => !known.has(text));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

export function optionsWithoutTypedText({
  type,
  options,
}: Pick<Terms, 'type' | 'options'>): object {
  return rulesOf(type).withoutTypedText?.(options) ?? options;
}
