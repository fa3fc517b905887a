import type { components, Event, Game, Legal, Prompt } from './schema.js';

export type * from './schema.js';

/** The API's schemas, by their names in openapi.yaml. */
export type Schemas = components['schemas'];

export type GameType = Game['type'];
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type LegalOf<Type extends Legal['type']> = Extract<Legal, { type: Type }>;

/** A Game that waits on you, and so has a state and a prompt. */
export type Turn<G extends Game = Game> = G extends Game
  ? G & { state: NonNullable<G['state']>; you: NonNullable<G['you']> & { prompt: Prompt } }
  : never;
