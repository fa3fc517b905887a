import { seededChance } from '../../engine/chance.js';
import { itemAt } from '../../engine/lists.js';
import { playMove, startGame } from '../../engine/play.js';
import { rulesOf } from '../../engine/registry.js';
import type { GameEvent, Move } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import type { BotLevel } from '../../match/events.js';
import { botsOf } from '../registry.js';
import { rngOf, type Deal, type GameOutcome } from './play-game.js';

/**
 * Plays the same game as `playGame`, but faster: straight through the engine, without the Game view
 * and stored log that only outside bots and exports need. Returns null after an illegal move.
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
    seen: [] as GameEvent[],
    thinking: { moves: 0, ms: 0 },
  }));
  const start = startGame(rules, options, seats, chance);
  const log = [...start.events];
  let { state } = start;

  function forcedMove(waitingOn: readonly Seat[]): Move | null {
    for (const seat of waitingOn) {
      const action = rules.forcedAction(state, seat);
      if (action) return { seat, action, by: 'forced' };
    }
    return null;
  }

  function botMove(seat: Seat): Move {
    const { level, rng, seen, thinking } = itemAt(chairs, seat);
    const events = () => {
      for (const event of log.slice(seen.length)) {
        seen.push({ type: event.type, data: rules.showEvent(event, { seat, gameOver: false }) });
      }
      return seen;
    };
    const view = rules.view(state, seat);
    const turn = { seat, seats, options, view, legal: rules.legal(state, seat), events };
    const askedAt = performance.now();
    const action = bots[level](turn, rng);
    thinking.ms += performance.now() - askedAt;
    thinking.moves++;
    return { seat, action, by: 'bot' };
  }

  for (;;) {
    const outcome = rules.outcome(state);
    if (outcome) return { result: outcome.result, thinking: chairs.map((chair) => chair.thinking) };
    const waitingOn = rules.waitingOn(state);
    const move = forcedMove(waitingOn) ?? botMove(itemAt(waitingOn, 0));
    const step = playMove(rules, state, move, chance);
    if ('illegal' in step) return null;
    state = step.state;
    log.push(...step.events);
  }
}
