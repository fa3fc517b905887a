import { isDeepStrictEqual } from 'node:util';
import { counted, duration } from '../../base/words.js';
import type { Player, Summary } from '../../client/index.js';
import type { BotSession } from './bot-session.js';

/** The flags that decide which invitations are accepted. Each that is left out allows anything. */
export interface Wanted {
  readonly from?: readonly string[];
  readonly type?: string;
  readonly seats?: number;
  /** With the defaults filled in. */
  readonly options?: object;
  readonly minTurnSeconds?: number;
  readonly maxTurnSeconds?: number;
  readonly rated?: boolean;
  readonly unrated?: boolean;
  readonly minRating?: number;
  readonly maxRating?: number;
  readonly atOnce?: number;
}

/** An invitation to a game or a tournament. */
export interface Offer extends Pick<
  Summary,
  'type' | 'seats' | 'options' | 'turnSeconds' | 'rated'
> {
  readonly sender: Pick<Player, 'id' | 'name'>;
  /** How many games it may bring at a time. */
  readonly gamesAtOnce: number;
}

/** Why the terms are not wanted, or null if they are. */
export function objectionToTerms(offer: Offer, wanted: Wanted): string | null {
  const { sender, type, seats, options, turnSeconds, rated } = offer;
  const clock = turnSeconds === null ? 'no clock' : `${duration(turnSeconds)} a move`;
  const seconds = turnSeconds ?? Infinity;
  if (wanted.from?.every((name) => name.toLowerCase() !== sender.name.toLowerCase()))
    return 'its sender is not one of --from';
  if (type !== (wanted.type ?? type)) return 'it is not of the --type';
  if (seats !== (wanted.seats ?? seats)) return `it has ${seats} seats (--seats)`;
  if (!isDeepStrictEqual(options, wanted.options ?? options)) return 'it has other --options';
  if (seconds < (wanted.minTurnSeconds ?? 0)) return `it has ${clock} (--min-turn-seconds)`;
  if (seconds > (wanted.maxTurnSeconds ?? Infinity)) return `it has ${clock} (--max-turn-seconds)`;
  if (wanted.rated && !rated) return 'it is not --rated';
  if (wanted.unrated && rated) return 'it is not --unrated';
  return null;
}

async function objectionToRating(
  { client, shutdown }: BotSession,
  { sender, type }: Offer,
  { minRating, maxRating }: Wanted,
): Promise<string | null> {
  if (minRating === undefined && maxRating === undefined) return null;
  const { items } = await client.get('/v1/players/{id}/ratings', {
    path: { id: sender.id },
    signal: shutdown.stopping,
  });
  const rating = items.find((one) => one.type === type)?.rating ?? 0;
  const stated = `its sender is rated ${rating.toFixed(1)}`;
  if (rating < (minRating ?? -Infinity)) return `${stated} (--min-rating)`;
  return rating > (maxRating ?? Infinity) ? `${stated} (--max-rating)` : null;
}

function objectionToMore({ games, shutdown }: BotSession, offer: Offer, { atOnce }: Wanted) {
  if (shutdown.finishing.aborted) return 'the bot is stopping';
  const total = games.placesTaken + offer.gamesAtOnce;
  return total > (atOnce ?? Infinity)
    ? `that would be ${counted(total, 'game')} (--at-once)`
    : null;
}

/** Decides, and says why. A `gameId` that is accepted takes its place at once. */
export async function accepts(
  session: BotSession,
  offer: Offer,
  wanted: Wanted,
  gameId?: string,
): Promise<boolean> {
  const objection =
    objectionToTerms(offer, wanted) ??
    (await objectionToRating(session, offer, wanted)) ??
    objectionToMore(session, offer, wanted);
  const invitation = `an invitation to ${offer.type} from ${offer.sender.name}`;
  console.error(objection ? `Declining ${invitation}: ${objection}.` : `Accepting ${invitation}.`);
  if (objection === null && gameId !== undefined) session.games.follow(gameId);
  return objection === null;
}
