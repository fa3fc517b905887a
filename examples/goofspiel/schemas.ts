import { z } from 'zod';
import type { GameSchemas } from '../rules.js';
import { by, count, seat } from '../schemas.js';

const card = z.int().min(1).max(13);
const cards = z.array(card).readonly();
const options = z.strictObject({ cards: card.min(2).describe('In each suit; 13 by default.') });

const view = z.object({
  prize: card.nullable().describe('What is being bid for.'),
  prizesLeft: count.describe('Face down.'),
  points: z.array(count).readonly().describe('Per seat.'),
  hands: z.array(cards).readonly().describe('Per seat. A bid stays in it until it is revealed.'),
  myBid: card.nullable(),
});

export const schemas = {
  chosenOptions: options.partial(),
  options: z.object(options.shape),
  components: z.object({ suit: cards }),
  view,
  breakdown: z.object({}),
  actions: { play: z.object({ card }).describe('Goofspiel: bid a card, secretly and finally.') },
  legal: { play: z.object({ cards }).describe('Goofspiel: you may bid one of these.') },
  // These are stored for ever: add new ones, and never change one.
  events: {
    dealt: z
      .object({ prizes: cards.optional().describe('In order. Secret until the game is over.') })
      .describe('The prizes were shuffled.'),
    prizeOffered: z.object({ prize: card }).describe('Goofspiel: a prize was turned up.'),
    cardPlayed: z
      .object({ seat, card: card.optional().describe('Secret from the others.'), by })
      .describe('Goofspiel: a player made their bid.'),
    prizeAwarded: z
      .object({ prize: card, bids: cards, winner: seat.nullable().describe('Null after a tie.') })
      .describe('Goofspiel: the bids were revealed.'),
  },
} satisfies GameSchemas;
