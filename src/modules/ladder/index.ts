import type { Core } from '../games/index.js';
import { Queue } from './queue.js';
import { Rater } from './rater.js';
import { Ratings } from './ratings.js';
import { Tickets } from './tickets.js';
import { MatchSeater } from './match-seater.js';

/** The matchmaking queue, and the ratings that its games earn. */
export function startLadder(core: Core) {
  const seater = new MatchSeater(core.context, core.lobby);
  return {
    seater,
    queue: new Queue(core, seater),
    tickets: new Tickets(core.context, seater),
    rater: new Rater(core),
    ratings: new Ratings(core.context, core.players),
  };
}
