import { Counter, type Registry } from 'prom-client';
import { GAMES } from '../../engine/registry.js';
import { addGauge, type AddMetrics } from '../../http/metrics.js';
import type { Commands } from './commands.js';
import type { GameCache } from './game-cache.js';

const PLAY_COUNTERS = {
  events: { name: 'outcry_events_total', help: 'Events that this node committed.' },
  moves: { name: 'outcry_moves_total', help: 'Moves that this node committed, by anyone.' },
  gameStarted: { name: 'outcry_games_started_total', help: 'Games that this node started.' },
  gameFinished: { name: 'outcry_games_finished_total', help: 'Games that this node finished.' },
};

export function gameMetrics(commands: Commands, cache: GameCache): AddMetrics {
  return (registry) => {
    countPlay(commands, registry);
    addGauge(registry, 'outcry_cached_games', 'Games held folded in memory.', () => cache.size);
  };
}

/** Only events are counted, so that setting a standing order changes no counter. */
function countPlay(commands: Commands, registry: Registry): void {
  const tallies = new Map(
    GAMES.map(({ type }) => [type, { events: 0, moves: 0, gameStarted: 0, gameFinished: 0 }]),
  );
  commands.on('committed', (_game, { match, events }) => {
    const tally = tallies.get(match.terms.type);
    if (!tally) return;
    tally.events += events.length;
    for (const { type, data } of events) {
      if (type === 'gameStarted' || type === 'gameFinished') tally[type]++;
      else if ('by' in data) tally.moves++;
    }
  });

  for (const [key, description] of Object.entries(PLAY_COUNTERS)) {
    new Counter({
      ...description,
      labelNames: ['type'],
      registers: [registry],
      // Plain numbers on the write path; labels are looked up only for a scrape.
      collect() {
        this.reset();
        for (const [type, tally] of tallies) this.inc({ type }, tally[key as keyof typeof tally]);
      },
    });
  }
}
