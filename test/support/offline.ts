import { randomUUID } from 'node:crypto';
import type { StoredEvent } from '../../src/match/events.js';
import { fold } from '../../src/match/fold.js';
import { create } from '../../src/match/lobby.js';
import { act } from '../../src/match/moves.js';
import { showGame } from '../../src/match/view.js';
import type { Api } from './api.js';
import type { TestNode } from './server.js';
import { meekAction, Table } from './table.js';

/** A game played by the match layer alone, which is far cheaper than through a server. */
export class CommandGame {
  readonly log: StoredEvent[] = [];
  position;
  private readonly directory;

  constructor(
    terms: object,
    readonly playerIds: string[],
  ) {
    this.directory = new Map(playerIds.map((id) => [id, { id, name: id, kind: 'human' }]));
    const game = {
      type: 'for-sale',
      seats: playerIds.length,
      options: {},
      visibility: 'public',
      invite: null,
      turnSeconds: null,
      autoplayForced: true,
      rated: false,
      seed: 'offline',
      chosenSeed: false,
      rematchOf: null,
      reservedFor: null,
      ...terms,
    };
    const entrants = playerIds.map((playerId) => ({ playerId, entropy: null, level: null }));
    this.apply(create(randomUUID(), game, entrants, 0));
  }

  apply(change) {
    this.position = change;
    this.log.push(...change.events);
    return change.events;
  }

  /** As a seat sees it: by default, the first that is waited on. */
  game(seat = this.position.match.waitingOn[0] ?? 0) {
    return showGame(this.position, this.directory, this.playerIds[seat]);
  }

  act(seat: number, action: object) {
    const attempt = {
      playerId: this.playerIds[seat],
      action,
      promptId: this.game(seat).you.prompt.id,
    };
    return this.apply(act(this.position, attempt, 0));
  }

  playUntil(done: (game) => boolean, choose = meekAction) {
    for (let game = this.game(); game.status === 'active' && !done(game); game = this.game()) {
      this.act(game.you.seat, choose(game));
    }
    return this;
  }

  finish(choose = meekAction) {
    return this.playUntil(() => false, choose);
  }
}

/** Stores a log as a new game, to go on with through the server. */
export async function host(server: TestNode, log: StoredEvent[], players: Api[]) {
  const id = randomUUID();
  await server.modules.games.internals.commands.create(
    { match: fold(id, log), orders: {}, events: log },
    null,
  );
  return new Table(id, players);
}

/** A table on the server, played meekly until `done` holds or the game is over. */
export async function tableAt(server: TestNode, terms, done: (game) => boolean = () => false) {
  const players = await server.api.signUpMany(terms.seats ?? 3);
  const { log } = new CommandGame(
    terms,
    players.map(({ id }) => id),
  ).playUntil(done);
  return host(server, log, players);
}

export const inPhase = (phase: string) => (game) => game.state.phase === phase;
