import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { Reviewer, type Judge } from './reviewer.js';
import { Reviews } from './reviews.js';
import { reviewRoutes } from './routes.js';

export { reviewRoutes };
export type { Judge };

/** What `expert` makes of each decision of a finished game, and each seat's chances along it. */
export function createReviews(
  context: Context,
  games: Pick<Games, 'readIfVisible'>,
  bots: Judge,
): Module {
  const reviews = new Reviews(context, games, new Reviewer(context, bots));
  return { routes: bindRoutes(reviewRoutes, { reviews }) };
}
