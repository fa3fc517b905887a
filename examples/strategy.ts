// The strategy that bot.ts plays. The arena takes the same module:
//
//   npx outcry arena examples/strategy.ts random
import {
  findLegal,
  type Action,
  type Event,
  type ForSaleGame,
  type HighBidGame,
  type Turn,
} from 'outcry';

export default function strategy(game: Turn, events: Event[]): Action {
  if (game.type === 'for-sale') return forSale(game, events);
  if (game.type === 'high-bid') return highBid(game);
  throw new Error('This strategy plays only For Sale and High Bid.');
}

function forSale(game: Turn<ForSaleGame>, events: Event[]): Action {
  // A round matters as much as its best and worst cards differ.
  const spread = Math.max(...game.state.table) - Math.min(...game.state.table);
  const hand = findLegal(game, 'select')?.cards.toSorted((a, b) => a - b);
  if (!hand) return bidUpTo(game, spread * 200);

  // The events show what the others hold, and so the cheapest card that is sure to come top.
  const theirs = new Set<number>();
  for (const { type, data } of events) {
    if (type === 'propertyTaken' && data.seat !== game.you.seat) theirs.add(data.card);
    if (type === 'propertiesSold') for (const { card } of data.sales) theirs.delete(card);
  }
  const unbeatable = hand.find((card) => card > Math.max(...theirs));
  const fitting = hand[Math.floor((hand.length * spread) / 16_000)] ?? Math.max(...hand);
  return { type: 'select', card: Math.min(fitting, unbeatable ?? fitting) };
}

function highBid(game: Turn<HighBidGame>): Action {
  const { lot, mine } = game.state;
  const set = game.options.catalogue.find(({ id }) => lot?.card.startsWith(`${id}-`));
  if (!set) return { type: findLegal(game, 'callEnd') ? 'callEnd' : 'done' };

  // A card is worth more, the fewer its set still lacks.
  const held = mine?.cards.filter((card) => card.startsWith(`${set.id}-`)).length ?? 0;
  const worth = Math.floor(set.value / (set.pieces.length - held) ** 2 / 200) * 50;
  const sealed = findLegal(game, 'sealedBid');
  // The Buyer that comes with the card scores $500.
  if (sealed) return { type: 'sealedBid', amount: Math.min(worth + 400, sealed.max) };
  return bidUpTo(game, worth);
}

function bidUpTo(game: Turn, limit: number): Action {
  const bid = findLegal(game, 'bid');
  return bid && bid.min <= limit ? { type: 'bid', amount: bid.min } : { type: 'pass' };
}
