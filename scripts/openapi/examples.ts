import { itemAt, range } from '../../src/base/lists.js';
import { seededChance } from '../../src/engine/chance.js';
import { GAMES } from '../../src/engine/registry.js';
import type { Action, Legal, Rules } from '../../src/engine/rules.js';
import { componentName } from '../../src/http/schemas.js';
import { DEFAULT_TURN_SECONDS } from '../../src/match/clock.js';
import { showEvents } from '../../src/match/event-view.js';
import { create } from '../../src/match/lobby.js';
import { act } from '../../src/match/moves.js';
import { listingOf, showSummary } from '../../src/match/summary.js';
import { isoTime, showGame, type Player } from '../../src/match/view.js';

const GAME_ID = '019b76da-a800-7000-8000-0000000000ff';
const ROUNDS = 20;
const START = Date.UTC(2026, 0, 1);
const A_WEEK_ON = isoTime(Date.UTC(2026, 0, 8));
const PLAYERS: Player[] = range(0, 9).map((seat) => ({
  id: `019b76da-a800-7000-8000-00000000000${seat}`,
  name: ['north', 'east', 'south'][seat] ?? `seat ${seat}`,
  kind: 'human',
}));
const DIRECTORY = new Map(PLAYERS.map((player) => [player.id, player]));

/** The events that a plain game lacks. */
const OUTSIDE_PLAY = {
  playerLeft: { seat: 1, playerId: PLAYERS[1]?.id },
  playerInvited: { playerId: PLAYERS[1]?.id },
  invitationDeclined: { playerId: PLAYERS[1]?.id },
  invitationWithdrawn: { playerId: PLAYERS[1]?.id },
  seatsDrawn: { order: [2, 0, 1] },
  gameCancelled: { reason: 'expired' },
  controlChanged: { seat: 1, control: 'standIn' },
  deadlineExtended: { seconds: 45 },
  reserveUsed: { seat: 1, seconds: 5400 },
  pauseProposed: { seat: 1, until: A_WEEK_ON, awaiting: [0, 2] },
  pauseAgreed: { seat: 0 },
  pauseDeclined: { seat: 2 },
  gamePaused: { until: A_WEEK_ON },
  gameResumed: { seat: null },
};

/** An example by component name, from really playing each game, so that none can go out of date. */
export function playedExamples(): Map<string, object> {
  const examples = new Map<string, object>();
  const offer: Offer = (name, example) => examples.has(name) || examples.set(name, example);
  for (const rules of GAMES) {
    // The rarer moves, such as calling the end, take a few games to come up.
    for (let round = 0; round < ROUNDS; round++) playThrough(rules, `example ${round}`, offer);
  }
  for (const [type, data] of Object.entries(OUTSIDE_PLAY)) {
    offer(`${componentName(type)}Event`, { seq: 9, at: isoTime(START), type, data });
  }
  return examples;
}

type Offer = (name: string, example: object) => unknown;

function playThrough(rules: Rules, seed: string, offer: Offer): void {
  const { min, max } = rules.seatRange(rules.resolveOptions({}));
  const request = { type: rules.type, seats: Math.min(Math.max(min, 3), max) };
  offer(`New${componentName(rules.type)}Game`, request);
  const draws = seededChance(seed)(rules.type);
  let change = create(
    GAME_ID,
    {
      ...request,
      options: {},
      visibility: 'public',
      invite: null,
      turnSeconds: DEFAULT_TURN_SECONDS,
      autoplayForced: true,
      rated: false,
      seed,
      chosenSeed: false,
      rematchOf: null,
      reservedFor: null,
    },
    PLAYERS.slice(0, request.seats).map(({ id }) => ({ playerId: id, entropy: null, level: null })),
    START,
  );
  offer('Summary', showSummary(listingOf(change.match), change.match, DIRECTORY));

  for (;;) {
    const { match, events } = change;
    for (const event of showEvents(match, events, 0))
      offer(`${componentName(event.type)}Event`, event);
    const playerId = PLAYERS[match.waitingOn[0] ?? -1]?.id;
    if (playerId === undefined) return;

    const game = showGame(change, DIRECTORY, playerId);
    offer(`${componentName(rules.type)}Game`, game);
    const { id: promptId = '', legal = [] } = game.you?.prompt ?? {};
    const gameId = GAME_ID;
    offer('SubscribeMessage', { type: 'subscribe', gameId, after: match.seq });
    offer('UnsubscribeMessage', { type: 'unsubscribe', gameId });
    offer('UpdateMessage', {
      type: 'update',
      gameId,
      events: showEvents(match, events.slice(-1), match.waitingOn[0] ?? null),
      game,
    });
    offer('EventsMessage', {
      type: 'events',
      gameId,
      events: showEvents(match, events.slice(-1), null),
      promptId: null,
    });
    offer('TurnMessage', { type: 'turn', gameId, promptId });
    offer('InvitationMessage', { type: 'invitation', gameId });
    offer('TournamentMessage', { type: 'tournament', tournamentId: gameId, status: 'running' });
    offer('HeartbeatMessage', { type: 'heartbeat', games: { [gameId]: match.seq } });
    for (const entry of legal) {
      offer(`Legal${componentName(entry.type)}`, entry);
      offer(`Past${componentName(entry.type)}`, simplest(rules, entry));
      offer(`${componentName(entry.type)}Action`, { ...simplest(rules, entry), promptId });
    }
    const action = simplest(rules, itemAt(legal, draws.below(legal.length)));
    change = act(change, { playerId, action, promptId }, match.updatedAt + 60_000);
    offer('ActMessage', { type: 'act', ref: 1, gameId, action: { ...action, promptId } });
    offer('AckMessage', { type: 'ack', ref: 1, seq: change.match.seq });
  }
}

/** The first action that an entry allows, unless that is to bid nothing. */
function simplest(rules: Rules, entry: Legal): Action {
  const actions = rules.actions(entry);
  return actions.find((action) => !Object.values(action).includes(0)) ?? itemAt(actions, 0);
}
