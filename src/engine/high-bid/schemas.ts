import { z } from 'zod';
import type { GameSchemas } from '../rules.js';
import {
  auctionActions,
  auctionEvents,
  auctionLegal,
  auctionView,
  bidRange,
  by,
  count,
  money,
  seat,
} from '../schemas.js';
import { DIE_FACES, MARKETS } from './components.js';
import { chosenOptions, marketFace, options } from './options.js';

const card = z
  .string()
  .regex(/^[\w-]{1,64}$/, "A card's id is its set's id and its number, such as clocks-2.")
  .meta({
    id: 'HighBidCard',
    description: "A set's id and the piece's number from 1, as in `options.catalogue`.",
    examples: ['clocks-2'],
  });
const cards = z.array(card).readonly();

const market = z.literal(MARKETS, 'A market is one of the numbers 25, 50, 75 and 100.').meta({
  id: 'HighBidMarket',
  description: "A market, named by the percentage of a piece's value that it trades at.",
});

const withBuyer = z.boolean().describe('Whether a Buyer comes with it, which seals the auction.');
const lot = { card, withBuyer, seller: seat.nullable().describe('Null for the bank.') };

const roll = {
  seat,
  card,
  market: marketFace,
  bonusDie: z.int().min(1).max(DIE_FACES),
  bonus: money.describe('What the bonus die paid the seller.'),
};

const reveal = {
  card,
  bids: z.array(money).readonly().describe('Per seat; 0 for no bid.'),
  winner: seat.nullable().describe('Null if nobody bid.'),
};

const cash = money.describe('Includes a bid that has not been paid yet.');
const startingCash = money.describe('What each player starts with.');

const trade = z
  .object({
    seat,
    salesLeft: count.describe('0 after buying.'),
    offered: cards.describe('Rolled for in this trade, and not to be offered again in it.'),
    bought: z.boolean().describe("Whether this trade's one purchase has been made."),
    newLot: card
      .optional()
      .describe('Only with `holdNewLot`: the piece just won, which cannot be sold in this trade.'),
  })
  .meta({ id: 'HighBidTrade' });

const view = z.object({
  phase: z
    .enum(['auction', 'sealed', 'trade', 'finished'])
    .describe("The auction of a trader's card after a 0 is `auction`, with `trade` still set."),
  lotsLeft: count.describe('In the deck, so without the current lot.'),
  buyersLeft: count.describe('How many of the lots in the deck come with a Buyer.'),
  opener: seat.describe("Bids first on the bank's lot, wins ties, and trades if nobody bids."),
  lot: z.object(lot).meta({ id: 'HighBidLot' }).nullable().describe('Null outside an auction.'),
  ...auctionView,
  trade: trade.nullable().describe('Null when nobody is trading.'),
  lastRoll: z.object(roll).meta({ id: 'HighBidRoll' }).nullable(),
  lastReveal: z
    .object(reveal)
    .meta({ id: 'HighBidReveal' })
    .nullable()
    .describe('The last sealed auction.'),
  markets: z
    .object({ 25: cards, 50: cards, 75: cards, 100: cards })
    .meta({ id: 'HighBidMarkets', description: 'The cards for sale in each market.' }),
  handSizes: z
    .array(count)
    .describe('Per seat: properties held, without one that is up for auction.'),
  buyers: z.array(count).describe('Per seat: Buyers held.'),
  mine: z
    .object({
      cash,
      cards: cards.describe('In catalogue order.'),
      sealedBid: money.nullable().describe('My bid in the running sealed auction, once made.'),
      callValue: money.describe(
        'Cash and sets, with wild Buyers. Above $5,000 I may call the end.',
      ),
      score: money.describe('My total if the game ended now.'),
    })
    .nullable()
    .describe('Null for a spectator.'),
  holdings: z
    .array(z.object({ cash, cards, buyers: count }).meta({ id: 'HighBidHolding' }))
    .nullable()
    .describe("Every seat's, once the game is finished."),
});

const breakdown = z.object({
  sets: z
    .array(
      z
        .object({
          id: z.string(),
          value: money,
          wild: z.boolean().describe('Whether a Buyer completes it.'),
        })
        .meta({ id: 'HighBidScoredSet' }),
    )
    .describe('The complete sets, in catalogue order.'),
  wilds: cards.describe('The missing cards that Buyers stand in for.'),
  buyers: money.describe('What the other Buyers score, at $500 each.'),
});

const marketOffers = z
  .object({
    market,
    offers: z.array(z.object({ card, price: money }).meta({ id: 'HighBidOffer' })),
  })
  .meta({ id: 'HighBidMarketOffers' });

export const schemas = {
  chosenOptions,
  options,
  components: options.extend({
    cash: startingCash,
    handSize: count,
    bidStep: money,
    markets: z.array(market),
    marketNames: z
      .object({ 25: z.string(), 50: z.string(), 75: z.string(), 100: z.string() })
      .optional()
      .describe('What the markets are called at the table.'),
    salesPerTrade: count,
    cardsPerPurchase: count,
    bonusFace: count.describe('The face of the bonus die that pays.'),
    bonus: money,
    buyerValue: money.describe('What a Buyer scores when it is not a wild card.'),
    callThreshold: money.describe('Calling the end takes more than this in sets and cash.'),
  }),
  view,
  breakdown,
  actions: {
    ...auctionActions,
    sealedBid: z
      .object({ amount: money.describe('0 for no bid.') })
      .describe('High Bid: bid for a Buyer and its property, secretly and finally.'),
    sell: z.object({ card }).describe('High Bid: offer a property and roll the dice for it.'),
    buy: z
      .object({
        market,
        cards: z.array(card).max(120).describe('One to three, all from `market`.'),
      })
      .describe('High Bid: give up a Buyer to buy from one market. It ends your selling.'),
    callEnd: z.object({}).describe('High Bid: end the game now, and score it.'),
    done: z.object({}).describe('High Bid: finish your trade.'),
  },
  legal: {
    ...auctionLegal,
    sealedBid: bidRange.describe('High Bid: you may bid any multiple of `step` from 0 to `max`.'),
    sell: z.object({ cards }).describe('High Bid: you may sell one of these.'),
    buy: z
      .object({
        maxCards: count,
        budget: money.describe('The prices of the cards you buy may add up to this.'),
        markets: z.array(marketOffers).describe('Only the cards that you can afford.'),
      })
      .describe('High Bid: you may buy up to `maxCards` cards from one of these markets.'),
    callEnd: z.object({}).describe('High Bid: you may call the end.'),
    done: z.object({}).describe('High Bid: you may finish your trade.'),
  },
  // These are stored for ever: add new ones, and never change one.
  events: {
    dealt: z
      .object({
        opener: seat,
        cash: startingCash,
        hands: z
          .array(cards.nullable())
          .optional()
          .describe(
            "Per seat. Until the game is over, others' are null and a spectator gets none.",
          ),
        decks: z
          .object({ lots: z.array(z.object({ card, withBuyer })) })
          .optional()
          .describe('In the order they are turned up. Secret until the game is over.'),
      })
      .describe('The cards were shuffled and dealt, and the cash handed out.'),
    lotOffered: z
      .object(lot)
      .describe(
        "High Bid: an auction began, for the bank's next lot or a trader's card after a 0.",
      ),
    ...auctionEvents,
    sealedBidPlaced: z
      .object({
        seat,
        amount: money.optional().describe('Secret from the others until the game is over.'),
        by,
      })
      .describe('High Bid: a player made their sealed bid.'),
    sealedBidsRevealed: z
      .object(reveal)
      .describe('High Bid: the last sealed bid came in, and all were shown.'),
    lotWon: z
      .object({ seat, ...lot, paid: money })
      .describe(
        "High Bid: a player won the lot and paid its seller. A lot of the bank's lets them trade.",
      ),
    lotUnsold: z
      .object({
        ...lot,
        market: market.nullable().describe('Where the card went; null if back to its seller.'),
        trader: seat.describe('Who trades now: the opener, or the seller still.'),
      })
      .describe('High Bid: nobody bid. A Buyer that came with the lot left the game.'),
    diceRolled: z
      .object({ ...roll, by })
      .describe('High Bid: the trader offered a card. `cardSold` follows, or `lotOffered` on a 0.'),
    cardSold: z
      .object({ seat, card, market, price: money.describe('Without the bonus.') })
      .describe('High Bid: the bank bought the card and put it in a market.'),
    cardsBought: z
      .object({ seat, market, cards, paid: money, by })
      .describe('High Bid: the trader gave up a Buyer and bought from a market.'),
    tradeEnded: z.object({ seat, by }).describe('High Bid: the trader was done.'),
    endCalled: z.object({ seat, by }).describe('High Bid: the trader called the end of the game.'),
  },
} satisfies GameSchemas;
