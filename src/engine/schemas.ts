import { z } from 'zod';
import { MOVERS, type GameEvent } from './rules.js';

// Wire shapes that the games share. An `id` in `meta` names a component of the OpenAPI document.

type Shapes = Readonly<Record<string, z.ZodObject>>;
/** Secret fields are optional only as shown: the rules always have them. */
type Fields<Shape extends z.ZodObject> = {
  readonly [F in keyof Shape['shape']]: Exclude<z.infer<Shape['shape'][F]>, undefined>;
};

/** The type of a game's actions, or of its entries in `legal`, from their schemas. */
export type ByType<S extends Shapes> = {
  [T in keyof S]: { readonly type: T } & Fields<S[T]>;
}[keyof S];
/** The type of a game's events, from their schemas. */
export type EventsOf<S extends Shapes> = {
  [T in keyof S & string]: GameEvent<T, Fields<S[T]>>;
}[keyof S & string];

export const seat = z.int().min(0);
export const count = z.int().min(0);
export const money = z.int().min(0).max(1_000_000_000);

export const by = z.enum(MOVERS).meta({
  id: 'Mover',
  description:
    'Who made the move: the player (or their standing order), the server because public facts ' +
    'forced it, the server on a timeout, or a built-in bot.',
});

export const bidRange = z.object({ min: money, max: money, step: money });

export const auctionActions = {
  bid: z
    .object({ amount: money.describe('Your whole bid, not the raise.') })
    .describe('Bid in an open auction.'),
  pass: z.object({}).describe('Drop out of an open auction.'),
};

export const auctionLegal = {
  bid: bidRange.describe('You may bid any multiple of `step` from `min` to `max`.'),
  pass: z
    .object({
      card: z
        .int()
        .optional()
        .describe('The card that passing takes, in a game where it takes one.'),
      cost: money.optional().describe('What passing costs, in a game where it can cost anything.'),
    })
    .describe('You may pass.'),
};

export const auctionEvents = {
  bidPlaced: z.object({ seat, amount: money, by }).describe('A player bid in an open auction.'),
  passed: z.object({ seat, by }).describe('A player dropped out of an open auction.'),
};

export const auctionView = {
  auction: z.int().min(1).nullable().describe('Numbers the open auctions; null when none runs.'),
  bids: z
    .array(money)
    .readonly()
    .describe('Per seat: the standing open bid; 0 for none, and after passing.'),
  highBidder: seat.nullable(),
  passed: z
    .array(z.boolean())
    .readonly()
    .describe('Per seat: whether it is out of the open auction.'),
};
