import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../base/lists.js';
import { invalidField } from '../base/refusal.js';
import type { StoredGame } from '../bots/offline-match.js';
import { RandomSource } from '../bots/random-source.js';
import { botsOf } from '../bots/registry.js';
import { samplerOf } from '../bots/sampler.js';
import { isMatchEvent, type BotLevel, type StoredEvent } from '../match/events.js';
import { evolve, fold } from '../match/fold.js';
import { requireActive } from '../match/match.js';
import { showPastGame } from '../match/view.js';
import { directoryFrom } from './position.js';
import type { SeenGame } from './seen-game.js';

/**
 * One whole game for each seed, each of which would have shown the viewer just what they saw. The
 * seed also rolls the dice to come. `opponents` makes the sealed moves that are not yet revealed.
 */
export function sampleGames(seen: SeenGame, seeds: string[], opponents: BotLevel): StoredGame[] {
  const { game, rules, terms, events: shown } = seen;
  const directory = directoryFrom(game);
  const known = {
    options: terms.options,
    seats: game.seats,
    seat: game.you?.seat ?? null,
    events: shown.filter((event) => !isMatchEvent(event)),
  };
  try {
    const bots = botsOf(rules.type);
    const sampler = samplerOf(rules, known, (turn, rng) => bots[opponents](turn, rng));
    const games = seeds.map((seed) => {
      const nextEvent = sampler(RandomSource.seeded(seed));
      const events: StoredEvent[] = [{ ...itemAt(shown, 0), data: { ...terms, seed } }];
      let match = fold(game.id, events);
      for (const event of shown.slice(1)) {
        const whole = isMatchEvent(event)
          ? event
          : { ...event, data: nextEvent(requireActive(match, 'it has no moves')).data };
        events.push(whole);
        match = evolve(match, whole);
      }
      return { match, events, directory };
    });
    // The viewer sees the same in all of them, so one will do.
    if (games[0]) requireSameView(seen, games[0]);
    return games;
  } catch (error) {
    // The rules apply events unchecked, so those that fit no game can fail anywhere in them.
    const cause = error instanceof Error ? error.message : String(error);
    throw invalidField('events', `they do not lead to this Game: ${cause}`);
  }
}

function requireSameView({ game }: SeenGame, { match, directory }: StoredGame): void {
  if (match.status !== 'active' || match.waitingOn.length === 0) {
    throw new Error('it waits on nobody after them');
  }
  if (match.occupants.length !== game.seats) throw new Error('its players differ');
  const viewer = game.you && itemAt(match.occupants, game.you.seat).playerId;
  const { view } = match.rules.schemas;
  const sampled = view.parse(showPastGame(match, directory, viewer).state);
  if (isDeepStrictEqual(sampled, view.safeParse(game.state).data)) return;
  throw new Error('its `state` differs. Were both read as the same seat, of the same game?');
}
