import { Refusal } from '../match/refusal.js';

/** How much one player may hold at once. docs/limits.md states these. */
export const CAPS = {
  tokens: 100,
  channels: 10,
  'open games': 1000,
  'games that only bots are playing': 20,
} as const;

export function capReached(what: keyof typeof CAPS, fix: string): Refusal {
  return new Refusal('limit_reached', `You have ${CAPS[what]} ${what}, the most allowed: ${fix}.`);
}

export function requireFewLeftToBots(games: number): void {
  if (games >= CAPS['games that only bots are playing']) {
    throw capReached('games that only bots are playing', 'wait for them to end');
  }
}
