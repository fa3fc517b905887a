import type { Event } from '../../client/index.js';
import { breakdownOf } from '../../engine/high-bid/scoring.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { holderOf, type Dealt } from '../kit.js';
import type { HighBid, PropertySet } from './catalogue.js';

export const NOTHING: Holding = { cash: 0, buyers: 0, cards: [] };

export function ownHolding(game: Dealt<HighBid>): Holding {
  const { mine, buyers } = game.state;
  const holder = holderOf(game);
  return mine && holder
    ? { cash: mine.cash, cards: mine.cards, buyers: buyers[holder.seat] ?? 0 }
    : NOTHING;
}

export function changed(
  holding: Holding,
  { cash = 0, buyers = 0, gains = [] as readonly string[], loses = '' },
): Holding {
  return {
    cash: holding.cash + cash,
    buyers: holding.buyers + buyers,
    cards: [...holding.cards, ...gains].filter((card) => card !== loses),
  };
}

/** Until the game is over, the deal shows only the viewer's own cards. */
export function holdingAfter(holding: Holding, seat: number, { type, data }: Event): Holding {
  if (type === 'dealt' && 'hands' in data) {
    return changed(holding, { cash: data.cash, gains: data.hands?.[seat] ?? [] });
  }
  if (type === 'lotWon' && data.seller === seat) {
    return changed(holding, { cash: data.paid, loses: data.card });
  }
  if (!('seat' in data) || data.seat !== seat) return holding;
  switch (type) {
    case 'lotWon':
      return changed(holding, {
        cash: -data.paid,
        buyers: Number(data.withBuyer),
        gains: [data.card],
      });
    case 'diceRolled':
      return changed(holding, { cash: data.bonus });
    case 'cardSold':
      return changed(holding, { cash: data.price, loses: data.card });
    case 'cardsBought':
      return changed(holding, { cash: -data.paid, buyers: -1, gains: data.cards });
    default:
      return holding;
  }
}

/** The sets that score for `holding`, and do not for `other`. */
export function setsOnlyIn(game: HighBid, holding: Holding, other: Holding): PropertySet[] {
  const { catalogue } = game.options;
  const [own, others] = [holding, other].map((one) =>
    breakdownOf(catalogue, one).sets.map(({ id }) => id),
  );
  return catalogue.filter(({ id }) => own?.includes(id) && !others?.includes(id));
}
