import { useState } from 'preact/hooks';
import { counted } from '../../base/words.js';
import { isProblem } from '../../client/index.js';
import { explain } from '../ui/explain.js';
import { useTypingPause } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';

/** The players with a word in their names that starts as typed. `status` is null until something is. */
export function usePlayerSearch(typed: string, limit: number) {
  const [name, setName] = useState(typed);
  useTypingPause(typed, setName);
  const { value, error } = useLoad(
    (api) => (name ? api.get('/v1/players', { query: { name, limit } }) : null),
    [name],
  );
  const found = error ? [] : (value?.items ?? []);

  function status() {
    if (error && !isProblem(error, 'invalid_request')) return explain(error);
    if (!value && !error) return null;
    if (found.length === 0) return "Nobody's name has a word that starts like that.";
    return value?.nextCursor
      ? 'There are more: keep typing.'
      : `${counted(found.length, 'player')}.`;
  }
  return { found, status: status() };
}
