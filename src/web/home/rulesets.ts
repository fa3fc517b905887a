import type { Ruleset } from '../../client/index.js';
import { useLoad } from '../ui/requests.js';

/** One for each edition of a game, the standard one first. */
export type Rulesets = readonly [Ruleset, ...Ruleset[]];

export function useRulesets(type: string): { rulesets?: Rulesets; error: unknown } {
  const { value, error } = useLoad((api) => api.get('/v1/rulesets'));
  const [first, ...others] = value?.items.filter((ruleset) => ruleset.type === type) ?? [];
  return { rulesets: first && [first, ...others], error };
}
