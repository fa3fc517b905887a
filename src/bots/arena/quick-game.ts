import { itemAt } from '../../base/lists.js';
import { seededChance } from '../../engine/chance.js';
import { startGame } from '../../engine/play.js';
import { rulesOf } from '../../engine/registry.js';
import type { BotLevel } from '../../match/events.js';
import { playToEnd } from '../engine-play.js';
import { botsOf } from '../registry.js';
import { rngOf, type Deal, type GameOutcome } from './play-game.js';

/**
 * Plays the same game as `playGame`, but faster: without the Game view and stored log that only
 * outside bots and exports need. Returns null after an illegal move.
 */
export function playQuickly(deal: Deal, levels: readonly BotLevel[]): GameOutcome | null {
  const rules = rulesOf(deal.type);
  const bots = botsOf(deal.type);
  const options = rules.resolveOptions(deal.options);
  const seats = levels.length;
  const noEntropy = levels.map(() => null);
  const chance = seededChance(deal.seed, noEntropy);
  const chairs = levels.map((level, seat) => ({
    level,
    rng: rngOf(deal, seat),
    thinking: { moves: 0, ms: 0 },
  }));

  const start = startGame(rules, options, seats, chance);
  const result = playToEnd({ ...start, rules, options, seats, chance }, (turn) => {
    const { level, rng, thinking } = itemAt(chairs, turn.seat);
    const askedAt = performance.now();
    const action = bots[level](turn, rng);
    thinking.ms += performance.now() - askedAt;
    thinking.moves++;
    return action;
  });
  return result && { result, thinking: chairs.map((chair) => chair.thinking) };
}
