import { Counter } from 'prom-client';
import { GAMES } from '../../engine/registry.js';
import { addGauge, type AddMetrics } from '../../http/metrics.js';
import type { Commands } from './commands.js';
import type { GameCache } from './game-cache.js';

export function gameMetrics(commands: Commands, cache: GameCache): AddMetrics {
  return (registry) => {
    function counter(name: string, help: string): Counter {
      const byType = new Counter({ name, help, labelNames: ['type'], registers: [registry] });
      for (const { type } of GAMES) byType.inc({ type }, 0);
      return byType;
    }
    const all = counter('outcry_events_total', 'Events that this node committed.');
    const moves = counter('outcry_moves_total', 'Moves that this node committed, by anyone.');
    const started = counter('outcry_games_started_total', 'Games that this node started.');
    const finished = counter('outcry_games_finished_total', 'Games that this node finished.');
    addGauge(registry, 'outcry_cached_games', 'Games held folded in memory.', () => cache.size);

    // Only events are counted, so that setting a standing order changes no counter.
    commands.on('committed', (_game, { match, events }) => {
      const labels = { type: match.terms.type };
      all.inc(labels, events.length);
      for (const { type, data } of events) {
        if (type === 'gameStarted') started.inc(labels);
        else if (type === 'gameFinished') finished.inc(labels);
        else if ('by' in data) moves.inc(labels);
      }
    });
  };
}
