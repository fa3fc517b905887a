import * as games from './games.js';
import type { Rules } from './rules.js';

export const GAMES: readonly Rules[] = Object.values<Rules>(games).sort((a, b) =>
  a.type.localeCompare(b.type),
);

export function rulesOf(type: string): Rules {
  const rules = GAMES.find((game) => game.type === type);
  if (!rules) throw new Error(`Unknown game type ${JSON.stringify(type)}`);
  return rules;
}
