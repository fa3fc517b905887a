import type { components } from './schema.js';

/** Every schema in openapi.yaml, by name. The common ones have names of their own below. */
export type Schemas = components['schemas'];

export type Action = Schemas['Action'];
export type BotLevel = Schemas['BotLevel'];
export type ChatMessage = Schemas['ChatMessage'];
export type ClientMessage = Schemas['ClientMessage'];
export type Control = Schemas['Control'];
export type Event = Schemas['Event'];
export type Export = Schemas['Export'];
export type ForSaleGame = Schemas['ForSaleGame'];
export type ForSaleState = Schemas['ForSaleState'];
export type Game = Schemas['Game'];
export type GameRatingChanges = Schemas['GameRatingChanges'];
export type HighBidGame = Schemas['HighBidGame'];
export type HighBidState = Schemas['HighBidState'];
export type Tournament = Schemas['Tournament'];
export type TournamentSummary = Schemas['TournamentSummary'];
export type Invitation = Schemas['Invitation'];
export type Legal = Schemas['Legal'];
export type NewGame = Schemas['NewGame'];
export type NewOrder = Schemas['NewOrder'];
export type NewTicket = Schemas['NewTicket'];
export type Order = Schemas['Order'];
export type Player = Schemas['Player'];
export type PlayerKind = Schemas['PlayerKind'];
export type Pool = Schemas['Pool'];
export type Problem = Schemas['Problem'];
export type Prompt = Schemas['Prompt'];
export type QuietHours = Schemas['QuietHours'];
export type Rating = Schemas['Rating'];
export type RatingChange = Schemas['RatingChange'];
export type Result = Schemas['Result'];
export type Review = Schemas['Review'];
export type ReviewedDecision = Schemas['ReviewedDecision'];
export type Ruleset = Schemas['Ruleset'];
export type SeatedPlayer = Schemas['SeatedPlayer'];
export type ServerMessage = Schemas['ServerMessage'];
export type Status = Schemas['Status'];
export type Summary = Schemas['Summary'];
export type Ticket = Schemas['Ticket'];
export type UnreadChat = Schemas['UnreadChat'];

export type GameType = Game['type'];
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type LegalOf<Type extends Legal['type']> = Extract<Legal, { type: Type }>;

/** A Game that waits on you, and so has a state and a prompt. */
export type Turn<G extends Game = Game> = G extends Game
  ? G & { state: NonNullable<G['state']>; you: NonNullable<G['you']> & { prompt: Prompt } }
  : never;
