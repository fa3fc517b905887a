// A bot that searches by playouts, and knows no rules:
//   outcry arena examples/search.ts steady --type for-sale --games 30
//   outcry bot examples/search.ts --against steady
import type { Action, Strategy } from 'outcry';
import { SimGame } from 'outcry/sim';

const SAMPLES = 24;
/** Of each type of action. Bids are listed lowest first. */
const CANDIDATES = 6;

const search: Strategy = (game, events) => {
  const me = game.you.seat;
  const seed = `${game.id} ${game.seq}`;
  const samples = SimGame.sample(game, events, { count: SAMPLES, opponents: 'steady', seed });

  /** How far ahead of the best rival we finish, summed over the samples. */
  const lead = (action: Action) =>
    samples.reduce((sum, sample) => {
      const { totals } = sample.playout({ action, bots: 'steady' });
      const [mine = 0] = totals.splice(me, 1);
      return sum + mine - Math.max(...totals);
    }, 0);

  const actions = samples[0]?.actions() ?? [];
  return game.you.prompt.legal
    .flatMap(({ type }) => actions.filter((action) => action.type === type).slice(0, CANDIDATES))
    .map((action) => ({ action, lead: lead(action) }))
    .reduce((best, other) => (other.lead > best.lead ? other : best)).action;
};

export default search;
