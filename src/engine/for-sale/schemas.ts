import { z } from 'zod';
import type { GameSchemas } from '../rules.js';
import {
  auctionActions,
  auctionEvents,
  auctionLegal,
  auctionView,
  by,
  count,
  money,
  seat,
} from '../schemas.js';
import { EDITION_IDS, ROUNDINGS } from './editions.js';

const property = z.int().min(0).max(1000);
const properties = z.array(property).readonly();
const checks = z.array(money).readonly();

const edition = z.enum(EDITION_IDS).describe('Whose printing to play; `gryphon` by default.');
const refundRounding = z
  .enum(ROUNDINGS)
  .describe("Which way a passer's half refund rounds to $1,000; by default, the edition's way.");

const sales = z
  .array(z.object({ seat, card: property, check: money }).meta({ id: 'ForSaleSale' }))
  .readonly();

const holding = z.object({
  cash: money.describe('Includes a bid that has not been paid yet.'),
  properties,
  checks,
});

const view = z.object({
  phase: z.enum(['buying', 'selling', 'finished']),
  round: count.describe('Restarts at 1 in each phase.'),
  rounds: count.describe('How many rounds each phase has.'),
  opener: seat,
  table: z.array(count).readonly().describe('The face-up properties or checks, ascending.'),
  ...auctionView,
  lastReveal: sales.nullable().describe('The last selling round, highest property first.'),
  mine: holding
    .extend({
      selection: property.nullable().describe('Stays in `properties` until it is revealed.'),
    })
    .nullable()
    .describe('Null for a spectator.'),
  holdings: z.array(holding).nullable().describe("Every seat's, once the game is finished."),
});

export const schemas = {
  chosenOptions: z.strictObject({ edition, refundRounding }).partial(),
  options: z.object({ edition, refundRounding }),
  components: z.object({
    properties,
    checks,
    setups: z.array(
      z.object({
        seats: count,
        cash: money,
        removed: count.describe('Cards taken unseen from each deck.'),
      }),
    ),
    bidStep: money,
    bidMayMatch: z.boolean().describe('Whether a bid may equal the highest one.'),
  }),
  view,
  breakdown: z.object({ checks: money.describe('The sum of the checks won.') }),
  actions: {
    ...auctionActions,
    select: z
      .object({ card: property })
      .describe('For Sale: put up a property, secretly and finally.'),
  },
  legal: {
    ...auctionLegal,
    select: z.object({ cards: properties }).describe('For Sale: you may select one of these.'),
  },
  // These are stored for ever: add new ones, and never change one.
  events: {
    dealt: z
      .object({
        opener: seat,
        cash: money.describe('What each player starts with.'),
        decks: z
          .object({ properties, checks, removedProperties: properties, removedChecks: checks })
          .optional()
          .describe('In the order they are turned up. Secret until the game is over.'),
      })
      .describe('The cards were shuffled and the cash handed out.'),
    propertiesOffered: z
      .object({ cards: properties })
      .describe('For Sale: properties were turned up, and an auction began.'),
    ...auctionEvents,
    propertyTaken: z
      .object({ seat, card: property, paid: money })
      .describe('For Sale: a player took a property, by passing or by being the last one in.'),
    checksOffered: z.object({ checks }).describe('For Sale: checks were turned up.'),
    propertySelected: z
      .object({
        seat,
        card: property.optional().describe('Secret from the others until the game is over.'),
        by,
      })
      .describe('For Sale: a player made their secret selection.'),
    propertiesSold: z
      .object({ sales })
      .describe('For Sale: the selections were revealed, highest first, and the checks taken.'),
  },
  orderTerms: {
    takeAtLeast: property
      .optional()
      .describe('For Sale only: pass as soon as the lowest card on the table is this good.'),
  },
} satisfies GameSchemas;
