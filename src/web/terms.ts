import { duration } from '../base/words.js';
import type { Game, Summary, TournamentSummary } from '../client/index.js';
import { serverNow } from './clock.js';
import { quietHoursText } from './local-time.js';
import { nameOfGame } from './registry.js';
import { isolated, nameInText, pace } from './words.js';

type Titled = Pick<Summary, 'name' | 'type'> & Partial<Pick<Summary, 'tournament'>>;

/** Its own name if it has one, and which game it is. */
export function titleOf({ name, type, tournament }: Titled): string {
  const round = tournament ? `, round ${tournament.round}` : '';
  return name === null ? nameOfGame(type) : `${isolated(name)}${round} · ${nameOfGame(type)}`;
}

/** What a player agrees to by taking a seat. */
export function termsOf(game: Game | Summary | TournamentSummary): string {
  const { turnSeconds, reserveSeconds, quietHours, rated } = game;
  const bank = reserveSeconds > 0 ? `, and a time bank of ${duration(reserveSeconds)} each` : '';
  return [
    `${pace(turnSeconds)}${bank}.`,
    quietHours && quietHoursText(quietHours, serverNow()),
    'host' in game && game.host && `Hosted by ${nameInText(game.host)}.`,
    rated ? 'Rated.' : 'Unrated.',
    'seating' in game && game.seating === 'random' && 'The seats are drawn at the start.',
  ]
    .filter(Boolean)
    .join(' ');
}
